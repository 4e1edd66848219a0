//! Spans of numbers, read from the first digit.

use super::Span;
use crate::Error;
use crate::automaton::{Automaton, Edges, Merge, State};

/// Which ends of a span the digits so far have left behind. The first digit that
/// differs from an end's decides: in `2500..7100`, `3` is clear of both ends,
/// while `2` is below the high one but still level with the low.
#[derive(Clone, Copy)]
struct Bounds {
    above_low: bool,
    below_high: bool,
}

impl Bounds {
    const LEVEL_WITH_BOTH: Bounds = Bounds { above_low: false, below_high: false };
    const ALL: [Bounds; 4] = [
        Bounds::LEVEL_WITH_BOTH,
        Bounds { above_low: true, below_high: false },
        Bounds { above_low: false, below_high: true },
        Bounds { above_low: true, below_high: true },
    ];

    /// Where these stand in [`Bounds::ALL`].
    fn index(self) -> usize {
        usize::from(self.above_low) + 2 * usize::from(self.below_high)
    }

    /// The bounds after `digit`, where the ends have `low` and `high`, unless it leaves the span.
    fn after(self, digit: char, low: char, high: char) -> Option<Bounds> {
        let within = (self.above_low || digit >= low) && (self.below_high || digit <= high);
        within.then_some(Bounds {
            above_low: self.above_low || digit > low,
            below_high: self.below_high || digit < high,
        })
    }
}

/// The numbers of `spans`, which have one length, then an ending of `rest`.
pub fn build(automaton: &mut Automaton, spans: &[Span], rest: State) -> Result<State, Error> {
    spans.iter().try_fold(State::DEAD, |union, span| {
        let span = build_span(automaton, span, rest)?;
        automaton.merge_states(Merge::Union, union, span)
    })
}

/// Each position has one state for each of the four [`Bounds`].
fn build_span(automaton: &mut Automaton, span: &Span, rest: State) -> Result<State, Error> {
    let mut next = [rest; 4];
    for (low, high) in span.low.chars().rev().zip(span.high.chars().rev()) {
        let mut states = [State::DEAD; 4];
        for bounds in Bounds::ALL {
            let mut edges = Edges::default();
            for digit in '0'..='9' {
                if let Some(after) = bounds.after(digit, low, high) {
                    edges.push(digit, digit, next[after.index()]);
                }
            }
            states[bounds.index()] = automaton.state(edges)?;
        }
        next = states;
    }
    Ok(next[Bounds::LEVEL_WITH_BOTH.index()])
}
