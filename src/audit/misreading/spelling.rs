//! What two spellings of one label share: `a86`, `A-086` and `Ａ８６` are all `A86`.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::respelling::Respelling;
use crate::LabelSet;

/// It stands for any marks between two numbers, so that `1-23` is not `12-3`.
const BETWEEN_NUMBERS: char = '-';

/// The most separators that are tried. A pattern may allow any character at all.
const MOST_SEPARATORS: usize = 32;

/// The Cyrillic and Greek letters that look like Latin ones, and those Latin letters.
const LOOK_ALIKES: &str = "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον";
const LATIN: &str = "ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXov";

/// The Latin letter that `c` passes for, or else `c`.
pub fn as_latin(c: char) -> char {
    let mut pairs = LOOK_ALIKES.chars().zip(LATIN.chars());
    if c.is_ascii() { c } else { pairs.find(|pair| pair.0 == c).map_or(c, |pair| pair.1) }
}

/// A text with its full-width characters in the usual width.
pub fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { String::from_iter(text.nfkc()).into() }
}

/// A text's letters and digits, in the usual width and in Latin letters where they pass for those.
pub fn unmarked(text: &str) -> String {
    let mut unmarked = String::new();
    let mut follows_mark = false;
    for c in narrow(text).chars().map(as_latin) {
        if c.is_alphanumeric() {
            let parts_numbers =
                follows_mark && c.is_numeric() && unmarked.ends_with(char::is_numeric);
            unmarked.extend(parts_numbers.then_some(BETWEEN_NUMBERS).into_iter().chain([c]));
        }
        follows_mark = !c.is_alphanumeric();
    }
    unmarked
}

/// The same in capitals, and with no zero at the start of a number.
pub fn key(text: &str) -> Cow<'_, str> {
    if !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.into();
    }
    let mut key = String::new();
    for c in unmarked(&text.to_uppercase()).chars() {
        if c.is_ascii_digit() && key.strip_suffix('0').is_some_and(|before| !ends_in_digit(before))
        {
            key.pop();
        }
        key.push(c);
    }
    key.into()
}

fn ends_in_digit(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}

/// Those of some labels' glyphs that are neither letters nor digits.
pub fn separators(glyphs: &[char]) -> Vec<char> {
    let separators = glyphs.iter().copied().filter(|it| !it.is_alphanumeric() && !it.is_control());
    separators.take(MOST_SEPARATORS).collect()
}

/// Finds the labels of a set that have the same key as a text.
pub struct Respeller<'a> {
    set: &'a LabelSet,
    lengths: Vec<usize>,
    separators: Vec<char>,
}

impl<'a> Respeller<'a> {
    pub fn new(set: &'a LabelSet) -> Respeller<'a> {
        Respeller { set, lengths: set.lengths().collect(), separators: separators(&set.glyphs()) }
    }

    /// A label with other separators is taken only if none differs in case and zeros alone.
    pub fn spellings(&self, text: &str) -> Vec<String> {
        let (own_key, text) = (key(text), narrow(text));
        let with = |separators: &[char]| {
            let found = Respelling::new(&text, separators, false).among(self.set, &self.lengths, 0);
            let labels = found.into_iter().map(|it| String::from_iter(it.glyphs));
            Vec::from_iter(labels.filter(|label| key(label) == own_key))
        };
        let own = Vec::from_iter(self.separators.iter().copied().filter(|&it| text.contains(it)));
        let mut found = with(&own);
        if found.is_empty() && own.len() < self.separators.len() {
            found = with(&self.separators);
        }
        let in_one_case = [text.to_uppercase(), text.to_lowercase()];
        found.extend(in_one_case.into_iter().filter(|it| self.set.contains(it)));
        found.sort_unstable();
        found.dedup();
        found
    }
}
