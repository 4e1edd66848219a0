//! What two spellings of one label share: `a86`, `A-086` and `Ａ８６` are all `A86`.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::odd::as_latin;
use super::trie::Trie;
use crate::LabelSet;

/// It stands for any marks between two numbers, so that `1-23` is not `12-3`.
const BETWEEN_NUMBERS: char = '-';

/// The most steps that are taken in search of one text's spellings of one length.
const MOST_STEPS: usize = 10_000;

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
        let number = &key[key.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        if number == "0" && c.is_ascii_digit() {
            key.pop();
        }
        key.push(c);
    }
    key.into()
}

/// Finds the labels of a set that have the same key as a text.
pub struct Respeller<'a> {
    set: &'a LabelSet,
    /// What a label may have that its key lacks: a zero, and the set's marks.
    extras: Vec<char>,
}

impl<'a> Respeller<'a> {
    pub fn new(set: &'a LabelSet) -> Respeller<'a> {
        let marks = set.glyphs().into_iter().filter(|c| !c.is_alphanumeric());
        Respeller { set, extras: marks.chain(['0']).take(64).collect() }
    }

    pub fn spellings(&self, text: &str) -> Vec<String> {
        let wanted = key(text);
        let glyphs = wanted.replace(BETWEEN_NUMBERS, "");
        let mut found = Vec::new();
        for length in self.set.lengths().filter(|&length| length >= glyphs.chars().count()) {
            let root = self.set.root(length).map(|root| (root, String::new(), &*glyphs, length));
            let mut paths = Vec::from_iter(root);
            for _ in 0..MOST_STEPS {
                let Some((node, label, rest, left)) = paths.pop() else { break };
                if left == 0 && key(&label) == wanted {
                    found.push(label.clone());
                }
                let next = rest.chars().next();
                let after = &rest[next.map_or(0, char::len_utf8)..];
                let lower = next.and_then(|c| c.to_lowercase().next().filter(|&lower| lower != c));
                let own = next.into_iter().chain(lower).map(|c| (c, after));
                // A zero is spare only where a number starts, and there is room for it.
                let number = &label[label.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
                let may_pad = number.bytes().all(|digit| digit == b'0')
                    && next.is_some_and(|c| c.is_ascii_digit());
                let extras = self
                    .extras
                    .iter()
                    .filter(|&&c| left > rest.chars().count() && (c != '0' || may_pad));
                for (c, rest) in own.chain(extras.map(|&c| (c, rest))) {
                    let step = self.set.follow(node, &[c]);
                    paths.extend(step.map(|node| (node, format!("{label}{c}"), rest, left - 1)));
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
