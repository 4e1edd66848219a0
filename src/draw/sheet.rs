//! Labels laid out on pages, at the one size at which all fit.

mod fit;
mod mark;
mod order;

pub use mark::Mark;
pub use order::Order;

use std::ops::Range;

use hashbrown::HashMap;
use unicode_normalization::char::is_combining_mark;

use super::face::{Extent, Face};
use super::glyph::Glyph;
use super::length::in_mm;
use super::note::{Note, NoteGlyphs, Typesetter, is_right_to_left};
use super::paper::Paper;
use super::shape::{Outline, Point, Rect};
use crate::{Count, Error, Message, Turn, msg};
use fit::{Layout, MIN_LABEL_SIZE, MIN_NOTE_SIZE, Needs, Room, TypeLine};
use order::Deal;

/// All that makes a sheet, but for its labels.
pub struct Design {
    pub paper: Paper,
    pub order: Order,
    pub mark: Mark,
    /// The text over each label, or none.
    pub title: String,
    /// Whether each label's edge is drawn.
    pub outline: bool,
}

pub struct Imposition {
    pub design: Design,
    pub face: Face,
    pub turn: Turn,
    deal: Deal,
    /// The labels end to end, and where each starts and ends.
    text: String,
    bounds: Vec<usize>,
    /// The title, and then each different caption; and which of them each label has.
    notes: Vec<Note>,
    captions: Vec<Option<u32>>,
    pub note_glyphs: NoteGlyphs,
    needs: Needs,
    /// How far the labels' glyphs reach below the baseline, in ems.
    depth: f32,
    layout: Layout,
    title: TypeLine,
}

/// Text on a page.
#[derive(Clone, Copy)]
pub struct TextRun<'a> {
    pub text: &'a str,
    /// A label has none, since it is one glyph a character.
    note: Option<&'a Note>,
    /// Where its baseline starts.
    pub pen: Point,
    pub size: f32,
}

impl<'a> TextRun<'a> {
    /// See [`Note::actual_texts`].
    pub fn actual_texts(&self) -> &'a [(Range<usize>, String)] {
        self.note.map_or(&[], |note| &note.actual_texts)
    }
}

/// One label on a page.
pub struct Placed<'a> {
    pub cell: Rect,
    pub title: Option<TextRun<'a>>,
    pub label: TextRun<'a>,
    pub mark: Outline,
    pub caption: Option<TextRun<'a>>,
}

impl<'a> Placed<'a> {
    /// Its text, from the top down.
    pub fn runs(&self) -> impl Iterator<Item = TextRun<'a>> + use<'a> {
        [self.title, Some(self.label), self.caption].into_iter().flatten()
    }
}

impl Imposition {
    /// Lays out `count` labels, each with its caption or an empty one.
    /// `blame` adds to an error where the nth label came from.
    pub fn new(
        design: Design,
        face: Face,
        turn: &Turn,
        count: &Count,
        labels: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
        blame: impl Fn(usize, Error) -> Error,
    ) -> Result<Imposition, Error> {
        let deal = Deal::new(design.order, count, design.paper.per_page())?;
        let mut typesetter = Typesetter::default();
        let notes = vec![typesetter.set(&face, &design.title)?];
        let title = (!design.title.is_empty()).then_some(notes[0].extent);
        let label = Extent { rise: face.cap_height, ..Extent::default() };
        let mut sheet = Imposition {
            needs: Needs { label, cap_height: face.cap_height, title, caption: None },
            design,
            face,
            turn: turn.clone(),
            deal,
            text: String::new(),
            bounds: vec![0],
            notes,
            captions: Vec::new(),
            note_glyphs: NoteGlyphs::new(),
            depth: 0.0,
            layout: Layout::default(),
            title: TypeLine::default(),
        };
        let mut known = HashMap::<String, u32>::new();
        for (number, (label, caption)) in labels.enumerate() {
            let (caption, blame) = (caption.as_ref(), |error| blame(number, error));
            if !caption.is_empty() && !known.contains_key(caption) {
                known.insert(caption.to_owned(), sheet.notes.len() as u32);
                sheet.notes.push(typesetter.set(&sheet.face, caption).map_err(blame)?);
            }
            sheet.add(label.as_ref(), known.get(caption).copied()).map_err(blame)?;
        }
        sheet.note_glyphs = typesetter.glyphs;
        sheet.layout = sheet.room().layout(&sheet.needs);
        if let Some(title) = title {
            sheet.title = sheet.room().title(&sheet.layout, title);
            sheet.check_note("title", &sheet.design.title, sheet.title)?;
        }
        for number in 0..sheet.captions.len() {
            if let (_, Some(caption)) = sheet.entry(number) {
                let checked =
                    sheet.check_note("caption", &caption.text, sheet.caption_line(caption));
                checked.map_err(|error| blame(number, error))?;
            }
        }
        Ok(sheet)
    }

    /// How many slots are printed.
    pub fn len(&self) -> usize {
        self.deal.len
    }

    pub fn pages(&self) -> usize {
        self.deal.pages()
    }

