//! Ranges into the automaton.

use super::Direction;
use crate::Error;
use crate::automaton::{Automaton, Edges, Merge, Roots, State};

/// The labels that are `prefix`, a number from `low` to `high`, then `suffix`.
///
/// Ends of one length keep it, with zeros; others have no leading zero. Where
/// both are empty, the range is one label.
#[derive(Default)]
pub struct Range<'a> {
    pub prefix: &'a str,
    pub low: String,
    pub high: String,
    pub suffix: &'a str,
}

impl Range<'_> {
    pub fn build(
        &self,
        automaton: &mut Automaton,
        direction: Direction,
        end: Roots,
    ) -> Result<Roots, Error> {
        let (head, tail) = match direction {
            Direction::Forward => (self.prefix, self.suffix),
            Direction::Backward => (self.suffix, self.prefix),
        };
        let rest = direction.text(automaton, tail, end)?;
        let numbers = self.numbers(automaton, direction, rest)?;
        direction.text(automaton, head, numbers)
    }

    fn numbers(
        &self,
        automaton: &mut Automaton,
        direction: Direction,
        rest: Roots,
    ) -> Result<Roots, Error> {
        let (short, long) = (self.low.len(), self.high.len());
        if short == long {
            return between(automaton, direction, &self.low, &self.high, &rest);
        }
        let mut roots = between(automaton, direction, &self.low, &"9".repeat(short), &rest)?;
        let round = format!("{:0<long$}", 1);
        let longest = between(automaton, direction, &round, &self.high, &rest)?;
        automaton.merge(Merge::Union, &mut roots, &longest)?;

        // Each length between is whole, and one digit more than the last.
        let (any, leading) = ([('0', '9')], [('1', '9')]);
        let (innermost, outermost) = match direction {
            Direction::Forward => (any, leading),
            Direction::Backward => (leading, any),
        };
        let mut inner = automaton.prepend(&innermost, &rest)?;
        for len in 2..long {
            if len > short {
                let whole = automaton.prepend(&outermost, &inner)?;
                automaton.merge(Merge::Union, &mut roots, &whole)?;
            }
            inner = automaton.prepend(&any, &inner)?;
        }
        Ok(roots)
    }
}

/// The numbers from `low` to `high`, which have one length, then a label of `rest`.
///
/// A position has four states, since each end needs one bit: would the number
/// keep within that end, on the digits read so far?
fn between(
    automaton: &mut Automaton,
    direction: Direction,
    low: &str,
    high: &str,
    rest: &Roots,
) -> Result<Roots, Error> {
    // Forward, the bit is "already strictly within": the first difference
    // decides. Backward it is "within so far": the last difference decides.
    let step = |within: bool, inward: std::cmp::Ordering| match direction {
        Direction::Forward => (within || inward.is_ge()).then_some(within || inward.is_gt()),
        Direction::Backward => Some(inward.is_gt() || (within && inward.is_eq())),
    };
    let (start, last) = match direction {
        Direction::Forward => (0, [true; 4]),
        Direction::Backward => (3, [false, false, false, true]),
    };
    let mut roots = Roots::new();
    for (&len, &rest) in rest {
        let mut next = last.map(|accepted| if accepted { rest } else { State::DEAD });
        for (low, high) in direction.building_order(low.chars().zip(high.chars())) {
            let mut states = [State::DEAD; 4];
            for (bits, state) in states.iter_mut().enumerate() {
                let mut edges = Edges::default();
                for digit in '0'..='9' {
                    let above = step(bits & 1 != 0, digit.cmp(&low));
                    let below = step(bits & 2 != 0, high.cmp(&digit));
                    if let (Some(above), Some(below)) = (above, below) {
                        edges.push(digit, digit, next[usize::from(above) + 2 * usize::from(below)]);
                    }
                }
                *state = automaton.state(edges)?;
            }
            next = states;
        }
        roots.insert(len + low.len(), next[start]);
    }
    Ok(roots)
}
