//! What one cell holds.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Whether a text is one or more of the digits 0 to 9.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn has_digit(text: &str) -> bool {
    text.chars().any(char::is_numeric)
}

/// Whether a cell is digits on both sides of a point or comma.
pub fn is_decimal(text: &str) -> bool {
    text.split_once(['.', ',']).is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest))
}

pub fn is_year(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1', b'9', _, _] | [b'2', b'0', _, _]) && is_digits(text)
}

/// Controls, and the marks of width, direction and hyphenation that come along when a label is pasted.
fn is_invisible(c: char) -> bool {
    // The escape character is kept, because the rest of its sequence is visible. The cell is then reported as odd.
    (c.is_ascii_control() && !c.is_whitespace() && c != '\u{1b}')
        || matches!(
            c,
            '\u{ad}'
                | '\u{34f}'
                | '\u{61c}'
                | '\u{180b}'..='\u{180f}'
                | '\u{200b}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}'
                | '\u{e0000}'..='\u{e0fff}'
        )
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// A cell less its outer spaces, and less what exporters wrap around an ID:
/// `86.0`, `'0086`, `="0086"`.
pub fn unwrapped(cell: &str) -> &str {
    if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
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

/// A cell as the eye sees it: unwrapped, with no invisible character, and with its accents composed.
pub fn cleaned(cell: &str) -> Cow<'_, str> {
    if cell.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return unwrapped(cell).into();
    }
    unwrapped(&visible(cell)).to_owned().into()
}

/// Text with no invisible character, and with its accents composed.
pub fn visible(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).nfc().collect()
}

/// A name in a standard form, so that letter case, width and the spaces between words make no difference.
pub fn folded(name: &str) -> String {
    let name = String::from_iter(cleaned(name).nfkc());
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}

/// Whether `cell` is the header `name`. This runs for every cell, so it ignores letter case only in ASCII.
#[inline]
pub fn is_name(cell: &str, name: &str) -> bool {
    // No wrapper starts with a letter or a digit, so most cells are settled by their first byte.
    let starts_otherwise = match (cell.as_bytes(), name.as_bytes()) {
        ([first, ..], [initial, ..]) => {
            first.is_ascii_alphanumeric() && !first.eq_ignore_ascii_case(initial)
        }
        _ => false,
    };
    cell.len() >= name.len() && !starts_otherwise && unwrapped(cell).eq_ignore_ascii_case(name)
}

pub fn is_missing(cell: &str) -> bool {
    ["", "NA", "N/A", "#N/A"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a cell says "the same as above".
pub fn is_ditto(cell: &str) -> bool {
    matches!(cell, "\"" | "''" | "“" | "”" | "„" | "″" | "〃")
}

pub fn is_total(cell: &str) -> bool {
    ["Total", "Totals", "Total:", "Grand total", "Sum"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a cell is a number as a spreadsheet rewrites it: `1,098` or `1.2E+15`.
pub fn is_rewritten_number(cell: &str) -> bool {
    if let Some((number, exponent)) = cell.split_once("E+").or_else(|| cell.split_once("e+")) {
        return is_digits(exponent) && number.split([',', '.']).all(is_digits);
    }
    let mut groups = cell.split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}']);
    let starts_so = groups.next().is_some_and(|first| is_digits(first) && first.len() < cell.len());
    starts_so && groups.all(|group| is_digits(group) && group.len() == 3)
}

/// Whether a cell is a formula that was never calculated. `=====` is not: it is a line that someone typed.
pub fn is_formula(cell: &str) -> bool {
    cell.starts_with('=') && !cell.starts_with("==")
}

/// Whether a spreadsheet shows the cell in place of a value: `#REF!`, `Err:502`,
/// or the `###` of a narrow column. The names differ from language to language.
pub fn is_error(cell: &str) -> bool {
    let Some(name) = cell.strip_prefix('#') else {
        return cell.strip_prefix("Err:").is_some_and(is_digits);
    };
    let is_named = name.starts_with(|c: char| c.is_alphabetic() || matches!(c, '¡' | '¿'));
    (is_named && name.ends_with(['!', '?']))
        || name == "GETTING_DATA"
        || (!name.is_empty() && name.bytes().all(|byte| byte == b'#'))
}

#[cfg(test)]
mod tests {
    use super::cleaned;

    #[test]
    fn wrappers_go_and_the_rest_stays() {
        let wrapped = ["0086.0", "0086,00", "'0086", "'0086'", "=\"0086\"", " \"0086\""];
        let unseen = [" 0086\u{a0}", "00\u{200b}86", "0\u{ad}086.0", "0086\u{1a}"];
        for cell in wrapped.into_iter().chain(unseen) {
            assert_eq!(cleaned(cell), "0086");
        }
        for cell in ["1.000", "1,098", "86.", "86.5", "A.0", "\"", "=86", "8 6"] {
            assert_eq!(cleaned(cell), cell);
        }
    }
}
