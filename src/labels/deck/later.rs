//! How many labels under a prefix are later than their turn, and so are no
//! cards. A jump through the deck asks this of each prefix that it passes.
//!
//! A turn starts with its label's end. So it is the last characters, as many as
//! the prefix has, that decide, unless they mirror the prefix.
//!
//! Take the prefix `6` in `0000..9999`, where 0, 1, 2, 5, 6, 8 and 9 turn:
//!
//! ```text
//! prefix   middle       last digit   the turn starts with    later
//! 6        7 × 7 ways   0 1 2 5      0 1 2 5, less than 6    49 × 4 = 196
//!                       9            6, a tie                (49 − 7) / 2 = 21
//!                       6 8          9 8, more than 6        none
//! ```
//!
//! [`Later::across`] finds the 49, and [`Later::compare`] the 4 and the tie. The
//! tied labels `6xx9` turn into each other: 7 read as themselves, and the rest
//! make pairs. So 217 labels are later, and 783 cards start with 6.

use std::sync::Arc;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::centre_order;
use crate::Error;
use crate::automaton::{Budget, State};
use crate::classes::{Branch, Classes};

/// States, each with a number of paths that lead to it.
type Spread = Arc<HashMap<State, BigUint>>;

/// How the turned endings from a state compare with an equally long start of the prefix.
#[derive(Clone)]
struct Comparison {
    /// How many are less.
    less: BigUint,
    /// Whether one is equal.
    tied: bool,
}

/// The comparisons with one start of the prefix.
struct Start {
    last_glyph: char,
    comparisons: HashMap<State, Comparison>,
}

/// What one descent has worked out so far.
pub struct Later<'a> {
    classes: &'a Classes,
    /// The length of the labels for which `spreads` holds.
    len: usize,
    spreads: HashMap<State, Spread>,
    budget: Budget,
    /// For the prefix's first character, its first two, and so on.
    starts: Vec<Start>,
}

