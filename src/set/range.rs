//! Ranges into the automaton.

mod from_end;
mod from_start;

use std::collections::{BTreeMap, BTreeSet};

use super::Direction;
use crate::Error;
use crate::automaton::{Automaton, Merge, Roots};

/// The labels that are `prefix`, a number from `low` to `high`, then `suffix`.
///
/// Ends of one length keep it, with zeros; others have no leading zero. Where
/// both are empty, the range is one label.
#[derive(Clone, Default)]
pub struct Range {
    pub prefix: String,
    pub low: String,
    pub high: String,
    pub suffix: String,
}

/// The numbers from `low` to `high`, which have equally many digits.
struct Span {
    low: String,
    high: String,
}

/// The numbers of some ranges, by length. `86..12345` is the spans `86..99` and
/// `10000..12345`, and the whole of the lengths 3 and 4.
#[derive(Default)]
struct Numbers {
    spans: BTreeMap<usize, Vec<Span>>,
    whole_lengths: BTreeSet<usize>,
}

impl Range {
    pub fn is_one_label(&self) -> bool {
        self.low.is_empty()
    }

    /// What stands before and after the number.
    pub fn frame(&self) -> [&str; 2] {
        [&self.prefix, &self.suffix]
    }
}

/// The union of some ranges that have one [frame](Range::frame).
pub fn build(
    automaton: &mut Automaton,
    direction: Direction,
    ranges: &[&Range],
) -> Result<Roots, Error> {
    let Some(Range { prefix, suffix, .. }) = ranges.first() else {
        return Ok(Roots::new());
    };
    let (head, tail) = match direction {
        Direction::Forward => (prefix, suffix),
        Direction::Backward => (suffix, prefix),
    };
    let mut numbers = Numbers::default();
    ranges.iter().for_each(|range| numbers.add(range));

    let rest = direction.text(automaton, tail, super::end())?;
    let rest = numbers.build(automaton, direction, &rest)?;
    direction.text(automaton, head, rest)
}

impl Numbers {
    fn add(&mut self, Range { low, high, .. }: &Range) {
        let mut add_span = |low: &str, high: &str| {
            let span = Span { low: low.to_owned(), high: high.to_owned() };
            self.spans.entry(low.len()).or_default().push(span);
        };
        if low.len() == high.len() {
            add_span(low, high);
        } else {
            add_span(low, &"9".repeat(low.len()));
            add_span(&format!("{:0<1$}", 1, high.len()), high);
            self.whole_lengths.extend(low.len() + 1..high.len());
        }
    }

    /// The labels that are read as one of the numbers, then a label of `rest`.
    fn build(
        &self,
        automaton: &mut Automaton,
        direction: Direction,
        rest: &Roots,
    ) -> Result<Roots, Error> {
        let mut roots = self.build_whole_lengths(automaton, direction, rest)?;
        for (&digits, spans) in &self.spans {
            for (&len, &rest) in rest {
                let root = match direction {
                    Direction::Forward => from_start::build(automaton, spans, rest)?,
                    Direction::Backward => from_end::build(automaton, spans, rest)?,
                };
                automaton.merge(Merge::Union, &mut roots, &Roots::from([(digits + len, root)]))?;
            }
        }
        Ok(roots)
    }

    /// Each length is one digit more than the last, so a thousand of them cost two thousand states.
    fn build_whole_lengths(
        &self,
        automaton: &mut Automaton,
        direction: Direction,
        rest: &Roots,
    ) -> Result<Roots, Error> {
        const ANY: &[(char, char)] = &[('0', '9')];
        const LEADING: &[(char, char)] = &[('1', '9')];
        let (read_first, read_last) = match direction {
            Direction::Forward => (LEADING, ANY),
            Direction::Backward => (ANY, LEADING),
        };
        let mut roots = Roots::new();
        let Some(&longest) = self.whole_lengths.last() else {
            return Ok(roots);
        };
        let mut inner = automaton.prepend(read_last, rest)?;
        for len in 2..=longest {
            if self.whole_lengths.contains(&len) {
                roots.extend(automaton.prepend(read_first, &inner)?);
            }
            inner = automaton.prepend(ANY, &inner)?;
        }
        Ok(roots)
    }
}