    pub fn page(&self, page: usize) -> impl Iterator<Item = Placed<'_>> {
        (0..self.design.paper.per_page()).filter_map(move |slot| {
            let (label, caption) = self.entry(self.deal.label_in(page, slot)?);
            Some(self.place(label, caption, self.design.paper.cell(slot)))
        })
    }

    /// Outlines show where to cut, and a cutter would follow cut marks too.
    pub fn cut_marks(&self) -> Outline {
        if self.design.outline { Outline::default() } else { self.design.paper.cut_marks() }
    }

    /// The glyphs of a run, each with its place from the pen's first, in ems.
    pub fn glyphs<'a>(&'a self, run: TextRun<'a>) -> Vec<(&'a Glyph, Point)> {
        match run.note {
            Some(note) => {
                note.glyphs.iter().map(|(id, at)| (&self.note_glyphs[id].0, *at)).collect()
            }
            None => self.face.placed(run.text).collect(),
        }
    }

    /// The same as one outline, where it lies on the page.
    pub fn ink(&self, run: TextRun) -> Outline {
        let glyphs = self.glyphs(run).into_iter().map(|(glyph, at)| glyph.shape.placed(1.0, at));
        Outline::from_iter(glyphs).placed(run.size, run.pen)
    }

    fn add(&mut self, label: &str, caption: Option<u32>) -> Result<(), Error> {
        if would_print_backwards(label) {
            return Err(Error::new(msg!("label-backwards", label)));
        }
        let extent = self.face.measure(label)?;
        self.depth = self.depth.max(extent.depth);
        self.needs.label = self.needs.label.max(self.design.mark.around(extent));
        if let Some(caption) = caption {
            let extent = self.notes[caption as usize].extent;
            self.needs.caption = Some(extent.max(self.needs.caption.unwrap_or_default()));
        }
        if !self.room().fits(&self.needs, MIN_LABEL_SIZE) {
            return Err(self.too_small_for(label));
        }
        self.text.push_str(label);
        self.bounds.push(self.text.len());
        self.captions.push(caption);
        Ok(())
    }

    fn too_small_for(&self, label: &str) -> Error {
        let error =
            Error::new(msg!("label-illegible", cause = self.illegible(label, MIN_LABEL_SIZE)));
        let alone = Needs { title: None, caption: None, ..self.needs };
        match self.room().fits(&alone, MIN_LABEL_SIZE) {
            true => error.and(msg!("fits-alone")),
            false => error,
        }
    }

    fn check_note(&self, name: &'static str, text: &str, line: TypeLine) -> Result<(), Error> {
        if line.size >= MIN_NOTE_SIZE {
            return Ok(());
        }
        let cause = self.illegible(text, MIN_NOTE_SIZE);
        Err(Error::new(msg!("note-illegible", note = name, cause)).concerning(name))
    }

    fn illegible(&self, text: &str, least: f32) -> Message {
        msg!("illegible", text, size = in_mm(self.design.paper.label), least = least.to_string())
    }

    fn room(&self) -> Room {
        Room::of(&self.design.paper)
    }

    /// A label and its caption.
    fn entry(&self, number: usize) -> (&str, Option<&Note>) {
        let caption = self.captions[number].map(|caption| &self.notes[caption as usize]);
        (&self.text[self.bounds[number]..self.bounds[number + 1]], caption)
    }

    fn caption_line(&self, caption: &Note) -> TypeLine {
        let all = self.needs.caption.unwrap_or_default();
        self.room().caption(&self.layout, caption.extent, all.rise)
    }

    fn place<'a>(&'a self, label: &'a str, caption: Option<&'a Note>, cell: Rect) -> Placed<'a> {
        let (x, y) = cell.centre();
        let centred = |text: &'a str, note: Option<&'a Note>, TypeLine { size, baseline }| {
            let width = note.map_or_else(|| self.face.width(text), |note| note.extent.width);
            TextRun { text, note, pen: (x - size * width / 2.0, y + baseline), size }
        };
        let is_marked = self.turn.label(label).is_some_and(|turned| turned != label);
        let mark = if is_marked { self.design.mark } else { Mark::None };
        let mark = mark.shape(self.face.width(label), self.depth);
        let label = centred(label, None, self.layout.label);
        Placed {
            cell,
            title: self
                .needs
                .title
                .map(|_| centred(&self.design.title, self.notes.first(), self.title)),
            label,
            mark: mark.placed(label.size, label.pen),
            caption: caption.map(|note| centred(&note.text, Some(note), self.caption_line(note))),
        }
    }
}

/// A label is drawn from the left, so one right-to-left letter must not follow another.
/// Spaces, punctuation and vowel marks between the two make no difference.
fn would_print_backwards(label: &str) -> bool {
    let glyphs = label.chars().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c));
    let mut neighbours = glyphs.clone().zip(glyphs.skip(1));
    !label.is_ascii() && neighbours.any(|(a, b)| is_right_to_left(a) && is_right_to_left(b))
}

#[cfg(test)]
mod tests;
