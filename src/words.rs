//! Text for people, in which users' text stays text.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use crate::{Count, Turn};

/// Whether a terminal would obey `c`: a control, or a mark that reverses the direction of the line.
pub fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text without the characters that a terminal would obey.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(is_obeyed) {
        return text.into();
    }
    let show = |c: char| if is_obeyed(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}

/// `1 label`, `2 labels`.
pub fn some(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// The answer to the puzzle, in words.
pub fn answer(cards: &Count, labels: &Count) -> String {
    match (cards.to_u64(), labels.to_u64()) {
        (_, Some(0)) => "0 cards: the set has no labels".to_owned(),
        (_, Some(1)) => "1 card shows the 1 label".to_owned(),
        (Some(1), _) => format!("1 card shows all {labels} labels"),
        _ => format!("{cards} cards show all {labels} labels"),
    }
}

/// The line with which every report for people names its table.
pub fn glyphs(turn: &Turn) -> String {
    format!("glyphs: {}", escaped(&turn.to_string()))
}

/// `text` with its middle left out, if it has more than `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let len = text.chars().count();
    let end = most.saturating_sub(1) / 2;
    match len > most {
        true => text.chars().take(end).chain(['…']).chain(text.chars().skip(len - end)).collect(),
        false => text.to_owned(),
    }
}

/// A user's text, fit for one line of a message.
pub fn clipped(text: &str) -> String {
    escaped(&shortened(text, 61)).into_owned()
}

/// `'a', 'b', 'c'`, as far as anyone would read.
pub fn quoted_list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut items = items.into_iter().map(|item| format!("'{}'", clipped(item.as_ref())));
    let shown = Vec::from_iter(items.by_ref().take(60)).join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// Rows of equally many cells, as lines in which the columns line up on a terminal.
pub fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    const GAP: usize = 3;
    let columns = rows.first().map_or(0, Vec::len);
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..columns).map(width));
    let padded =
        |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width + GAP - cell.width());
    let line = |row: &Vec<String>| String::from_iter(row.iter().zip(&widths).map(padded));
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// `text` in the middle of `width` columns of a terminal.
pub fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}
