//! What a cell that is not plain text gives as its label, alike in every format.

use crate::table::cell::{is_digits, is_error, is_missing};

/// What parts thousands, in one country or another. A plain space is taken to be the label's own.
const THOUSANDS: [char; 6] = [',', '.', '\'', '’', '\u{a0}', '\u{202f}'];
const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];

/// A formula that has no result. Its text is left out, since shared formulas and `.xls` store none.
pub const UNCALCULATED: &str = "=…";

pub fn boolean(value: bool) -> &'static str {
    if value { "TRUE" } else { "FALSE" }
}

/// An error value. One in a spelling that is not known, such as `Fehler:502`, is marked as a formula.
pub fn error(text: &str) -> String {
    let is_known = is_error(text) || (text.starts_with('#') && is_missing(text));
    if is_known { text.to_owned() } else { format!("={text}") }
}

/// A number with no format, to the 15 digits that a spreadsheet keeps.
pub fn plain(number: f64) -> String {
    if number.abs() >= 1e15 {
        // Its last digits are lost. This spelling has the cell reported as odd.
        return format!("{number:E}").replace('E', "E+");
    }
    if number.fract() == 0.0 {
        return (number as i64).to_string();
    }
    // Rounding is slow, and few numbers are long enough to need it.
    let shortest = number.to_string();
    if shortest.len() <= 16 {
        return shortest;
    }
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// Whether `text` is a number just as [`plain`] writes it. Most are, and need no parsing.
pub fn is_plain(text: &str) -> bool {
    let is_whole = |digits: &str| is_digits(digits) && (digits == "0" || !digits.starts_with('0'));
    text.len() <= 15
        && match text.bytes().position(|byte| byte == b'.') {
            None => is_whole(text),
            Some(point) => {
                is_whole(&text[..point]) && is_digits(&text[point + 1..]) && !text.ends_with('0')
            }
        }
}

/// A number that its format shows as `shown`. Zeros, letters and dashes that the format adds are
/// part of the label. Rounding, thousands separators, currencies, percent and exponents are not.
pub fn formatted(number: f64, shown: &str) -> String {
    let plain = plain(number);
    if shown == plain || !(0.0..1e15).contains(&number) || is_scaled(shown) {
        return plain;
    }
    let shown = shown.trim_matches(|c: char| c.is_whitespace() || CURRENCIES.contains(&c));
    let whole = plain.split_once('.').map_or(&*plain, |(whole, _)| whole);
    // Below 1, as in `0.000`, three zeros are decimals.
    let shown = if whole == "0" { shown.to_owned() } else { without_thousands(shown, whole) };
    if whole != plain {
        let shown = shown.replace(&plain.replace('.', ","), &plain);
        return if shown.contains(&plain) { shown } else { plain };
    }
    match shown.split_once(['.', ',']) {
        // `unwrapped` would leave `86.000`, which it can't tell from a thousand.
        Some((digits, zeros)) if is_padded(digits, whole) && zeros.bytes().all(|b| b == b'0') => {
            digits.to_owned()
        }
        _ if shown.replace(|c: char| !c.is_ascii_digit(), "").contains(whole) => shown,
        _ => plain,
    }
}

/// Whether `shown` is a percentage or has an exponent.
fn is_scaled(shown: &str) -> bool {
    let is_exponent = |three: &[u8]| matches!(three, [b'0'..=b'9', b'E' | b'e', b'+' | b'-']);
    shown.contains('%') || shown.as_bytes().windows(3).any(is_exponent)
}

fn is_padded(digits: &str, whole: &str) -> bool {
    is_digits(digits) && digits.trim_start_matches('0') == whole.trim_start_matches('0')
}

/// `shown` less the separators that part `whole` into thousands: `N1,086.0` gives `N1086.0`.
fn without_thousands(shown: &str, whole: &str) -> String {
    let (higher, last_three) = whole.split_at(whole.len().saturating_sub(3));
    for separator in THOUSANDS.into_iter().filter(|&separator| shown.contains(separator)) {
        let Some((before, after)) = shown.rsplit_once(&format!("{separator}{last_three:0>3}"))
        else {
            continue;
        };
        let lead = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == separator);
        let groups = &before[lead.len()..];
        let digits = groups.replace(separator, "");
        if is_padded(&digits, higher) && !after.starts_with(|c: char| c.is_ascii_digit()) {
            // In `No.1.086` the first point is the prefix's.
            let prefix = &before[..before.len() - groups.trim_start_matches(separator).len()];
            return format!("{prefix}{digits}{last_three:0>3}{after}");
        }
    }
    shown.to_owned()
}

#[cfg(test)]
mod tests {
    use super::{formatted, is_plain, plain};

    #[test]
    fn a_plain_number_is_written_as_it_was() {
        for text in ["0", "86", "0.5", "21.05", "0.0000000000001", "999999999999999"] {
            assert!(is_plain(text) && plain(text.parse().unwrap()) == text, "{text}");
        }
        for text in ["", "086", "86.0", "86.", ".5", "1.2.3", "1E3", "1000000000000000"] {
            assert!(!is_plain(text), "{text}");
        }
    }

    #[test]
    fn a_format_counts_only_if_it_adds() {
        for shown in ["001086", "No. 1086", "24-1086", "001 086", "10/86", "10.86", "N1086.0"] {
            assert_eq!(formatted(1086.0, shown), shown);
        }
        for shown in ["1,086", "1.086,00 €", "1086.", "1086.000", "1.09E+03", "108600%", "###", "1"]
        {
            assert_eq!(formatted(1086.0, shown), "1086");
        }
        assert_eq!(formatted(1086.0, "No.1.086"), "No.1086");
        assert_eq!(formatted(1_234_086.0, "12,34,086"), "1234086");
        assert_eq!(formatted(86.0, "0086.000"), "0086");
        assert_eq!(formatted(0.0, "0.000"), "0");
        assert_eq!(formatted(86.5, "0087"), "86.5");
        assert_eq!(formatted(86.5, "0086,5"), "0086.5");
        assert_eq!(formatted(85.99999999999999, "0086"), "0086");
        assert_eq!(formatted(1.2e15, "1200000000000000"), "1.2E+15");
    }
}
