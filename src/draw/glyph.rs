//! One outline, taken from a font.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use super::shape::{Outline, Point, Rect, Step};

/// Which of the sheet's fonts has a glyph, and its number there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GlyphId {
    pub font: usize,
    pub number: u16,
}

/// A glyph in ems, from the pen's place on the baseline.
pub struct Glyph {
    pub id: GlyphId,
    pub shape: Outline,
    pub bounds: Rect,
    pub advance: f32,
    /// On a card, the two may differ.
    pub advance_in_font: f32,
}

impl Glyph {
    /// `None` for glyph 0, the box that stands for a missing character, and for one that is damaged.
    pub fn of(tables: &FontRef, font: usize, number: u32) -> Option<Glyph> {
        let id = GlyphId { font, number: number.try_into().ok().filter(|&number| number > 0)? };
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let mut pen = Pen::default();
        let outline = tables.outline_glyphs().get(number.into())?;
        outline.draw(DrawSettings::unhinted(size, location), &mut pen).ok()?;
        let em = f32::from(tables.head().ok()?.units_per_em());
        let shape = pen.shape.placed(1.0 / em, (0.0, 0.0));
        let advance = tables.glyph_metrics(size, location).advance_width(number.into())? / em;
        Some(Glyph { id, bounds: shape.bounds(), shape, advance, advance_in_font: advance })
    }
}

/// Takes down a font's outline, in which `y` runs up.
#[derive(Default)]
struct Pen {
    shape: Outline,
    at: Point,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = (x, y);
        self.shape.0.push(Step::Move((x, -y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.at = (x, y);
        self.shape.0.push(Step::Line((x, -y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let toward = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(
            toward(self.at.0, x1),
            toward(self.at.1, y1),
            toward(x, x1),
            toward(y, y1),
            x,
            y,
        );
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.at = (x, y);
        self.shape.0.push(Step::Curve([(x1, -y1), (x2, -y2), (x, -y)]));
    }

    fn close(&mut self) {}
}
