//! A title or caption as its script is written: joined, in its own direction, and in as many fonts as it takes.

use std::collections::BTreeMap;
use std::ops::Range;

use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use hashbrown::HashMap;
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::char::is_combining_mark;

use super::face::{Extent, Face};
use super::glyph::{Glyph, GlyphId};
use super::shape::Point;
use crate::Error;

/// They ask for letters to be joined or kept apart, and need no glyph.
pub const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// A line of text that is ready to be drawn.
#[derive(Default)]
pub struct Note {
    pub text: String,
    /// From left to right, each with its place from the pen's first, in ems.
    pub glyphs: Vec<(GlyphId, Point)>,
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
        for run in runs {
            let mut items = self.items(face, text, run.clone())?;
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

    /// The first font that has all of `characters`.
    fn font_for(&mut self, face: &Face, characters: &str) -> Option<usize> {
        let drawn = characters.chars().filter(|c| !JOINERS.contains(c));
        (0..face.fonts.len())
            .find(|&font| drawn.clone().all(|c| self.nominal(face, font, c).is_some()))
    }

    fn items(&mut self, face: &Face, text: &str, run: Range<usize>) -> Result<Vec<Item>, Error> {
        let is_attached = |c: char| is_combining_mark(c) || JOINERS.contains(&c);
        let mut items: Vec<Item> = Vec::new();
        let mut of_cluster = None;
        for (at, c) in text[run.clone()].char_indices().map(|(at, c)| (run.start + at, c)) {
            let end = at + c.len_utf8();
            // A letter and its marks are best taken from one font, which knows where they go.
            if !is_attached(c) {
                let rest = text[end..run.end].trim_start_matches(is_attached);
                of_cluster = self.font_for(face, &text[at..run.end - rest.len()]);
            }
            let font = of_cluster.or_else(|| self.font_for(face, &text[at..end]));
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
        buffer.set_flags(harfrust::BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new().plan(Some(plan)))
            .ok()?;

        let em = f32::from(font.units_per_em());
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
        let siblings = all.glyph_infos().iter().filter(|info| info.cluster == cluster);
        let mut rest = String::new();
        for c in text[cluster as usize..end].chars() {
            match self.nominal(face, id.font, c).map(|own| u32::from(own.number)) {
                Some(own) if own == u32::from(id.number) => return c.to_string(),
                Some(own) if siblings.clone().any(|info| info.glyph_id == own) => {}
                _ => rest.push(c),
            }
        }
        rest
    }
}
