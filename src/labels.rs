//! Labels in order, from any start.

mod block;
#[cfg(feature = "jobs")]
mod bookmark;
mod deck;
mod rank;
#[cfg(feature = "jobs")]
mod rows;
mod walk;

use std::ops::Range;
use std::{fmt, io};

use num_bigint::BigUint;

use crate::classes::Classes;
use crate::{Count, Error, Selection, label_order};
use block::{Block, Blocks};
use walk::Walk;
#[cfg(feature = "jobs")]
pub(crate) use {bookmark::Bookmark, rows::Classified};

/// Selected labels in order. [`Census::list`](crate::Census::list) makes it.
///
/// [`starting_at`](Labels::starting_at) and [`skipping`](Labels::skipping) jump,
/// where an iterator's `skip` and `nth` would walk. A step takes no longer for
/// the unselected labels that it passes, and memory does not grow with the list.
///
/// ```
/// use halfturn::{Class, LabelSet, Turn};
///
/// let census = LabelSet::pattern(r"\d{50}")?.census(&Turn::print())?;
/// let mut far = census.list(Class::Same).skipping(&"4999999999999999".parse()?)?;
/// assert_eq!(far.next().unwrap(), "00606608699999999999999996666666666666666980990900");
/// # Ok::<(), halfturn::Error>(())
/// ```
pub struct Labels<'a> {
    /// Stands at a prefix under which every selected label is still to come.
    walk: Walk<'a>,
    /// The labels that the walk meets but the census has left out, in order.
    withdrawn: Vec<&'a str>,
    /// How many of `withdrawn` lie behind the walk.
    passed: usize,
    /// The ranks, in the whole list, of the next label and of the first not to list.
    next: BigUint,
    end: BigUint,
}

impl<'a> Labels<'a> {
    pub(crate) fn new(
        classes: &'a Classes,
        only: Selection,
        withdrawn: Vec<&'a str>,
        count: Count,
    ) -> Labels<'a> {
        Labels {
            walk: Walk::new(classes, only),
            withdrawn,
            passed: 0,
            next: BigUint::ZERO,
            end: count.0,
        }
    }

    /// How many labels are still to come.
    pub fn remaining(&self) -> Count {
        Count(&self.end - &self.next)
    }

    /// Passes over the labels before `label`, which need not be in the set.
    ///
    /// It fails only for the cards of a set near the limit on states.
    pub fn starting_at(self, label: &str) -> Result<Labels<'a>, Error> {
        self.starting_past(label, &Count::default())
    }

    /// The same, then passing over `count` more, in one jump.
    pub(crate) fn starting_past(mut self, label: &str, count: &Count) -> Result<Labels<'a>, Error> {
        let withdrawn = self.withdrawn.partition_point(|other| label_order(other, label).is_lt());
        let rank = self.walk.rank(label)? - withdrawn;
        let rank = rank.max(self.next.clone()) + &count.0;
        self.jump(rank)
    }

    /// Passes over `count` labels, or all that remain.
    ///
    /// It fails only for the cards of a set near the limit on states.
    pub fn skipping(self, count: &Count) -> Result<Labels<'a>, Error> {
        let rank = &self.next + &count.0;
        if rank == self.next { Ok(self) } else { self.jump(rank) }
    }

    /// Ends the list after `count` more labels, if it has that many.
    #[must_use]
    pub fn taking(mut self, count: &Count) -> Labels<'a> {
        self.end = self.end.min(&self.next + &count.0);
        self
    }

    fn jump(mut self, rank: BigUint) -> Result<Labels<'a>, Error> {
        self.next = rank.min(self.end.clone());
        if self.next == self.end {
            return Ok(self);
        }
        // The walk knows nothing of the withdrawn labels: find how many it must also pass.
        let (mut low, mut high) = (0, self.withdrawn.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.walk.rank(self.withdrawn[middle])? <= &self.next + middle {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        self.passed = low;
        self.walk.select(&self.next + low)?;
        Ok(self)
    }

    /// Writes the labels, each with a line feed. It works on whole blocks of
    /// labels, so it is many times as fast as iterating.
    ///
    /// Some writes are as short as one label: give it a buffered writer.
    ///
    /// ```
    /// use halfturn::{LabelSet, Selection, Turn};
    ///
    /// let census = "1..999".parse::<LabelSet>()?.census(&Turn::print())?;
    /// let mut text = Vec::new();
    /// census.list(Selection::SAFE).starting_at("65")?.taking(&3.into()).write_lines(&mut text)?;
    /// assert_eq!(text, b"65\n67\n69\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_lines(self, mut out: impl io::Write) -> io::Result<()> {
        self.try_for_each_run(|block, lines| out.write_all(block.text(lines)))
    }

    /// Gives `visit` the labels as runs of a block's lines: the whole block, unless
    /// the list ends in it or some of its labels are withdrawn.
    fn try_for_each_run(
        mut self,
        mut visit: impl FnMut(&Block, Range<usize>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut blocks = Blocks::default();
        let mut left = self.remaining().0;
        while left != BigUint::ZERO {
            let block = blocks.next(&mut self.walk);
            let withdrawn = self.withdrawn.get(self.passed);
            if !withdrawn.is_some_and(|label| self.walk.is_above(label))
                && left >= block.len().into()
            {
                visit(block, 0..block.len())?;
                left -= block.len();
            } else {
                for line in 0..block.len() {
                    let text = block.text(line..line + 1);
                    if left != BigUint::ZERO && !self.withdraws(&text[..text.len() - 1]) {
                        visit(block, line..line + 1)?;
                        left -= 1u8;
                    }
                }
            }
            self.walk.advance();
        }
        Ok(())
    }

    /// Whether the walk's next label is withdrawn. If so, it is now passed.
    fn withdraws(&mut self, label: &[u8]) -> bool {
        let withdrawn =
            self.withdrawn.get(self.passed).is_some_and(|next| next.as_bytes() == label);
        self.passed += usize::from(withdrawn);
        withdrawn
    }
}

impl Iterator for Labels<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while self.next < self.end {
            self.walk.descend_until(|_| false);
            let label = String::from_iter(self.walk.prefix());
            self.walk.advance();
            if !self.withdraws(label.as_bytes()) {
                self.next += 1u8;
                return Some(label);
            }
        }
        None
    }
}

impl std::iter::FusedIterator for Labels<'_> {}

impl fmt::Debug for Labels<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Labels").field("remaining", &self.remaining().0).finish_non_exhaustive()
    }
}
