//! What is said around the pictures.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{GLYPHS_SHOWN, Side, Sides, Story};
use crate::Count;
use crate::words::{self, escaped, shortened, some};

pub const BAG_CAPTION: &str =
    "The first cards that take two labels; those before and between take one.";

pub const BAG_COLUMNS: [&str; 4] = ["card", name(Side::A), name(Side::B), "labels left"];

/// The words of one of the three pictures.
pub struct Part {
    pub heading: &'static str,
    /// What is said under it.
    pub notes: Vec<String>,
}

pub const fn name(side: Side) -> &'static str {
    match side {
        Side::A => "side A",
        Side::B => "side B",
    }
}

pub fn question(story: &Story) -> String {
    format!(
        "A bag holds {}. A card shows one label on side A and, turned half way round, may show \
         another on side B. How few cards show them all?",
        some(figure(&story.labels), "label")
    )
}

pub fn parts(story: &Story) -> [Part; 3] {
    [number_mapping(story), position_mapping(story), bag(story)]
}

fn number_mapping(story: &Story) -> Part {
    let mut notes = Vec::new();
    if let more @ 1.. = story.mappings.len().saturating_sub(GLYPHS_SHOWN) {
        notes.push(format!("and {more} more"));
    }
    let unreadable = &story.unreadable_glyphs;
    if !unreadable.is_empty() {
        let shown = Vec::from_iter(unreadable.iter().take(GLYPHS_SHOWN).map(char::to_string));
        let mut note = format!("No reading when turned: {}", escaped(&shown.join(" ")));
        if unreadable.len() > shown.len() {
            note += &format!(" and {} more", unreadable.len() - shown.len());
        }
        notes.push(note);
    }
    Part { heading: "1. Number mapping: what each glyph becomes", notes }
}

fn position_mapping(story: &Story) -> Part {
    let note = match &story.example {
        Some(Sides { a, b }) => format!("Turned half way round, {} reads {}.", brief(a), brief(b)),
        None => "No label of this set has a reading when turned.".to_owned(),
    };
    Part { heading: "2. Position mapping: the order reverses", notes: vec![note] }
}

fn bag(story: &Story) -> Part {
    let note = match story.pairs.to_u64() {
        Some(0) => "This set has no pair: no label turns into another, so each needs its own card."
            .to_owned(),
        _ => format!(
            "Cards that take two labels: {} in all. Any other takes one.",
            figure(&story.pairs)
        ),
    };
    Part {
        heading: "3. The bag: a card for the lowest label left takes out both its sides",
        notes: vec![note],
    }
}

pub fn sum(story: &Story) -> String {
    let labels = some(&story.labels, "label");
    format!("{labels} − {} = {}", some(&story.pairs, "pair"), some(&story.cards, "card"))
}

pub fn answer(story: &Story) -> String {
    words::answer(&story.cards, &story.labels)
}

/// A label, short enough for a table.
pub fn brief(label: &str) -> String {
    escaped(&shortened(label, 15)).into_owned()
}

/// A count, short enough for a table. The sum gives the whole figures.
pub fn figure(count: &Count) -> String {
    shortened(&count.to_string(), 15)
}

/// Words as lines of at most `width` columns. A longer word is cut.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        let mut line = lines.pop().unwrap_or_default();
        if !line.is_empty() && line.width() + word.width() >= width {
            lines.push(std::mem::take(&mut line));
        }
        line.extend((!line.is_empty()).then_some(' '));
        for c in word.chars() {
            if line.width() + c.width().unwrap_or(0) > width {
                lines.push(std::mem::take(&mut line));
            }
            line.push(c);
        }
        lines.push(line);
    }
    lines
}
