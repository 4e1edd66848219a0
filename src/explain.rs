//! The facts of the puzzle for one set and table. `script` has their words, and
//! `terminal` and `picture` lay both out. `live` has more facts, for pictures that move.

mod canvas;
pub mod live;
pub mod picture;
mod script;
pub mod terminal;
mod why;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use crate::{Census, Class, Count, Error, Selection, Turn};
pub use script::answer;
use why::Why;

/// How many glyphs the number mapping shows, of those that turn and of those that don't.
const GLYPHS_SHOWN: usize = 48;

/// How many glyphs a row of the number mapping has.
const GLYPHS_PER_ROW: usize = 12;

/// How many labels are tried for the example of the position mapping.
const EXAMPLES_TRIED: usize = 200;

/// The most glyphs drawn on one card. A longer label loses its middle.
const CARD_GLYPHS: usize = 7;

#[derive(Clone, Debug, Serialize)]
pub struct Story {
    labels: Count,
    pairs: Count,
    cards: Count,
    /// The glyphs of the set that turn, each with what it becomes.
    mappings: Vec<Mapping>,
    /// The glyphs of the set that do not.
    unreadable_glyphs: Vec<char>,
    /// One card, unless every label is unreadable.
    example: Option<Sides>,
    steps: Vec<BagStep>,
    why: Why,
    #[serde(skip)]
    pub census: Census,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Mapping {
    glyph: char,
    turned: char,
}

/// The labels that a card shows.
#[derive(Clone, Debug, Serialize)]
struct Sides {
    a: String,
    b: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    A,
    B,
}

/// A card that takes two labels out of the bag.
#[derive(Clone, Debug, Serialize)]
struct BagStep {
    /// Its number in the deck, from 1.
    card: Count,
    sides: Sides,
    /// How many labels are then left in the bag.
    left: Count,
}

/// A glyph as it is drawn on a card.
#[derive(Clone, Copy)]
struct CardGlyph {
    glyph: char,
    /// Its position on side A, from 1. The gap in a long label has none.
    position: Option<usize>,
}

impl Story {
    /// `glyphs` are those that the set uses.
    pub fn new(census: Census, glyphs: &[char], steps: usize) -> Result<Story, Error> {
        let turn = census.turn();
        let mapping = |&glyph: &char| Some(Mapping { glyph, turned: turn.glyph(glyph)? });
        Ok(Story {
            labels: census.labels(),
            pairs: census.labels().saturating_sub(&census.cards()),
            cards: census.cards(),
            mappings: glyphs.iter().filter_map(mapping).collect(),
            unreadable_glyphs: glyphs
                .iter()
                .copied()
                .filter(|&c| turn.glyph(c).is_none())
                .collect(),
            example: example(&census),
            steps: bag(&census, steps)?,
            why: Why::new(&census, glyphs)?,
            census,
        })
    }

    /// The glyphs that the number mapping shows, whether they turn or not.
    pub fn glyphs_shown(&self) -> impl Iterator<Item = char> {
        let turning = self.mapping_rows().flatten().map(|mapping| mapping.glyph);
        turning.chain(self.unreadable_glyphs.iter().copied().take(GLYPHS_SHOWN))
    }

    /// The mappings that are shown, row by row.
    fn mapping_rows(&self) -> impl Iterator<Item = &[Mapping]> {
        self.mappings[..self.mappings.len().min(GLYPHS_SHOWN)].chunks(GLYPHS_PER_ROW)
    }
}

impl Sides {
    fn of(a: String, turn: &Turn) -> Option<Sides> {
        Some(Sides { b: turn.label(&a)?, a })
    }

    /// The glyphs of one side, as many as a card has room for.
    fn glyphs(&self, side: Side) -> Vec<CardGlyph> {
        let label = if side == Side::A { &self.a } else { &self.b };
        let len = label.chars().count();
        let drawn = |(i, glyph): (usize, char)| CardGlyph {
            glyph,
            position: Some(if side == Side::A { i + 1 } else { len - i }),
        };
        let mut glyphs = Vec::from_iter(label.chars().enumerate().map(drawn));
        if len > CARD_GLYPHS {
            let gap = CardGlyph { glyph: '…', position: None };
            glyphs.splice(CARD_GLYPHS / 2..len - CARD_GLYPHS / 2, [gap]);
        }
        glyphs
    }
}

/// A label that shows the turn well: one of a pair if there is one, with many
/// different glyphs, some of which change.
fn example(census: &Census) -> Option<Sides> {
    let turn = census.turn();
    let dullness = |label: &String| {
        let glyphs = BTreeSet::from_iter(label.chars());
        Reverse((glyphs.len(), glyphs.iter().any(|&c| turn.glyph(c) != Some(c))))
    };
    let best_of = |class: Class| census.list(class).take(EXAMPLES_TRIED).min_by_key(dullness);
    Sides::of([Class::Paired, Class::Stray, Class::Same].into_iter().find_map(best_of)?, turn)
}

/// The bag method's first steps that take two labels.
fn bag(census: &Census, count: usize) -> Result<Vec<BagStep>, Error> {
    let paired = census.list(Class::Paired).filter_map(|a| Sides::of(a, census.turn()));
    let labels = census.labels();
    let cards = census.cards();
    let mut deck = census.list(Selection::CARDS);
    let mut steps = Vec::new();
    for (sides, pairs) in paired.filter(|sides| sides.a < sides.b).take(count).zip(1..) {
        deck = deck.starting_at(&sides.a)?;
        deck.next();
        let card = cards.saturating_sub(&deck.remaining());
        let left = labels.saturating_sub(&card).saturating_sub(&Count::from(pairs));
        steps.push(BagStep { card, sides, left });
    }
    Ok(steps)
}
