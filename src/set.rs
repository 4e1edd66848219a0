//! Sets of labels, from ranges and patterns.

mod backward;
pub(crate) mod check_digit;
mod pattern;
mod range;
mod side;
#[cfg(feature = "jobs")]
pub(crate) mod slips;
mod spelling;
#[cfg(feature = "jobs")]
pub(crate) mod zeros;

pub(crate) use pattern::fault as pattern_fault;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::automaton::{Automaton, Merge, Roots, State};
use crate::{Census, Error, Turn, msg};
use backward::Backward;
pub(crate) use side::Side;

/// The end from which an automaton reads a label.
#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// Puts the parts of a label in the order of building: the last read comes first.
    fn building_order<T>(self, parts: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut parts = Vec::from_iter(parts);
        if self == Direction::Forward {
            parts.reverse();
        }
        parts
    }

    /// The labels that are read as `text`, then a label of `rest`.
    fn text(self, automaton: &mut Automaton, text: &str, rest: Roots) -> Result<Roots, Error> {
        let mut glyphs = self.building_order(text.chars()).into_iter();
        glyphs.try_fold(rest, |rest, c| automaton.prepend(&[(c, c)], &rest))
    }
}

/// The set from which every label is built: the empty string alone.
fn end() -> Roots {
    Roots::from([(0, State::END)])
}

/// A set of labels. Its cost follows its description, not its size.
///
/// It is parsed from one range or label:
///
/// | written | means |
/// |---|---|
/// | `1..500`, `1..=500`, `1-500` | both ends included, no padding |
/// | `0000..9999`, `0001..500` | an end with a leading zero sets the width |
/// | `A001..A999`, `01b..40b` | the ends differ in one run of digits |
/// | `151`, `T-7`, `12-34..12-34` | one label |
///
/// ```
/// use halfturn::LabelSet;
///
/// let mut set = LabelSet::pattern(r"[A-Z]\d{3}")?;
/// set.insert("1..500".parse()?)?;
/// set.remove("A000..A099".parse()?)?;
/// assert!(set.contains("A100") && set.contains("86") && !set.contains("086"));
/// # Ok::<(), halfturn::Error>(())
/// ```
///
/// Whatever builds a set fails if a label would pass
/// [`MAX_LABEL_LEN`](crate::MAX_LABEL_LEN), or if the automaton that holds the
/// set would pass a million states. Work on a set recurses once a character:
/// the longest labels need the 2 MiB of stack that Rust gives a new thread.
#[derive(Clone, Default)]
pub struct LabelSet {
    pub(crate) forward: Side,
    backward: Backward,
}

impl LabelSet {
    /// The empty set.
    pub fn new() -> LabelSet {
        LabelSet::default()
    }

    /// Every whole match of a regular expression, in the syntax of the `regex`
    /// crate. `\d` is 0 to 9, and outer anchors are ignored.
    ///
    /// A pattern is refused if it has no longest match, matches the empty
    /// string or a line feed, or holds `.`, `\w`, `\s` or a negated class,
    /// which span all of Unicode, unless brackets narrow it to characters that
    /// they name, as in `[A-Z&&[^IO]]`. `(?i)` works in ASCII only.
    pub fn pattern(pattern: &str) -> Result<LabelSet, Error> {
        let tree = pattern::parse(pattern)?;
        let side =
            |direction| Side::build(|automaton| pattern::build(automaton, direction, &tree, end()));
        let forward = side(Direction::Forward)?;
        let set = LabelSet { forward, backward: side(Direction::Backward)?.into() };
        if set.contains("") {
            return Err(Error::new(msg!("pattern-empty", pattern, example = r"\d{1,4}")));
        }
        Ok(set)
    }

    /// Adds the labels of `other`, and says whether any was new. An error
    /// leaves the set as it was.
    pub fn insert(&mut self, other: LabelSet) -> Result<bool, Error> {
        if self.is_empty() {
            *self = other;
            return Ok(!self.is_empty());
        }
        self.merge(Merge::Union, other)
    }

    /// Takes out the labels of `other`, and says whether any was there. An
    /// error leaves the set as it was.
    pub fn remove(&mut self, other: LabelSet) -> Result<bool, Error> {
        self.merge(Merge::Difference, other)
    }

    /// The labels whose digits pass Damm's check. No changed digit and no swap of neighbours takes
    /// one of them to another. Leading zeros and other characters make no difference to the check.
    ///
    /// ```
    /// let set = "5720..5729".parse::<halfturn::LabelSet>()?.with_check_digit()?;
    /// assert!(set.contains("5724") && !set.contains("5725"));
    /// # Ok::<(), halfturn::Error>(())
    /// ```
    pub fn with_check_digit(&self) -> Result<LabelSet, Error> {
        Ok(LabelSet {
            forward: check_digit::passing(&self.forward, Direction::Forward)?,
            backward: check_digit::passing(self.backward()?.as_ref(), Direction::Backward)?.into(),
        })
    }

    fn merge(&mut self, how: Merge, other: LabelSet) -> Result<bool, Error> {
        let merged = self.forward.merged(how, &other.forward)?;
        if merged == self.forward.roots {
            return Ok(false);
        }
        self.backward.merge(how, other.backward)?;
        self.forward.roots = merged;
        Ok(true)
    }

    /// The same labels, each read from its last character.
    pub(crate) fn backward(&self) -> Result<Cow<'_, Side>, Error> {
        self.backward.whole()
    }

    /// Whether the set has no label.
    pub fn is_empty(&self) -> bool {
        self.forward.roots.is_empty()
    }

    /// Whether `label` is in the set. It takes one step a character.
    pub fn contains(&self, label: &str) -> bool {
        self.forward.automaton.contains(&self.forward.roots, label)
    }

    /// The lengths that the labels have, in characters, shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.forward.roots.keys().copied()
    }

    /// The characters that the labels use, in order.
    pub fn glyphs(&self) -> Vec<char> {
        let Side { automaton, roots, .. } = &self.forward;
        let mut seen = vec![false; automaton.states()];
        let mut waiting = Vec::from_iter(roots.values().copied());
        let mut runs = BTreeSet::new();
        while let Some(state) = waiting.pop() {
            if !std::mem::replace(&mut seen[state.index()], true) {
                for edge in automaton.edges(state) {
                    runs.insert((edge.first, edge.last));
                    waiting.push(edge.to);
                }
            }
        }
        let mut glyphs: Vec<char> = Vec::new();
        for (first, last) in runs {
            let done = glyphs.last().copied();
            let from = done.map_or(first, |done| done.max(first));
            glyphs.extend((from..=last).filter(|&c| Some(c) != done));
        }
        glyphs
    }

    /// Sorts the labels into classes under `turn`, without walking them.
    ///
    /// It fails if the set and its turn together pass the limit on states.
    pub fn census(&self, turn: &Turn) -> Result<Census, Error> {
        Census::new(self, turn)
    }
}

impl FromStr for LabelSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<LabelSet, Error> {
        let range = spelling::parse(text)?;
        let forward =
            Side::build(|automaton| range::build(automaton, Direction::Forward, &[&range]))?;
        Ok(LabelSet { forward, backward: Backward::of_range(range)? })
    }
}

impl fmt::Debug for LabelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths = self.forward.roots.keys();
        f.debug_struct("LabelSet").field("lengths", &lengths).finish_non_exhaustive()
    }
}
