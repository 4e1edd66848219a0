//! One character's outline, taken from a font.

use ttf_parser::OutlineBuilder;

use super::shape::{Outline, Point, Rect, Step};

/// A glyph in ems, from the pen's place on the baseline.
pub struct Glyph {
    pub shape: Outline,
    pub bounds: Rect,
    pub advance: f32,
    /// Its number in the font, and its advance there, which on a card may differ.
    pub id: u16,
    pub advance_in_font: f32,
}

impl Glyph {
    /// `None` if the font lacks `c`.
    pub fn of(c: char, font: &ttf_parser::Face) -> Option<Glyph> {
        // Glyph 0 is the box that stands for a missing character.
        let id = font.glyph_index(c).filter(|id| (1..font.number_of_glyphs()).contains(&id.0))?;
        let mut pen = Pen::default();
        // A letter with no outline, as in a damaged font, would be left out in silence.
        if font.outline_glyph(id, &mut pen).is_none() && c.is_alphanumeric() {
            return None;
        }
        let em = f32::from(font.units_per_em());
        let shape = pen.shape.placed(1.0 / em, (0.0, 0.0));
        let advance = f32::from(font.glyph_hor_advance(id)?) / em;
        Some(Glyph { bounds: shape.bounds(), shape, advance, id: id.0, advance_in_font: advance })
    }
}

/// Takes down a font's outline, in which `y` runs up.
#[derive(Default)]
struct Pen {
    shape: Outline,
    at: Point,
}

impl OutlineBuilder for Pen {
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
