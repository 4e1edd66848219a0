//! IDs such as `LAB.X1.R1806`, of which only the end is on the tag.

use crate::table::Cells;
use crate::{Message, Turn, msg};

/// Suggests `extract`, if no label turns because all start with the same letters and separators.
pub fn warning(cells: &Cells, turn: &Turn) -> Option<Message> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut labels = cells.labels();
    let first = labels.next()?;
    let shared = labels.clone().fold(first, |start, label| {
        let same = start.chars().zip(label.chars()).take_while(|(a, b)| a == b);
        &start[..same.map(|(c, _)| c.len_utf8()).sum()]
    });
    let start = shared.trim_end_matches(is_digit);
    let is_a_name = start.chars().filter(|c| c.is_alphabetic()).count() >= 2
        && start.contains(|c: char| !c.is_alphanumeric());
    if !is_a_name || turn.label(start).is_some() || labels.all(|label| label == first) {
        return None;
    }
    let pattern = match cells.labels().all(|label| label.ends_with(is_digit)) {
        true => r"\d+$".to_owned(),
        false => format!("{}(.+)", regex_syntax::escape(start)),
    };
    Some(msg!("shared-start", start, pattern))
}
