//! What two spellings of one label share: `a86`, `A-086` and `Ａ８６` are all `A86`.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::trie::Trie;
use crate::LabelSet;
use crate::audit::loose::odd::as_latin;
use crate::automaton::State;

/// It stands for any marks between two numbers, so that `1-23` is not `12-3`.
const BETWEEN_NUMBERS: char = '-';

/// The most spellings of one text that are sought, and the most of a set's marks that are tried.
const MOST: usize = 64;
const MOST_STEPS: usize = 100_000;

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

/// Finds the labels of a set that have the same key as a text.
pub struct Respeller<'a> {
    set: &'a LabelSet,
    marks: Vec<char>,
}

/// One search: the label so far, and those that were found.
struct Respelling<'a> {
    marks: &'a [char],
    label: String,
    found: Vec<String>,
    /// A set in which marks may stand anywhere has no end of ways to fail.
    steps_left: usize,
}

impl<'a> Respeller<'a> {
    pub fn new(set: &'a LabelSet) -> Respeller<'a> {
        let marks = set.glyphs().into_iter().filter(|c| !c.is_alphanumeric());
        Respeller { set, marks: marks.take(MOST).collect() }
    }

    /// A label with other marks is taken only if none differs in case and zeros alone.
    pub fn spellings(&self, text: &str) -> Vec<String> {
        let (key, text) = (key(text), narrow(text));
        let own = Vec::from_iter(self.marks.iter().copied().filter(|&mark| text.contains(mark)));
        let with = |marks: &[char]| {
            let mut search = Respelling {
                marks,
                label: String::new(),
                found: Vec::new(),
                steps_left: MOST_STEPS,
            };
            let lengths = self.set.lengths().filter(|&length| length >= key.chars().count());
            for root in lengths.filter_map(|length| self.set.root(length)) {
                search.go_on(self.set, root, &key, true);
            }
            search.found
        };
        let mut found = with(&own);
        if found.is_empty() && own.len() < self.marks.len() {
            found = with(&self.marks);
        }
        found.extend(
            [text.to_uppercase(), text.to_lowercase()]
                .into_iter()
                .filter(|it| self.set.contains(it)),
        );
        found.sort_unstable();
        found.dedup();
        found
    }
}

impl Respelling<'_> {
    /// `may_pad` is whether the number under way has only zeros so far.
    fn go_on(&mut self, set: &LabelSet, state: State, rest: &str, may_pad: bool) {
        if self.found.len() == MOST || self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        if state == State::END && rest.is_empty() {
            self.found.push(self.label.clone());
        }
        let next = rest.chars().next();
        let after = &rest[next.map_or(0, char::len_utf8)..];
        // A mark may stand anywhere but within a number, and two in a row are enough.
        let is_in_number =
            ends_in_digit(&self.label) && rest.starts_with(|c: char| c.is_ascii_digit());
        let may_mark = !is_in_number
            && self.label.chars().rev().take_while(|c| !c.is_alphanumeric()).count() < 2;
        let marks = self.marks;
        let mut step = |c: char, rest: &str, may_pad: bool| {
            if let Some(state) = set.follow(state, &[c]) {
                self.label.push(c);
                self.go_on(set, state, rest, may_pad);
                self.label.pop();
            }
        };
        let is_digit = next.is_some_and(|c| c.is_ascii_digit());
        if next == Some(BETWEEN_NUMBERS) {
            return marks.iter().for_each(|&mark| step(mark, after, true));
        }
        let lower = next.and_then(|c| c.to_lowercase().next().filter(|&lower| lower != c));
        next.into_iter().chain(lower).for_each(|c| step(c, after, !is_digit));
        if may_pad && is_digit {
            step('0', rest, true);
        }
        if may_mark {
            marks.iter().for_each(|&mark| step(mark, rest, true));
        }
    }
}
