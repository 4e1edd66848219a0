//! The drawn form of each glyph: type for labels, and for the deck, forms that turn exactly.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::font::Font;
use super::glyph::Glyph;
use super::segments;
use super::shape::Outline;
use crate::{Error, Turn};

/// The height of digits and capitals in the built-in font, in ems.
pub const CAP_HEIGHT: f32 = 0.729;

/// The space on both sides together of a letter that is drawn to be turned, in ems.
const BEARINGS: f32 = 0.14;

/// The room that some text takes, in ems.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub width: f32,
    /// How far its ink may pass either end.
    pub overhang: f32,
    /// How far it reaches above the baseline, and below it.
    pub rise: f32,
    pub depth: f32,
}

impl Extent {
    pub fn height(self) -> f32 {
        self.rise + self.depth
    }

    /// Room enough for either text.
    pub fn max(self, other: Extent) -> Extent {
        Extent {
            width: self.width.max(other.width),
            overhang: self.overhang.max(other.overhang),
            rise: self.rise.max(other.rise),
            depth: self.depth.max(other.depth),
        }
    }
}

pub struct Face {
    pub font: Font,
    /// The height of capitals, in ems. A label is centred on half of it.
    pub cap_height: f32,
    /// The turn that the glyphs must obey, if this is the face of a deck.
    deck: Option<Turn>,
    pub glyphs: BTreeMap<char, Glyph>,
    /// The deck's glyphs that do not look like their reading when turned.
    pub inexact: BTreeSet<char>,
}

impl Face {
    pub fn new(font: Font, deck: Option<&Turn>) -> Face {
        // Not every font states this height, or states it truly.
        let measured = font.glyph('H').map(|glyph| (-1000.0 * glyph.bounds.top).round() / 1000.0);
        let cap_height = measured.filter(|&height| height > 0.0).unwrap_or(CAP_HEIGHT);
        let deck = deck.cloned();
        Face { font, cap_height, deck, glyphs: BTreeMap::new(), inexact: BTreeSet::new() }
    }

    pub fn is_deck(&self) -> bool {
        self.deck.is_some()
    }

    /// Draws `c` if it is new. `None` if the font lacks it.
    pub fn load(&mut self, c: char) -> Option<&Glyph> {
        if !self.glyphs.contains_key(&c) {
            let mut glyph = self.font.glyph(c)?;
            if let Some((shape, advance)) = self.for_deck(c) {
                let shape = shape.placed(1.0, (advance / 2.0, -self.cap_height / 2.0));
                glyph = Glyph { bounds: shape.bounds(), shape, advance, ..glyph };
            }
            self.glyphs.insert(c, glyph);
        }
        self.glyphs.get(&c)
    }

    /// Loads the glyphs of `text`, and gives its extent.
    pub fn measure(&mut self, text: &str) -> Result<Extent, Error> {
        match text.chars().find(|&c| self.load(c).is_none()) {
            Some(lacking) => Err(self.font.lacks(lacking, text)),
            None => Ok(self.extent(text)),
        }
    }

    /// The extent of text whose glyphs are loaded.
    pub fn extent(&self, text: &str) -> Extent {
        text.chars().fold(Extent::default(), |before, c| {
            let Glyph { bounds, advance, .. } = self.glyphs[&c];
            let overhang = (-bounds.left).max(bounds.right - advance);
            let own = Extent { width: advance, overhang, rise: -bounds.top, depth: bounds.bottom };
            Extent { width: before.width + advance, ..before.max(own) }
        })
    }

    /// The width of a label whose glyphs are loaded, in ems.
    pub fn width(&self, label: &str) -> f32 {
        label.chars().map(|c| self.glyphs[&c].advance).sum()
    }

    /// A label whose glyphs are loaded, as one shape from the pen's first place, in ems.
    pub fn shape(&self, label: &str) -> Outline {
        let place = |pen: &mut f32, c: char| {
            let glyph = &self.glyphs[&c];
            Some(glyph.shape.placed(1.0, (std::mem::replace(pen, *pen + glyph.advance), 0.0)))
        };
        label.chars().scan(0.0, place).collect()
    }

    /// A glyph of the deck, centred on the origin, with its advance; `None` for plain type.
    /// Of two glyphs that swap, one is drawn as the other, turned.
    fn for_deck(&mut self, c: char) -> Option<(Outline, f32)> {
        let in_segments = |c: char| segments::shape(c).map(|shape| (shape, segments::ADVANCE));
        let turned = |(shape, advance): (Outline, f32)| (shape.placed(-1.0, (0.0, 0.0)), advance);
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
                        (Outline::from_iter([turned(first.clone()).0, first.0]), first.1)
                    }
                })
            }
            (own, _) => {
                self.inexact.insert(c);
                own
            }
        }
    }

    fn centred(&self, c: char) -> Option<(Outline, f32)> {
        let Glyph { shape, bounds, .. } = self.font.glyph(c)?;
        let (x, y) = bounds.centre();
        Some((shape.placed(1.0, (-x, -y)), bounds.right - bounds.left + BEARINGS))
    }
}
