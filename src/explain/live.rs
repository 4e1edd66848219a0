//! The facts for pictures that move: any label on a card, and the bag as it empties.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use crate::draw::face::{CAP_HEIGHT, Face};
use crate::draw::svg::{number, path_data};
use crate::{Census, Class, Count, Selection, Turn};

/// The most labels in view: the whole of the puzzle's bag.
const MOST_LABELS: usize = 10_000;
/// Where labels or counts are long, fewer are in view, so that a picture's facts stay small.
const MOST_BYTES: usize = 1_000_000;
/// The size at which outlines are given, so that two decimals are enough.
const EM: f32 = 100.0;

#[derive(Serialize)]
pub struct Card {
    label: String,
    turned: Option<String>,
    /// `None` if the label is not of the set.
    class: Option<&'static str>,
    /// What each glyph of the label becomes.
    turned_glyphs: Vec<Option<char>>,
    outlines: BTreeMap<char, GlyphPath>,
}

#[derive(Serialize)]
pub struct Emptying {
    /// How many of the set's first labels are in view.
    in_view: usize,
    /// The cards that take those labels out, in the deck's order.
    draws: Vec<Draw>,
    outlines: BTreeMap<char, GlyphPath>,
}

#[derive(Serialize)]
struct Draw {
    a: Taken,
    b: Option<Taken>,
    /// How many labels are then left in the bag.
    left: Count,
}

#[derive(Serialize)]
struct Taken {
    label: String,
    /// Its place among the labels in view, from 0.
    place: Option<usize>,
}

/// A glyph as the deck draws it or else in type, from the middle of its left edge.
#[derive(Serialize)]
struct GlyphPath {
    /// The `d` of an SVG path.
    path: String,
    advance: f32,
}

impl Card {
    pub fn new(census: &Census, label: &str) -> Card {
        let turn = census.turn();
        Card {
            label: label.to_owned(),
            turned: turn.label(label),
            class: census.class_of(label).map(Class::as_str),
            turned_glyphs: label.chars().map(|c| turn.glyph(c)).collect(),
            outlines: outlines(turn, label.chars()),
        }
    }
}

impl Emptying {
    /// Has the outlines of its labels, and of `also`.
    pub fn new(census: &Census, also: impl Iterator<Item = char>) -> Emptying {
        let mut left = census.labels();
        let digits = left.to_string().len();
        let mut bytes = 0;
        let fits = |label: &String| {
            bytes += label.len() + digits;
            bytes <= MOST_BYTES
        };
        let in_view = census.list(Selection::ALL).take(MOST_LABELS).take_while(fits);
        let places: HashMap<String, usize> = in_view.zip(0..).collect();
        let taken = |label: String| Taken { place: places.get(&label).copied(), label };

        let mut draws = Vec::new();
        for a in census.list(Selection::CARDS).take_while(|label| places.contains_key(label)) {
            let is_paired = census.class_of(&a) == Some(Class::Paired);
            let b = census.turn().label(&a).filter(|_| is_paired);
            left = left.saturating_sub(&Count::from(if is_paired { 2 } else { 1 }));
            draws.push(Draw { a: taken(a), b: b.map(taken), left: left.clone() });
        }
        let glyphs = places.keys().flat_map(|label| label.chars()).chain(also);
        Emptying { in_view: places.len(), draws, outlines: outlines(census.turn(), glyphs) }
    }
}

/// The outlines of `glyphs` and of what they become, where the font has them.
fn outlines(turn: &Turn, glyphs: impl Iterator<Item = char>) -> BTreeMap<char, GlyphPath> {
    // In segments a 5 turns perfectly, which would belie a table that gives it no reading.
    let segments = Turn::seven_segment();
    let is_belied = ('0'..='9').any(|c| segments.glyph(c).is_some() && turn.glyph(c).is_none());
    let mut face = Face::new(Vec::new(), (!is_belied).then_some(turn));
    let outline = |c: char| {
        let glyph = face.load(c)?;
        let path = path_data(&glyph.shape.placed(EM, (0.0, EM * CAP_HEIGHT / 2.0)));
        Some((c, GlyphPath { path, advance: number(EM * glyph.advance) }))
    };
    let glyphs = BTreeSet::from_iter(glyphs);
    glyphs.into_iter().flat_map(|c| [c, turn.glyph(c).unwrap_or(c)]).filter_map(outline).collect()
}
