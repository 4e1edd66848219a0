//! Users' text made safe to show, and text set in columns.

use std::borrow::Cow;

/// Whether a terminal would obey `c`: a control, or a mark that reverses the direction of the line.
pub fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text with an escape in place of each character that a terminal would obey.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(is_obeyed) {
        return text.into();
    }
    let show = |c: char| if is_obeyed(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}

/// `text` with `…` for its middle, if it has more than `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let len = text.chars().count();
    let end = most.saturating_sub(1) / 2;
    match len > most {
        true => text.chars().take(end).chain(['…']).chain(text.chars().skip(len - end)).collect(),
        false => text.to_owned(),
    }
}

/// The columns that `text` takes in a terminal. With no features, all that is set in columns is English.
pub fn width(text: &str) -> usize {
    #[cfg(feature = "jobs")]
    return unicode_width::UnicodeWidthStr::width(text);
    #[cfg(not(feature = "jobs"))]
    text.chars().count()
}

/// `text` with each tab replaced by as many spaces as line it up with those of the neighbouring lines.
pub fn aligned(text: &str) -> String {
    let rows = Vec::from_iter(text.split('\n').map(|line| Vec::from_iter(line.split('\t'))));
    let mut lines = Vec::new();
    for table in rows.chunk_by(|above, below| above.len() == below.len()) {
        let widest = |column: usize| table.iter().map(|row| width(row[column])).max().unwrap_or(0);
        let widths = Vec::from_iter((0..table[0].len()).map(widest));
        let padded =
            |(cell, room): (&&str, &usize)| format!("{cell}{}", " ".repeat(room - width(cell)));
        let line = |row: &Vec<&str>| String::from_iter(row.iter().zip(&widths).map(padded));
        lines.extend(table.iter().map(|row| line(row).trim_end_matches(' ').to_owned()));
    }
    lines.join("\n")
}
