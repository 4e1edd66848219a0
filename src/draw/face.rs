//! The drawn form of each glyph: type for labels, and for the deck, forms that turn exactly.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use ttf_parser::{GlyphId, OutlineBuilder};

use super::segments;
use super::shape::{Point, Rect, Shape, Step};
use crate::Turn;

/// The height of digits and capitals, in ems. A label is centred on half of it.
pub const CAP_HEIGHT: f32 = 0.729;

/// The space on both sides together of a letter that is drawn to be turned, in ems.
const BEARINGS: f32 = 0.14;

pub fn font_file() -> &'static [u8] {
    dejavu::sans::bold()
}

/// A glyph in ems, from the pen's place on the baseline.
pub struct Glyph {
    pub shape: Shape,
    pub bounds: Rect,
    pub advance: f32,
    /// Its number in the font.
    pub id: u16,
}

pub struct Face {
    pub font: ttf_parser::Face<'static>,
    /// The turn that the glyphs must obey, if this is the face of a deck.
    deck: Option<Turn>,
    pub glyphs: BTreeMap<char, Glyph>,
    /// The deck's glyphs that do not look like their reading when turned.
    pub inexact: BTreeSet<char>,
}

impl Face {
    pub fn new(deck: Option<&Turn>) -> Face {
        let font = ttf_parser::Face::parse(font_file(), 0).expect("the embedded font is valid");
        Face { font, deck: deck.cloned(), glyphs: BTreeMap::new(), inexact: BTreeSet::new() }
    }

    pub fn is_deck(&self) -> bool {
        self.deck.is_some()
    }

    /// Draws `c` if it is new. `None` if the font lacks it.
    pub fn load(&mut self, c: char) -> Option<&Glyph> {
        if !self.glyphs.contains_key(&c) {
            let id = self.font.glyph_index(c)?;
            let centred = self.deck.is_some().then(|| self.for_deck(c)).flatten();
            let (shape, advance) = match centred {
                Some((shape, advance)) => {
                    (shape.placed(1.0, (advance / 2.0, -CAP_HEIGHT / 2.0)), advance)
                }
                None => (self.outline(id), self.advance(id.0)),
            };
            self.glyphs.insert(c, Glyph { bounds: shape.bounds(), shape, advance, id: id.0 });
        }
        self.glyphs.get(&c)
    }

    /// The width of a label whose glyphs are loaded, in ems.
    pub fn width(&self, label: &str) -> f32 {
        label.chars().map(|c| self.glyphs[&c].advance).sum()
    }

    /// A label whose glyphs are loaded, as one shape from the pen's first place, in ems.
    pub fn shape(&self, label: &str) -> Shape {
        let place = |pen: &mut f32, c: char| {
            let glyph = &self.glyphs[&c];
            Some(glyph.shape.placed(1.0, (std::mem::replace(pen, *pen + glyph.advance), 0.0)))
        };
        label.chars().scan(0.0, place).collect()
    }

    /// The font's own width for a glyph, in ems.
    pub fn advance(&self, id: u16) -> f32 {
        f32::from(self.font.glyph_hor_advance(GlyphId(id)).unwrap_or(0))
            / f32::from(self.font.units_per_em())
    }

    /// A glyph of the deck, centred on the origin, with its advance; `None` for plain type.
    /// Of two glyphs that swap, one is drawn as the other, turned.
    fn for_deck(&mut self, c: char) -> Option<(Shape, f32)> {
        let in_segments = |c: char| segments::shape(c).map(|shape| (shape, segments::ADVANCE));
        let turned = |(shape, advance): (Shape, f32)| (shape.placed(-1.0, (0.0, 0.0)), advance);
        let Some(reading) = self.deck.as_ref()?.glyph(c) else {
            return in_segments(c);
        };
        match (in_segments(c), in_segments(reading)) {
            (Some(own), None) => Some(own),
            (None, Some(other)) => Some(turned(other)),
            (own @ Some(_), _) if segments::turns_into(c, reading) => own,
            // Type is only nearly symmetric. Laid over its own turn, it is so exactly.
            (None, _) if Turn::print().glyph(c) == Some(reading) => {
                let first = self.centred(c.min(reading))?;
                Some(match c.cmp(&reading) {
                    Ordering::Less => first,
                    Ordering::Greater => turned(first),
                    Ordering::Equal => {
                        (Shape::from_iter([turned(first.clone()).0, first.0]), first.1)
                    }
                })
            }
            (own, _) => {
                self.inexact.insert(c);
                own
            }
        }
    }

    fn centred(&self, c: char) -> Option<(Shape, f32)> {
        let shape = self.outline(self.font.glyph_index(c)?);
        let bounds = shape.bounds();
        let (x, y) = bounds.centre();
        Some((shape.placed(1.0, (-x, -y)), bounds.right - bounds.left + BEARINGS))
    }

    fn outline(&self, id: GlyphId) -> Shape {
        let mut pen = Pen::default();
        self.font.outline_glyph(id, &mut pen);
        pen.shape.placed(1.0 / f32::from(self.font.units_per_em()), (0.0, 0.0))
    }
}

/// Takes down a font's outline, in which `y` runs up.
#[derive(Default)]
struct Pen {
    shape: Shape,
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
