//! The labels that one way of misreading would turn into a text: `10?3` for a change at the third glyph.

use hashbrown::HashSet;

use super::shares::{self, AWKWARD, guess};
use super::trie::Trie;
use crate::Turn;

/// A template of many `?` fits more labels than anyone could look at.
pub const MOST_MATCHES: usize = 1000;

/// What a label has at one position.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Is(char),
    /// Any glyph: it was left out, or could not be read.
    Any,
    /// Another glyph than this one, which was written in its place.
    Changed(char),
    /// A glyph that was seen upside down, and guessed to be this one.
    Guessed(char),
}

impl Slot {
    /// The chance of what was written, if the label has `real` here.
    fn chance(self, real: char, turn: &Turn) -> f64 {
        match self {
            Slot::Is(glyph) => f64::from(glyph == real),
            Slot::Any => 1.0,
            Slot::Changed(written) if written == real => 0.0,
            Slot::Changed(written) => stray(written, real),
            Slot::Guessed(written) => guessed(written, real, turn),
        }
    }
}

/// The chance that a wrong or extra glyph, written at or beside `real`, is exactly `written`.
pub fn stray(written: char, real: char) -> f64 {
    let others = match written {
        '0'..='9' => 9.0,
        // The scripts of East Asia have far more characters than an alphabet.
        '\u{2e80}'.. => 1000.0,
        _ => 25.0,
    };
    let is_same_kind = written.is_ascii_digit() == real.is_ascii_digit();
    (if is_same_kind { 1.0 } else { shares::OTHER_KIND }) / others
}

fn guessed(written: char, real: char, turn: &Turn) -> f64 {
    if written == '?' {
        return 1.0;
    }
    let are_digits = written.is_ascii_digit() && real.is_ascii_digit();
    match [written, real].map(|glyph| AWKWARD.contains(&glyph)) {
        _ if turn.glyph(written) == Some(real) => 0.0,
        [true, true] if written == real => guess::ITSELF,
        _ if [real, written] == ['7', '2'] => guess::SEVEN_AS_TWO,
        [true, true] if turn.glyph(real).is_none() => guess::OTHER_AWKWARD,
        [true, true] => guess::DESPITE_TABLE,
        [true, false] | [false, true] if are_digits => guess::WILD,
        _ if turn.glyph(written).is_none() => guess::WILD,
        _ => 0.0,
    }
}

/// Calls `found` with the first [`MOST_MATCHES`] labels that fit `slots`: each one's
/// glyphs, the end of its path, and the chance of what was written. `glyphs` is room to work in.
pub fn matches<T: Trie>(
    slots: &[Slot],
    labels: &T,
    turn: &Turn,
    glyphs: &mut Vec<char>,
    found: impl FnMut(&[char], T::Node, f64),
) {
    let Some(root) = labels.root(slots.len()) else { return };
    glyphs.clear();
    glyphs.extend(slots.iter().map(|slot| if let Slot::Is(glyph) = *slot { glyph } else { '?' }));
    let dead_ends = HashSet::new();
    let mut matcher = Matcher { slots, labels, turn, found, glyphs, matches: 0, dead_ends };
    let open = matcher.next_open(0);
    if let Some(node) = labels.follow(root, &matcher.glyphs[..open]) {
        matcher.fill(node, open, 1.0);
    }
}

struct Matcher<'a, T: Trie, F> {
    slots: &'a [Slot],
    labels: &'a T,
    turn: &'a Turn,
    found: F,
    /// The label, with the open slots as they were last filled.
    glyphs: &'a mut [char],
    matches: usize,
    /// The nodes that are known to lead to no match. In a pattern, all the ways to fill `????????` lead to one node.
    dead_ends: HashSet<T::Node>,
}

impl<T: Trie, F: FnMut(&[char], T::Node, f64)> Matcher<'_, T, F> {
    /// The first slot from `start` on that is no fixed glyph, or else the end.
    fn next_open(&self, start: usize) -> usize {
        start + self.slots[start..].iter().take_while(|it| matches!(it, Slot::Is(_))).count()
    }

    /// Tries each glyph in the slot `open`. The slots before it led to `node`.
    fn fill(&mut self, node: T::Node, open: usize, chance: f64) {
        let Some(&slot) = self.slots.get(open) else {
            self.matches += 1;
            return (self.found)(self.glyphs, node, chance);
        };
        if self.dead_ends.contains(&node) {
            return;
        }
        let (before, next_open) = (self.matches, self.next_open(open + 1));
        for (glyph, next) in self.labels.branches(node) {
            if self.matches == MOST_MATCHES {
                return;
            }
            let Some(next) = self.labels.follow(next, &self.glyphs[open + 1..next_open]) else {
                continue;
            };
            let own = slot.chance(glyph, self.turn);
            if own > 0.0 {
                self.glyphs[open] = glyph;
                self.fill(next, next_open, chance * own);
            }
        }
        if open > self.next_open(0) && self.matches == before {
            self.dead_ends.insert(node);
        }
    }
}
