//! Labels laid out on pages, at the one size at which all fit.

mod fit;
mod mark;
mod order;

pub use mark::Mark;
pub use order::Order;

use super::face::{Extent, Face};
use super::length::in_mm;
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
    /// Each label and then its caption, end to end, and where each starts and ends.
    text: String,
    bounds: Vec<usize>,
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
    /// Where its baseline starts.
    pub pen: Point,
    pub size: f32,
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
        mut face: Face,
        turn: &Turn,
        count: &Count,
        labels: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
        blame: impl Fn(usize, Error) -> Error,
    ) -> Result<Imposition, Error> {
        let deal = Deal::new(design.order, count, design.paper.per_page())?;
        let title = Some(face.measure(&design.title)?).filter(|_| !design.title.is_empty());
        let label = Extent { rise: face.cap_height, ..Extent::default() };
        let mut sheet = Imposition {
            needs: Needs { label, cap_height: face.cap_height, title, caption: None },
            design,
            face,
            turn: turn.clone(),
            deal,
            text: String::new(),
            bounds: vec![0],
            depth: 0.0,
            layout: Layout::default(),
            title: TypeLine::default(),
        };
        for (number, (label, caption)) in labels.enumerate() {
            sheet.add(label.as_ref(), caption.as_ref()).map_err(|error| blame(number, error))?;
        }
        sheet.layout = sheet.room().layout(&sheet.needs);
        if let Some(title) = title {
            sheet.title = sheet.room().title(&sheet.layout, title);
            sheet.check_note("title", &sheet.design.title, sheet.title)?;
        }
        for number in 0..sheet.bounds.len() / 2 {
            let [_, caption] = sheet.entry(number);
            if let Some(line) = sheet.caption_line(caption) {
                sheet.check_note("caption", caption, line).map_err(|error| blame(number, error))?;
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
            let [label, caption] = self.entry(self.deal.label_in(page, slot)?);
            Some(self.place(label, caption, self.design.paper.cell(slot)))
        })
    }

    /// Outlines show where to cut, and a cutter would follow cut marks too.
    pub fn cut_marks(&self) -> Outline {
        if self.design.outline { Outline::default() } else { self.design.paper.cut_marks() }
    }

    /// The glyphs of a run, where they lie on the page.
    pub fn ink(&self, run: TextRun) -> Outline {
        self.face.shape(run.text).placed(run.size, run.pen)
    }

    fn add(&mut self, label: &str, caption: &str) -> Result<(), Error> {
        let extent = self.face.measure(label)?;
        self.depth = self.depth.max(extent.depth);
        self.needs.label = self.needs.label.max(self.design.mark.around(extent));
        if !caption.is_empty() {
            let extent = self.face.measure(caption)?;
            self.needs.caption = Some(extent.max(self.needs.caption.unwrap_or_default()));
        }
        if !self.room().fits(&self.needs, MIN_LABEL_SIZE) {
            return Err(self.too_small_for(label));
        }
        for text in [label, caption] {
            self.text.push_str(text);
            self.bounds.push(self.text.len());
        }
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
    fn entry(&self, number: usize) -> [&str; 2] {
        [2 * number, 2 * number + 1].map(|at| &self.text[self.bounds[at]..self.bounds[at + 1]])
    }

    fn caption_line(&self, caption: &str) -> Option<TypeLine> {
        let all = self.needs.caption.filter(|_| !caption.is_empty())?;
        Some(self.room().caption(&self.layout, self.face.extent(caption), all.rise))
    }

    fn place<'a>(&'a self, label: &'a str, caption: &'a str, cell: Rect) -> Placed<'a> {
        let (x, y) = cell.centre();
        let centred = |text: &'a str, TypeLine { size, baseline }: TypeLine| TextRun {
            text,
            pen: (x - size * self.face.width(text) / 2.0, y + baseline),
            size,
        };
        let is_marked = self.turn.label(label).is_some_and(|turned| turned != label);
        let mark = if is_marked { self.design.mark } else { Mark::None };
        let mark = mark.shape(self.face.width(label), self.depth);
        let label = centred(label, self.layout.label);
        Placed {
            cell,
            title: self.needs.title.map(|_| centred(&self.design.title, self.title)),
            label,
            mark: mark.placed(label.size, label.pen),
            caption: self.caption_line(caption).map(|line| centred(caption, line)),
        }
    }
}

#[cfg(test)]
mod tests;
