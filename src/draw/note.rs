//! A title or caption as its script is written: joined, in its own direction, and in as many fonts as it takes.

use std::collections::BTreeMap;
use std::ops::Range;

use harfrust::{
    Buffer, ClusterLevel, Direction, GlyphPosition, Script, ShapeOptions, ShapePlan, ShaperFont,
};
use hashbrown::HashMap;
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::face::{Extent, Face};
use super::glyph::{Glyph, GlyphId};
use super::shape::Point;
use crate::Error;

/// Whether `c` has no glyph, but changes the order or the forms of its neighbours.
pub fn is_format_control(c: char) -> bool {
    let is_joiner = matches!(c, '\u{34f}' | '\u{200c}' | '\u{200d}');
    let is_variation_selector =
        matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    is_joiner || is_variation_selector || is_direction_control(c)
}

/// Unicode's property `Bidi_Control`: the direction marks, embeddings and isolates.
pub fn is_direction_control(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` is a letter of a script that runs from the right, such as Hebrew or Arabic.
pub fn is_right_to_left(c: char) -> bool {
    c.is_alphabetic() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

/// A line of text that is ready to be drawn.
#[derive(Default)]
pub struct Note {
    pub text: String,
    /// From left to right, each with its place from the pen's first, in ems.
    pub glyphs: Vec<(GlyphId, Point)>,
    /// Spans of those glyphs that a reader could not copy one by one, each with its text.
    /// For example, Hindi draws the vowel of `कि` before the consonant.
    pub actual_texts: Vec<(Range<usize>, String)>,
    pub extent: Extent,
}

/// The glyphs that notes use, each with the text that it stands for.
pub type NoteGlyphs = BTreeMap<GlyphId, (Glyph, String)>;

/// Some characters of one font and script.
struct Item {
    bytes: Range<usize>,
    font: usize,
    script: Script,
}

#[derive(Default)]
pub struct Typesetter {
    pub glyphs: NoteGlyphs,
    /// By font: whether it has a character, the shaper's view of it, and how it sets each script.
    has: HashMap<(usize, char), Option<GlyphId>>,
    shapers: HashMap<usize, Option<harfrust::Font>>,
    plans: HashMap<(usize, Script, Direction), ShapePlan>,
}

impl Typesetter {
    pub fn set(&mut self, face: &Face, text: &str) -> Result<Note, Error> {
        let mut note = Note { text: text.to_owned(), ..Note::default() };
        if text.is_empty() {
            return Ok(note);
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let of_note = self.font_for_letters(face, text);
        for run in runs {
            let mut items = self.items(face, text, run.clone(), of_note)?;
            let mut direction = Direction::LeftToRight;
            if levels[run.start].is_rtl() {
                items.reverse();
                direction = Direction::RightToLeft;
            }
            for item in items {
                let first = text[item.bytes.clone()].chars().next().unwrap_or_default();
                self.shape(face, &item, direction, &mut note)
                    .ok_or_else(|| face.lacks(first, text))?;
            }
        }
        Ok(note)
    }

    fn nominal(&mut self, face: &Face, font: usize, c: char) -> Option<GlyphId> {
        *self.has.entry((font, c)).or_insert_with(|| Some(face.fonts[font].glyph(c, font)?.id))
    }

    /// The first font that has all of `characters`. The `preferred` one is tried before the rest.
    fn font_for(
        &mut self,
        face: &Face,
        characters: &str,
        preferred: Option<usize>,
    ) -> Option<usize> {
        let drawn = characters.chars().filter(|&c| !is_format_control(c));
        let mut fonts = preferred.into_iter().chain(0..face.fonts.len());
        fonts.find(|&font| drawn.clone().all(|c| self.nominal(face, font, c).is_some()))
    }

    /// The first font that has all the letters of `text`. It may lack digits and punctuation,
    /// as many fonts of one script do.
    fn font_for_letters(&mut self, face: &Face, text: &str) -> Option<usize> {
        let letters = text.replace(|c: char| !c.is_alphabetic() && !is_combining_mark(c), "");
        self.font_for(face, &letters, None)
    }

    /// Splits a run of one direction by font and script. The font changes as seldom as it can:
    /// one is sought for the whole note, else for each word, else for each letter with its marks.
    fn items(
        &mut self,
        face: &Face,
        text: &str,
        run: Range<usize>,
        of_note: Option<usize>,
    ) -> Result<Vec<Item>, Error> {
        let is_attached = |c: char| is_combining_mark(c) || is_format_control(c);
        let mut items: Vec<Item> = Vec::new();
        let (mut of_word, mut of_cluster) = (None, None);
        for (at, c) in text[run.clone()].char_indices().map(|(at, c)| (run.start + at, c)) {
            let end = at + c.len_utf8();
            if at == run.start || text[..at].ends_with(' ') {
                let word = text[at..run.end].split(' ').next().unwrap_or_default();
                of_word = of_note.or_else(|| self.font_for_letters(face, word));
            }
            if !is_attached(c) {
                let rest = text[end..run.end].trim_start_matches(is_attached);
                of_cluster = self.font_for(face, &text[at..run.end - rest.len()], of_word);
            }
            let font = of_cluster.or_else(|| self.font_for(face, &text[at..end], of_word));
            let font = font.ok_or_else(|| face.lacks(c, text))?;
            let script = harfrust::unicode::script(c.into());
            let is_shared = |script| matches!(script, Script::COMMON | Script::INHERITED);
            match items.last_mut().filter(|last| last.font == font) {
                Some(last) if last.script == script || is_shared(script) => last.bytes.end = end,
                Some(last) if is_shared(last.script) => {
                    (last.bytes.end, last.script) = (end, script)
                }
                _ => items.push(Item { bytes: at..end, font, script }),
            }
        }
        Ok(items)
    }

    /// Adds an item's glyphs to the right of the note. `None` if its font is damaged.
    fn shape(
        &mut self,
        face: &Face,
        item: &Item,
        direction: Direction,
        note: &mut Note,
    ) -> Option<()> {
        let text = &note.text[item.bytes.clone()];
        let font =
            self.shapers.entry(item.font).or_insert_with(|| face.fonts[item.font].for_shaping());
        let font = font.as_ref()?;
        let plan = (self.plans.entry((item.font, item.script, direction)))
            .or_insert_with(|| ShapePlan::new(font, direction, Some(item.script), None, &[]));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_pre_context(&note.text[..item.bytes.start]);
        buffer.set_post_context(&note.text[item.bytes.end..]);
        buffer.set_script(Some(item.script));
        buffer.set_direction(direction);
        buffer.set_cluster_level(ClusterLevel::MonotoneCharacters);
        buffer.set_flags(harfrust::BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new().plan(Some(plan)))
            .ok()?;

        let (em, first) = (f32::from(font.units_per_em()), note.glyphs.len());
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let id = GlyphId { font: item.font, number: info.glyph_id.try_into().ok()? };
            if !self.glyphs.contains_key(&id) {
                let meaning = self.meaning(face, id, text, info.cluster, &buffer);
                let glyph = Glyph::of(&face.fonts[item.font].tables(), item.font, info.glyph_id)?;
                self.glyphs.insert(id, (glyph, meaning));
            }
            let (bounds, extent) = (self.glyphs[&id].0.bounds, &mut note.extent);
            let x = extent.width + position.x_offset as f32 / em;
            let y = -position.y_offset as f32 / em;
            extent.width += position.x_advance as f32 / em;
            let overhang = (-x - bounds.left).max(x + bounds.right - extent.width);
            let (rise, depth) = (-y - bounds.top, y + bounds.bottom);
            *extent = extent.max(Extent { width: 0.0, overhang, rise, depth });
            note.glyphs.push((id, (x, y)));
        }
        for (glyphs, text) in spans(text, &buffer, direction) {
            let is_moved = |it: &GlyphPosition| (it.x_offset, it.y_offset) != (0, 0);
            // A reader may take a mark that is moved onto its letter for a word of its own.
            let has_moved_mark = buffer.glyph_positions()[glyphs.clone()].iter().any(is_moved);
            let glyphs = first + glyphs.start..first + glyphs.end;
            let meanings = note.glyphs[glyphs.clone()].iter().map(|(id, _)| &*self.glyphs[id].1);
            if has_moved_mark || String::from_iter(meanings) != text {
                note.actual_texts.push((glyphs, text));
            }
        }
        Some(())
    }

    /// What a reader copies for a glyph: its own character, or else those of its cluster that have no glyph of their own.
    fn meaning(
        &mut self,
        face: &Face,
        id: GlyphId,
        text: &str,
        cluster: u32,
        all: &Buffer,
    ) -> String {
        let starts = all.glyph_infos().iter().map(|info| info.cluster as usize);
        let end = starts.filter(|&start| start > cluster as usize).min().unwrap_or(text.len());
        let text = text[cluster as usize..end].replace(is_format_control, "");
        let mut number_of = |c| self.nominal(face, id.font, c).map(|own| u32::from(own.number));
        // A glyph may draw only a part of a character, such as either half of Thai `ำ`.
        let mut with_parts = text.chars().chain(text.nfkd());
        if let Some(own) = with_parts.find(|&c| number_of(c) == Some(id.number.into())) {
            return own.to_string();
        }
        let siblings = all.glyph_infos().iter().filter(|info| info.cluster == cluster);
        let is_drawn = |own| siblings.clone().any(|info| info.glyph_id == own);
        text.chars().filter(|&c| !number_of(c).is_some_and(is_drawn)).collect()
    }
}

/// The spans of an item's glyphs that are copied as a whole, each with its text.
///
/// Text that runs from the left is one span. Text that runs from the right has a span for each
/// cluster, since readers reverse it themselves, and would reverse the text of a longer span too.
fn spans(text: &str, shaped: &Buffer, direction: Direction) -> Vec<(Range<usize>, String)> {
    let glyphs = shaped.glyph_infos();
    if direction == Direction::LeftToRight {
        let whole = (0..glyphs.len(), text.replace(is_direction_control, ""));
        return Vec::from_iter((!glyphs.is_empty()).then_some(whole));
    }
    // The glyphs stand from the left, so the last cluster of the text comes first.
    let (mut spans, mut first, mut rest) = (Vec::new(), 0, text);
    for cluster in glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
        let (before, own) =
            rest.split_at_checked(cluster[0].cluster as usize).unwrap_or((rest, ""));
        spans.push((first..first + cluster.len(), own.replace(is_format_control, "")));
        (first, rest) = (first + cluster.len(), before);
    }
    spans
}
