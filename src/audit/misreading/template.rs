//! The labels that one way of misreading would turn into a text: `10?3` for a change at the third glyph.

use hashbrown::HashSet;

use super::shares::{self, AWKWARD, guess};
use crate::Turn;
use crate::audit::trie::Trie;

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
            Slot::Changed(written) if written.eq_ignore_ascii_case(&real) => shares::OTHER_CASE,
            Slot::Changed(written) => stray(written, real),
            Slot::Guessed(written) => guessed(written, real, turn),
        }
    }
}

/// The chance that a glyph which strays in, at or beside `real`, is just `written`.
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
/// glyphs, the end of its path, and the chance of what was written.
pub fn matches<T: Trie>(
    slots: &[Slot],
    labels: &T,
    turn: &Turn,
    found: impl FnMut(&[char], T::Node, f64),
) {
    let Some(root) = labels.root(slots.len()) else { return };
    let glyphs = slots.iter().map(|slot| if let Slot::Is(glyph) = *slot { glyph } else { '?' });
    let (glyphs, dead_ends) = (glyphs.collect(), HashSet::new());
    Matcher { slots, labels, turn, found, glyphs, matches: 0, dead_ends }.from(root, 0, 1.0);
}

struct Matcher<'a, T: Trie, F> {
    slots: &'a [Slot],
    labels: &'a T,
    turn: &'a Turn,
    found: F,
    /// The label, with the open slots as they were last filled.
    glyphs: Vec<char>,
    matches: usize,
    /// In a pattern, all the ways to fill `????????` lead to one node.
    dead_ends: HashSet<T::Node>,
}

impl<T: Trie, F: FnMut(&[char], T::Node, f64)> Matcher<'_, T, F> {
    /// Goes on from `node`, which the slots before `start` led to.
    fn from(&mut self, node: T::Node, start: usize, chance: f64) {
        let open =
            start + self.slots[start..].iter().take_while(|s| matches!(s, Slot::Is(_))).count();
        let Some(node) = self.labels.follow(node, &self.glyphs[start..open]) else { return };
        let Some(&slot) = self.slots.get(open) else {
            self.matches += 1;
            return (self.found)(&self.glyphs, node, chance);
        };
        if self.dead_ends.contains(&node) {
            return;
        }
        let before = self.matches;
        for (glyph, next) in self.labels.branches(node) {
            if self.matches == MOST_MATCHES {
                return;
            }
            let own = slot.chance(glyph, self.turn);
            if own > 0.0 {
                self.glyphs[open] = glyph;
                self.from(next, open + 1, chance * own);
            }
        }
        if start > 0 && self.matches == before {
            self.dead_ends.insert(node);
        }
    }
}