impl<'a> Later<'a> {
    pub fn new(classes: &'a Classes) -> Later<'a> {
        Later {
            classes,
            len: 0,
            spreads: HashMap::new(),
            budget: Budget::default(),
            starts: Vec::new(),
        }
    }

    /// How many labels under `prefix`, `height` characters longer, are the
    /// later one of a pair.
    pub fn count(
        &mut self,
        prefix: &[char],
        height: usize,
        branch: Branch,
    ) -> Result<BigUint, Error> {
        if branch.mutual == State::DEAD {
            return Ok(BigUint::ZERO);
        }
        let deciding = prefix.len().min(height);
        self.keep_what_serves(prefix.len() + height, &prefix[..deciding]);

        let mut later = BigUint::ZERO;
        let mut tied = BigUint::ZERO;
        for (&state, paths) in self.across(branch.mutual, height)?.iter() {
            let comparison = self.compare(state, deciding);
            later += comparison.less * paths;
            if comparison.tied {
                tied += paths;
            }
        }
        if height >= prefix.len() {
            // A label that ends in the mirror image has its turn under the prefix too.
            later += (tied - self.classes.size(branch.same)) / 2u8;
        } else if centre_order(self.classes, prefix, height).is_lt() {
            later += tied;
        }
        Ok(later)
    }

    /// Forgets what held only for another length, or for a prefix that starts otherwise.
    fn keep_what_serves(&mut self, len: usize, start: &[char]) {
        if self.len != len {
            self.len = len;
            self.spreads.clear();
            self.budget = Budget::default();
        }
        let old = self.starts.iter().map(|old| old.last_glyph);
        let shared = old.zip(start).take_while(|&(old, &new)| old == new).count();
        if shared < start.len() {
            self.starts.truncate(shared);
            let fresh = |&last_glyph| Start { last_glyph, comparisons: HashMap::new() };
            self.starts.extend(start[shared..].iter().map(fresh));
        }
    }

    /// Where the paths from `state`, of `height`, stand once as many characters
    /// remain as came before it. Past the middle, that is `state` itself.
    fn across(&mut self, state: State, height: usize) -> Result<Spread, Error> {
        let depth = self.len - height;
        if height <= depth {
            return Ok(Arc::new(HashMap::from([(state, BigUint::ONE)])));
        }
        if let Some(known) = self.spreads.get(&state) {
            return Ok(known.clone());
        }
        let automaton = &self.classes.automaton;
        let mut spread: HashMap<State, BigUint> = HashMap::new();
        for edge in automaton.edges(state) {
            let inner = self.across(edge.to, height - 1)?;
            self.budget.spend(inner.len())?;
            for (&to, paths) in inner.iter() {
                *spread.entry(to).or_default() += paths * edge.width();
            }
        }
        // One character more at the start is one more at the end, unless it is the middle one.
        if height > depth + 1 {
            for (from, paths) in std::mem::take(&mut spread) {
                self.budget.spend(automaton.edges(from).len())?;
                for edge in automaton.edges(from) {
                    *spread.entry(edge.to).or_default() += &paths * edge.width();
                }
            }
        }
        spread.values().try_for_each(|paths| self.budget.keep(paths.bits() as usize / 8))?;
        Ok(self.spreads.entry(state).or_insert(Arc::new(spread)).clone())
    }

    /// Compares the turned endings from `state` with the prefix's first `height` characters.
    fn compare(&mut self, state: State, height: usize) -> Comparison {
        let Some(last) = height.checked_sub(1) else {
            return Comparison { less: BigUint::ZERO, tied: true };
        };
        if let Some(known) = self.starts[last].comparisons.get(&state) {
            return known.clone();
        }
        let Classes { automaton, turn, .. } = self.classes;
        let bound = Some(self.starts[last].last_glyph);
        let mut whole = Comparison { less: BigUint::ZERO, tied: false };
        for edge in automaton.edges(state) {
            // An ending's first glyph comes last in its turn, so it only breaks a tie.
            let rest = self.compare(edge.to, last);
            whole.less += rest.less * edge.width();
            if rest.tied {
                whole.less += edge.glyphs().filter(|&c| turn.glyph(c) < bound).count();
                whole.tied |= edge.glyphs().any(|c| turn.glyph(c) == bound);
            }
        }
        self.starts[last].comparisons.insert(state, whole.clone());
        whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labels::walk::Walk;
    use crate::{Selection, Turn};

    /// The numbers at the top of this file, and in `docs/algorithm.md`.
    #[test]
    fn the_worked_example() -> Result<(), Error> {
        let classes = Classes::new(&"0000..9999".parse()?, &Turn::seven_segment())?;
        let branch_of = |prefix: &[char]| {
            let mut walk = Walk::new(&classes, Selection::CARDS);
            prefix.iter().for_each(|&c| walk.push(c));
            walk.branch()
        };
        let mut later = Later::new(&classes);

        let six = branch_of(&['6']);
        assert_eq!(later.count(&['6'], 3, six)?, 217u8.into());
        assert_eq!(*classes.size(six.same), 7u8.into());
        let middles = later.across(six.mutual, 3)?;
        assert_eq!(Vec::from_iter(middles.values().cloned()), [49u8.into()]);
        let last_digit = later.compare(*middles.keys().next().unwrap(), 1);
        assert!(last_digit.less == 4u8.into() && last_digit.tied);

        let mut cards_under = |prefixes: &str| {
            let cards = prefixes.split(' ').map(|prefix| {
                let prefix = Vec::from_iter(prefix.chars());
                let branch = branch_of(&prefix);
                let later = later.count(&prefix, 4 - prefix.len(), branch).unwrap();
                (classes.size(branch.all) - later).to_string()
            });
            Vec::from_iter(cards).join(" ")
        };
        assert_eq!(cards_under("0 1 2 3 4 5 6"), "979 930 881 1000 1000 832 783");
        assert_eq!(cards_under("60 61 62 63 64"), "72 71 70 100 100");
        assert_eq!(cards_under("640 646 6465"), "10 10 1");
        Ok(())
    }
}
