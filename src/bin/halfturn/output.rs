//! Results go to standard output, all else to standard error, and users' text stays text.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

pub type Out = BufWriter<StdoutLock<'static>>;

pub fn stdout() -> Out {
    // Smaller than most blocks of labels, which then pass through uncopied.
    BufWriter::with_capacity(8 * 1024, io::stdout().lock())
}

/// Text without the characters that a terminal would obey: controls, and those
/// that reverse the direction of the line.
pub fn escaped(text: &str) -> Cow<'_, str> {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(obeyed) {
        return text.into();
    }
    let show = |c: char| if obeyed(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}

/// Writes labels one a line: exact for a program, escaped for a terminal.
pub struct LabelLines {
    pub terminal: bool,
}

impl LabelLines {
    pub fn new() -> LabelLines {
        LabelLines { terminal: io::stdout().is_terminal() }
    }

    pub fn write(&self, out: &mut impl Write, label: &str) -> io::Result<()> {
        writeln!(out, "{}", if self.terminal { escaped(label) } else { label.into() })
    }
}

/// Tells the user something. A standard error that is closed is no reason to stop.
pub fn say(message: impl Display) {
    let lines: String =
        message.to_string().split('\n').map(|line| escaped(line).into_owned() + "\n").collect();
    let _ = io::stderr().write_all(lines.as_bytes());
}

pub fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}

/// `1 label`, `2 labels`.
pub fn some(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub fn json_line(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// The answer to the puzzle, in words.
pub fn answer(census: &halfturn::Census) -> String {
    let (cards, labels) = (census.cards(), census.labels());
    match (cards.to_u64(), labels.to_u64()) {
        (_, Some(0)) => "0 cards: the set has no labels".to_owned(),
        (_, Some(1)) => "1 card shows the 1 label".to_owned(),
        (Some(1), _) => format!("1 card shows all {labels} labels"),
        _ => format!("{cards} cards show all {labels} labels"),
    }
}

/// The line with which every report for people names its table.
pub fn glyphs(turn: &halfturn::Turn) -> String {
    format!("glyphs: {}", escaped(&turn.to_string()))
}

/// `text` with its middle left out, if it has more than `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let (len, end) = (text.chars().count(), most.saturating_sub(1) / 2);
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

/// Rows of equally many cells, as lines in which the columns line up.
pub fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.first().map_or(0, Vec::len);
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..columns).map(width));
    let line = |row: &Vec<String>| {
        String::from_iter(row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}   ")))
    };
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}
