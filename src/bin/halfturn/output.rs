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
