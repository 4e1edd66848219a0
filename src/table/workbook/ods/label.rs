//! The label of a number in an `.ods`, which stores what a cell shows but keeps its format apart.

use crate::number_format::{CURRENCIES, plain};
use crate::table::cell::is_digits;

/// The thousands separators of various countries. A plain space is taken to be part of the label.
pub const THOUSANDS: [char; 6] = [',', '.', '\'', '’', '\u{a0}', '\u{202f}'];

/// A number that its format shows as `shown`. Zeros, letters and dashes that the format adds are
/// part of the label. Rounding, thousands separators, currencies, percent and exponents are not.
/// `literals` are the characters that one of the file's formats puts among digits.
pub fn formatted(number: f64, shown: &str, literals: &str) -> String {
    let plain = plain(number);
    if shown == plain || !(0.0..1e15).contains(&number) || is_scaled(number, shown) {
        return plain;
    }
    let shown = shown.trim_matches(|c: char| c.is_whitespace() || CURRENCIES.contains(&c));
    let whole = plain.split_once('.').map_or(&*plain, |(whole, _)| whole);
    // Below 1, as in `0.000`, three zeros are decimals.
    let shown =
        if whole == "0" { shown.to_owned() } else { without_thousands(shown, whole, literals) };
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

/// Whether `shown` is the number as a percentage or with an exponent, and not a label such as `2E-086`.
fn is_scaled(number: f64, shown: &str) -> bool {
    let value = shown.replace(',', ".").parse::<f64>().ok();
    shown.contains('%')
        || (shown.contains(['E', 'e'])
            && value.is_some_and(|it| (it - number).abs() <= number / 2.0))
}

fn is_padded(digits: &str, whole: &str) -> bool {
    is_digits(digits) && digits.trim_start_matches('0') == whole.trim_start_matches('0')
}

/// `shown` less the separators that part `whole` into thousands: `N1,086.0` gives `N1086.0`.
fn without_thousands(shown: &str, whole: &str, literals: &str) -> String {
    let (higher, last_three) = whole.split_at(whole.len().saturating_sub(3));
    for separator in
        THOUSANDS.into_iter().filter(|&it| shown.contains(it) && !literals.contains(it))
    {
        let Some((before, after)) = shown.rsplit_once(&format!("{separator}{last_three:0>3}"))
        else {
            continue;
        };
        let lead = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == separator);
        let groups = &before[lead.len()..];
        let digits = groups.replace(separator, "");
        let is_grouped = groups.split(separator).all(|group| group.len() <= 3);
        if is_grouped
            && is_padded(&digits, higher)
            && !after.starts_with(|c: char| c.is_ascii_digit())
        {
            // In `No.1.086` the first point is the prefix's.
            let prefix = &before[..before.len() - groups.trim_start_matches(separator).len()];
            return format!("{prefix}{digits}{last_three:0>3}{after}");
        }
    }
    shown.to_owned()
}

#[cfg(test)]
mod tests {
    fn formatted(number: f64, shown: &str) -> String {
        super::formatted(number, shown, "")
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
        assert_eq!(formatted(86.0, "2E-086"), "2E-086");
        assert_eq!(formatted(2_024_086.0, "2024.086"), "2024.086");
        assert_eq!(super::formatted(24_086.0, "24.086", "."), "24.086");
        assert_eq!(formatted(0.0, "0.000"), "0");
        assert_eq!(formatted(86.5, "0087"), "86.5");
        assert_eq!(formatted(86.5, "0086,5"), "0086.5");
        assert_eq!(formatted(85.99999999999999, "0086"), "0086");
        assert_eq!(formatted(1.2e15, "1200000000000000"), "1.2E+15");
    }
}
