//! What one cell holds.

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Marks of width and direction, which come along when a label is pasted.
const INVISIBLE: [std::ops::RangeInclusive<char>; 4] = [
    '\u{200b}'..='\u{200f}',
    '\u{202a}'..='\u{202e}',
    '\u{2060}'..='\u{2069}',
    '\u{feff}'..='\u{feff}',
];

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || INVISIBLE.iter().any(|run| run.contains(&c)))
}

/// A cell less its outer spaces, and less what exporters wrap around an ID:
/// `86.0`, `'0086`, `="0086"`.
pub fn unwrapped(cell: &str) -> &str {
    if is_digits(cell) {
        return cell;
    }
    let cell = trimmed(cell);
    let within = |open: &str, close: &str| cell.strip_prefix(open)?.strip_suffix(close);
    let wrappers = [("=\"", "\""), ("\"", "\""), ("'", "'"), ("'", "")];
    if let Some(inner) = wrappers.iter().find_map(|(open, close)| within(open, close)) {
        return trimmed(inner);
    }
    match cell.split_once(['.', ',']) {
        // Three zeros may be thousands, so `1.000` stays as it stands.
        Some((whole, zeros))
            if is_digits(whole)
                && !matches!(zeros.len(), 0 | 3)
                && zeros.bytes().all(|b| b == b'0') =>
        {
            whole
        }
        _ => cell,
    }
}

pub fn is_missing(cell: &str) -> bool {
    ["", "NA", "N/A", "#N/A"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_total(cell: &str) -> bool {
    ["Total", "Totals", "Total:", "Grand total", "Sum"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a cell is digits, or a number as a spreadsheet may have rewritten it.
pub fn is_numeric(cell: &str) -> bool {
    let number =
        cell.split_once("E+").or_else(|| cell.split_once("e+")).map_or(cell, |(number, _)| number);
    number.split([',', '.', ' ']).all(is_digits)
}

/// Whether a cell is a formula or its error, such as `#REF!`.
pub fn is_error(cell: &str) -> bool {
    cell.starts_with('=') || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

/// Whether a cell is odd in any column: an error, cells that were not split, or
/// digits that no table turns, such as full-width ones.
pub fn is_suspect(cell: &str) -> bool {
    is_error(cell)
        || cell.split_once(' ').is_some_and(|(first, _)| is_digits(first))
        || cell
            .bytes()
            .any(|byte| byte.is_ascii_control() || super::text::DELIMITERS.contains(&byte))
        || (!cell.is_ascii() && cell.chars().all(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::unwrapped;

    #[test]
    fn wrappers_go_and_the_rest_stays() {
        for cell in [
            "0086",
            " 0086\u{a0}",
            "0086.0",
            "0086,00",
            "'0086",
            "'0086'",
            "=\"0086\"",
            " \"0086\"",
        ] {
            assert_eq!(unwrapped(cell), "0086");
        }
        for cell in ["1.000", "1,098", "86.", "86.5", "A.0", "\"", "=86"] {
            assert_eq!(unwrapped(cell), cell);
        }
    }
}
