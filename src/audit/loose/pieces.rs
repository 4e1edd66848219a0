//! The pieces of a text: what lies between its spaces and punctuation.

use std::borrow::Cow;
use std::ops::Range;

use crate::table::{is_digits, is_rewritten_number};

/// The most words in a label that stands within a longer text: `2024-B-07` has three.
const MOST_WORDS: usize = 6;

/// Where each word stands. Chinese puts no space before a remark, so a word also ends where such a script begins.
fn words(text: &str) -> Vec<Range<usize>> {
    let is_caseless = |c: char| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase();
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut last = None;
    for (at, c) in text.char_indices() {
        let script = c.is_alphanumeric().then(|| is_caseless(c));
        match words.last_mut() {
            _ if script.is_none() => {}
            Some(word) if script == last => word.end = at + c.len_utf8(),
            _ => words.push(at..at + c.len_utf8()),
        }
        last = script;
    }
    words
}

/// Each run of neighbouring words, as it stands, and all the words with nothing between them:
/// `1,098` gives `1`, `1,098`, `098` and `1098`.
pub fn pieces(text: &str) -> Vec<Cow<'_, str>> {
    let words = words(text);
    let mut pieces = Vec::new();
    for (nth, first) in words.iter().enumerate() {
        let lasts = words[nth..].iter().take(MOST_WORDS);
        pieces.extend(lasts.map(|last| Cow::from(&text[first.start..last.end])));
    }
    if words.len() > 1 {
        pieces.push(words.iter().map(|word| &text[word.clone()]).collect());
    }
    pieces
}

/// A text less the marks at its ends: `86` for `#86?`.
pub fn core(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// Each run of digits, even within a word.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

/// Whether a cell is a date, a time or a measurement, whose numbers are no labels.
pub fn is_one_value(text: &str) -> bool {
    let start = text.split([' ', 'T']).next().unwrap_or_default();
    let digits = |marks: &[char]| {
        let count = |part: &str| if is_digits(part) { part.len() } else { 0 };
        Vec::from_iter(start.split(marks).map(count))
    };
    // The month may be a word, and three decimals may be thousands.
    matches!(digits(&['-', '/', '.'])[..], [4, 1..=2, 1..=2] | [1..=2, 0..=2, 2 | 4])
        || matches!(digits(&[':', '.', ','])[..], [1..=2, 2, ..] if start.contains(':'))
        || (start == text
            && matches!(digits(&['.'])[..], [whole, decimals] if whole > 0 && !matches!(decimals, 0 | 3)))
}

/// Whether a label's cell is a number that stands for none: `-1` and `-999` mean "no tag", and
/// `7.1E+06` has lost its digits.
pub fn is_no_label(text: &str) -> bool {
    let is_placeholder = |number: &str| number == "1" || number.trim_start_matches('9').is_empty();
    text.strip_prefix('-').is_some_and(is_placeholder)
        || (text.contains('+') && is_rewritten_number(text))
}
