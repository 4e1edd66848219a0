//! What a spreadsheet does to a cell that it takes for a number or a date.

use std::borrow::Cow;

use crate::audit::when::{DateOrder, Kind, Moment};
use crate::number_format::plain;
use crate::table::{is_decimal, is_digits};

/// The number of digits of a number that a spreadsheet keeps.
const KEPT_DIGITS: usize = 15;

/// The number that a spreadsheet makes of a label: 86 of `0086`, 3.1 of `3.10` and 139400 of `1394E2`.
/// Any other label stays as it is.
pub fn number_of(label: &str) -> Cow<'_, str> {
    if let Some(number) = scientific(label) {
        return plain(number).into();
    }
    let number = unpadded(label);
    if number.len() > KEPT_DIGITS && is_digits(number) {
        // Excel cuts such a number short and LibreOffice rounds it, so its last kept digit may differ.
        return format!("{:0<width$}", &number[..KEPT_DIGITS - 1], width = number.len()).into();
    }
    number.into()
}

/// Whether `text` is spelled as a spreadsheet would save it, so that it may have been another label.
pub fn may_be_retyped(text: &str) -> bool {
    is_number(text)
        && unpadded(text) == text
        && text.bytes().skip(KEPT_DIGITS).all(|digit| digit == b'0')
}

/// Whether it may also have lost its last digits, which nothing can bring back.
pub fn may_be_cut_short(text: &str) -> bool {
    text.len() > KEPT_DIGITS && is_digits(text) && may_be_retyped(text)
}

/// A number without the zeros that a spreadsheet drops, or any other label as it is.
pub fn unpadded(label: &str) -> &str {
    if !(label.starts_with('0') || label.ends_with('0')) || !is_number(label) {
        return label;
    }
    let point = label.find(['.', ',']).unwrap_or(label.len());
    let start = label[..point].find(|digit| digit != '0').unwrap_or(point - 1);
    let decimals = label[point..].trim_end_matches('0').trim_end_matches(['.', ',']);
    &label[start..point + decimals.len()]
}

/// `text`, with an apostrophe if a spreadsheet would do more to it than drop its leading zeros.
pub fn protected(text: &str) -> String {
    let unsigned = text.trim_start_matches(['-', '+', '$', '€', '£', '¥']);
    let digits = unsigned.bytes().filter(u8::is_ascii_digit).count();
    let is_retyped = if is_digits(text) {
        // From twelve digits on, Excel shows an exponent, and saves what it shows.
        digits >= 12
    } else if is_number(unsigned) {
        digits >= 12 || text.ends_with('0') || text.starts_with('+') || unsigned.contains(',')
    } else {
        scientific(unsigned).is_some()
            || unsigned.strip_suffix('%').is_some_and(|it| is_number(it.trim_end()))
            || is_unsafe_date(text)
    };
    if is_retyped { format!("'{text}") } else { text.to_owned() }
}

/// Whether a spreadsheet may make another date of `text`, as it does of `3/4/2024`, `5/13` or `Jul-24`.
fn is_unsafe_date(text: &str) -> bool {
    let dates = [DateOrder::Dmy, DateOrder::Mdy].map(|order| Moment::parse(text, order));
    let dates =
        Vec::from_iter(dates.iter().flatten().filter(|it| it.kind <= Kind::DateWithoutYear));
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let is_partial = |date: &&Moment| date.kind == Kind::DateWithoutYear || numbers == 1;
    // Even `3-45` is a date to Excel: March 1945.
    let is_two_numbers =
        text.split_once(['/', '-']).is_some_and(|(a, b)| is_digits(a) && is_digits(b));
    // It saves the time `40:05` as `40:05:00`.
    let is_time = text.contains(':') && text.split([':', '.']).all(is_digits);
    is_time || is_two_numbers || dates.first() != dates.last() || dates.iter().any(is_partial)
}

fn is_number(text: &str) -> bool {
    is_digits(text) || is_decimal(text)
}

fn scientific(text: &str) -> Option<f64> {
    let (number, _) = text.split_once(['E', 'e'])?;
    text.parse().ok().filter(|value: &f64| is_number(number) && value.is_finite())
}
