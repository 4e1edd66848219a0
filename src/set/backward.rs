//! A set as it is read from the last character, which only a census needs.
//!
//! Read forward, one more range changes only the states along its two ends. Read
//! backward it changes nearly all, since it holds labels with every ending. So
//! merging ranges one by one would be quadratic: they wait, and are built together.

use std::borrow::Cow;

use super::range::{self, Range};
use super::{Direction, Side};
use crate::Error;
use crate::automaton::Merge;

/// The labels of `built`, with those of `waiting` added or taken away.
#[derive(Clone)]
pub struct Backward {
    built: Side,
    how: Merge,
    waiting: Vec<Range>,
}

impl From<Side> for Backward {
    fn from(built: Side) -> Backward {
        Backward { built, how: Merge::Union, waiting: Vec::new() }
    }
}

impl Default for Backward {
    fn default() -> Backward {
        Side::default().into()
    }
}

impl Backward {
    pub fn of_range(range: Range) -> Result<Backward, Error> {
        // One label changes one path, from either end, so it gains nothing by waiting.
        if range.is_one_label() {
            return Ok(union(&[&[&range]])?.into());
        }
        Ok(Backward { waiting: vec![range], ..Backward::default() })
    }

    /// Adds `other`, or takes it away. An error leaves the labels as they were.
    pub fn merge(&mut self, how: Merge, other: Backward) -> Result<(), Error> {
        // Only merges of one kind can be done in any order.
        if self.how != how && !self.waiting.is_empty() {
            *self = self.whole()?.into_owned().into();
        }
        self.how = how;
        match other.how {
            Merge::Union => {
                self.built.merge(how, &other.built)?;
                self.waiting.extend(other.waiting);
            }
            Merge::Difference => self.built.merge(how, other.whole()?.as_ref())?,
        }
        Ok(())
    }

    /// The set with nothing left waiting.
    pub fn whole(&self) -> Result<Cow<'_, Side>, Error> {
        if self.waiting.is_empty() {
            return Ok(Cow::Borrowed(&self.built));
        }
        let mut ranges = Vec::from_iter(&self.waiting);
        ranges.sort_by_key(|range| range.frame());
        let waiting = union(&Vec::from_iter(ranges.chunk_by(|a, b| a.frame() == b.frame())))?;
        if self.how == Merge::Union && self.built.roots.is_empty() {
            return Ok(Cow::Owned(waiting));
        }
        let mut whole = self.built.clone();
        whole.merge(self.how, &waiting)?;
        Ok(Cow::Owned(whole))
    }
}

/// Unites groups of ranges that have one frame each. By halves, so that no group
/// takes part in more than a few merges.
fn union(groups: &[&[&Range]]) -> Result<Side, Error> {
    match groups {
        [] => Ok(Side::default()),
        [group] => Side::build(|automaton| range::build(automaton, Direction::Backward, group)),
        _ => {
            let (first, second) = groups.split_at(groups.len() / 2);
            let mut both = union(first)?;
            both.merge(Merge::Union, &union(second)?)?;
            Ok(both)
        }
    }
}
