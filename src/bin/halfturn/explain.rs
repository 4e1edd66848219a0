//! The puzzle told for one set and table: what the pictures show, and their words.

pub mod picture;
pub mod terminal;

use anyhow::Result;
use halfturn::{Census, Class, Count, Selection};

use crate::output::{self, escaped, shortened, some};

/// How many glyphs the number mapping shows, with a reading and without.
const GLYPHS_SHOWN: usize = 48;

/// How many labels are tried for the example of the position mapping.
const EXAMPLES_TRIED: usize = 200;

/// The most glyphs drawn on one card. A longer label loses its middle.
const CARD_GLYPHS: usize = 7;

pub const HEADINGS: [&str; 3] = [
    "Number mapping: what each glyph becomes",
    "Position mapping: the order reverses",
    "The bag: a card for the lowest label left takes out both its sides",
];

pub const BAG_CAPTION: &str =
    "The first cards that take two labels; those before and between take one.";

/// How many glyphs a row of the number mapping has.
pub const GLYPHS_PER_ROW: usize = 12;

/// A card that takes two labels out of the bag.
pub struct Step {
    /// Its number in the deck, from 1.
    pub card: Count,
    pub sides: [String; 2],
    pub left: Count,
}

/// A glyph on a card, with its position on side A; the gap in a long label has none.
pub type CardGlyph = (char, Option<usize>);

pub struct Story {
    pub question: String,
    /// The glyphs of the set that have a reading, each with it.
    pub readings: Vec<(char, char)>,
    /// The two sides of one card, unless no label has a reading.
    pub example: Option<[Vec<CardGlyph>; 2]>,
    pub steps: Vec<Step>,
    /// What is said under each of the three pictures.
    pub notes: [Vec<String>; 3],
    pub sum: String,
    pub answer: String,
    pub glyphs: String,
}

impl Story {
    /// `glyphs` are those that the set uses.
    pub fn new(census: &Census, glyphs: &[char], steps: usize) -> Result<Story> {
        let turn = census.turn();
        let (labels, cards) = (census.labels(), census.cards());
        let pairs = labels.saturating_sub(&cards);
        let mut readings = Vec::from_iter(glyphs.iter().filter_map(|&c| Some((c, turn.glyph(c)?))));
        let unreadable =
            Vec::from_iter(glyphs.iter().copied().filter(|&c| turn.glyph(c).is_none()));
        let (example, steps) = (example(census), bag(census, steps)?);

        let mut notes: [Vec<String>; 3] = Default::default();
        if readings.len() > GLYPHS_SHOWN {
            notes[0].push(format!("and {} more", readings.split_off(GLYPHS_SHOWN).len()));
        }
        if !unreadable.is_empty() {
            let shown =
                Vec::from_iter(unreadable.iter().take(GLYPHS_SHOWN).map(char::to_string)).join(" ");
            let more = unreadable.len().saturating_sub(GLYPHS_SHOWN);
            let more = if more > 0 { format!(" and {more} more") } else { String::new() };
            notes[0].push(format!("No reading when turned: {}{more}", escaped(&shown)));
        }
        notes[1].push(match &example {
            Some([a, b]) => format!("Turned half way round, {} reads {}.", brief(a), brief(b)),
            None => "No label of this set has a reading when turned.".to_owned(),
        });
        notes[2].push(match pairs.to_u64() {
            Some(0) => {
                "This set has no pair: no label turns into another, so each needs its own card."
                    .to_owned()
            }
            _ => format!(
                "Cards that take two labels: {} in all. Any other takes one.",
                figure(&pairs)
            ),
        });
        Ok(Story {
            question: format!(
                "A bag holds {}. A card shows one label on side A and, turned half way round, may show \
                 another on side B. How few cards show them all?",
                some(figure(&labels), "label")
            ),
            readings,
            example: example.map(|[a, b]| [card(&a, false), card(&b, true)]),
            steps,
            notes,
            sum: format!(
                "{} − {} = {}",
                some(&labels, "label"),
                some(&pairs, "pair"),
                some(&cards, "card")
            ),
            answer: output::answer(census),
            glyphs: output::glyphs(turn),
        })
    }
}

/// A label that shows the turn well: one of a pair if there is one, with many
/// different glyphs, some of which change.
fn example(census: &Census) -> Option<[String; 2]> {
    let turn = census.turn();
    let interest = |label: &String| {
        let glyphs = std::collections::BTreeSet::from_iter(label.chars());
        std::cmp::Reverse((glyphs.len(), glyphs.iter().any(|&c| turn.glyph(c) != Some(c))))
    };
    let mut classes = [Class::Paired, Class::Stray, Class::Same].into_iter();
    let label =
        classes.find_map(|class| census.list(class).take(EXAMPLES_TRIED).min_by_key(interest))?;
    Some([label.clone(), turn.label(&label)?])
}

/// The bag method's first steps that take two labels.
fn bag(census: &Census, count: usize) -> Result<Vec<Step>> {
    let sides =
        census.list(Class::Paired).filter_map(|a| Some([a.clone(), census.turn().label(&a)?]));
    let (labels, cards) = (census.labels(), census.cards());
    let (mut deck, mut steps) = (census.list(Selection::CARDS), Vec::new());
    for (sides, pairs) in sides.filter(|[a, b]| a < b).take(count).zip(1..) {
        deck = deck.starting_at(&sides[0])?;
        deck.next();
        let card = cards.saturating_sub(&deck.remaining());
        let left = labels.saturating_sub(&card).saturating_sub(&Count::from(pairs));
        steps.push(Step { card, sides, left });
    }
    Ok(steps)
}

/// The glyphs that a card has room for.
pub fn card(label: &str, turned: bool) -> Vec<CardGlyph> {
    let len = label.chars().count();
    let position = |i: usize| Some(if turned { len - i } else { i + 1 });
    let mut glyphs = Vec::from_iter(label.chars().enumerate().map(|(i, c)| (c, position(i))));
    if len > CARD_GLYPHS {
        glyphs.splice(CARD_GLYPHS / 2..len - CARD_GLYPHS / 2, [('…', None)]);
    }
    glyphs
}

/// A label, short enough for a table.
pub fn brief(label: &str) -> String {
    escaped(&shortened(label, 15)).into_owned()
}

/// A count, short enough for a table. The sum gives the whole figures.
pub fn figure(count: &Count) -> String {
    shortened(&count.to_string(), 15)
}

/// Words as lines of at most `width` characters. A longer word is cut.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        for piece in Vec::from_iter(word.chars()).chunks(width) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + piece.len() < width => {
                    line.extend([' '].iter().chain(piece))
                }
                _ => lines.push(String::from_iter(piece)),
            }
        }
    }
    lines
}
