//! The drawn form of each glyph: type for labels, and for the deck, forms that turn exactly.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::font::Font;
use super::glyph::Glyph;
use super::segments;
use super::shape::{Outline, Point};
use crate::{Error, Message, Turn, msg};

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
    /// A character comes from the first that has it. The last is the built-in one.
    pub fonts: Vec<Font>,
    /// The height of capitals, in ems. A label is centred on half of it.
    pub cap_height: f32,
    /// The turn that the glyphs must obey, if this is the face of a deck.
    deck: Option<Turn>,
    pub glyphs: BTreeMap<char, Glyph>,
    /// The deck's glyphs that do not look like their reading when turned.
    pub inexact: BTreeSet<char>,
}

impl Face {
    /// `fonts` are the user's.
    pub fn new(mut fonts: Vec<Font>, deck: Option<&Turn>) -> Face {
        fonts.push(Font::built_in());
        let (glyphs, inexact) = Default::default();
        let mut face = Face { fonts, cap_height: CAP_HEIGHT, deck: deck.cloned(), glyphs, inexact };
        // Not every font states this height, or states it truly.
        let measured = face.in_type('H').map(|glyph| (-1000.0 * glyph.bounds.top).round() / 1000.0);
        face.cap_height = measured.filter(|&height| height > 0.0).unwrap_or(CAP_HEIGHT);
        face
    }

    fn in_type(&self, c: char) -> Option<Glyph> {
        self.fonts.iter().enumerate().find_map(|(number, font)| font.glyph(c, number))
    }

    pub fn lacks(&self, c: char, text: &str) -> Error {
        let code = format!("{:04X}", u32::from(c));
        let fonts = Message::list(self.fonts.iter().map(Font::in_words));
        let count = self.fonts.len();
        Error::new(msg!("font-lacks", fonts, count, glyph = c, code, text)).concerning("font")
    }

    pub fn is_deck(&self) -> bool {
        self.deck.is_some()
    }

    /// Draws `c` if it is new. `None` if no font has it.
    pub fn load(&mut self, c: char) -> Option<&Glyph> {
        if !self.glyphs.contains_key(&c) {
            let mut glyph = self.in_type(c)?;
            if let Some((shape, advance)) = self.for_deck(c) {
                let shape = shape.placed(1.0, (advance / 2.0, -self.cap_height / 2.0));
                glyph = Glyph { bounds: shape.bounds(), shape, advance, ..glyph };
            }
            self.glyphs.insert(c, glyph);
        }
        self.glyphs.get(&c)
    }

    /// Loads the glyphs of a label, one a character, and gives its extent.
    pub fn measure(&mut self, text: &str) -> Result<Extent, Error> {
        match text.chars().find(|&c| self.load(c).is_none()) {
            Some(lacking) => Err(self.lacks(lacking, text)),
            None => Ok(self.extent(text)),
        }
    }

    /// The extent of text whose glyphs are loaded.
    fn extent(&self, text: &str) -> Extent {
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

    /// The glyphs of a loaded label, each with its place from the pen's first, in ems.
    pub fn placed<'a>(&'a self, label: &'a str) -> impl Iterator<Item = (&'a Glyph, Point)> {
        label.chars().scan(0.0, |pen, c| {
            let glyph = &self.glyphs[&c];
            Some((glyph, (std::mem::replace(pen, *pen + glyph.advance), 0.0)))
        })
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
        let Glyph { shape, bounds, .. } = self.in_type(c)?;
        let (x, y) = bounds.centre();
        Some((shape.placed(1.0, (-x, -y)), bounds.right - bounds.left + BEARINGS))
    }
}
