//! What is said around the pictures.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::why::Products;
use super::{GLYPHS_SHOWN, Side, Sides, Story};
use crate::Count;
use crate::words::{self, escaped, shortened, some};

pub const BAG_CAPTION: &str =
    "The first cards that take two labels; those before and between take one.";

pub const BAG_COLUMNS: [&str; 4] = ["card", name(Side::A), name(Side::B), "labels left"];

/// The words of one of the four pictures.
pub struct Part {
    pub heading: String,
    /// What is said under it.
    pub notes: Vec<String>,
}

/// A line of the working that arrives at the number of pairs.
pub struct Line {
    pub sign: &'static str,
    pub figure: String,
    pub meaning: String,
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

pub fn parts(story: &Story) -> [Part; 4] {
    [number_mapping(story), position_mapping(story), bag(story), why(story)]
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
    Part { heading: "1. Number mapping: what each glyph becomes".into(), notes }
}

fn position_mapping(story: &Story) -> Part {
    let note = match &story.example {
        Some(Sides { a, b }) => format!("Turned half way round, {} reads {}.", brief(a), brief(b)),
        None => "No label of this set has a reading when turned.".to_owned(),
    };
    Part { heading: "2. Position mapping: the order reverses".into(), notes: vec![note] }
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
        heading: "3. The bag: a card for the lowest label left takes out both its sides".into(),
        notes: vec![note],
    }
}

fn why(story: &Story) -> Part {
    let note = |products: &Products| {
        format!(
            "Each of the {} positions has {}: the glyphs that turn. In a label \
             that turns into itself, one half fixes the other{}.",
            products.positions,
            some(products.glyphs, "choice"),
            if products.positions % 2 == 1 { ", and the middle glyph must stay" } else { "" }
        )
    };
    Part {
        heading: format!("4. The count: why {}?", figure(&story.cards)),
        notes: story.why.products.iter().map(note).collect(),
    }
}

pub fn working(story: &Story) -> [Line; 5] {
    let why = &story.why;
    let mut within = "labels that turn into a label of the bag".to_owned();
    let mut same = "those that turn into themselves".to_owned();
    if let Some(products) = &why.products {
        within += &format!(": {}", products.within);
        same += &format!(": {}", products.same);
    }
    let pairs = match story.pairs.to_u64() {
        Some(1) => "pair, which saves a card",
        _ => "pairs, each of which saves a card",
    };
    let line = |sign: &'static str, count: &Count, meaning: &str| Line {
        sign,
        figure: figure(count),
        meaning: meaning.to_owned(),
    };
    [
        line("", &why.within, &within),
        line("−", &why.same, &same),
        line("=", &why.paired, "those that turn into another"),
        line("÷", &Count::from(2), "labels to a pair"),
        line("=", &story.pairs, pairs),
    ]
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
