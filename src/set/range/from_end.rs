//! Spans of numbers, read from the last digit, all at once.
//!
//! Of the last digits of a number, all that matters is where they fall among the
//! last digits of the spans' ends. So a state is a *gap* between those ends, and
//! `n` spans need at most `2n + 1` states a digit. A gap is known by the number
//! of ends before it. For `25..38` and `61..72`, and the number 34:
//!
//! ```text
//! read   the ends, in order    gap
//!        [   [   ]   ]         2
//!  4     [1  2]  [5  8]        2
//! 34     [25 38] [61 72]       1, after a low end and before its high one
//! ```
//!
//! Each row is the one above, sorted by one more digit, as in a radix sort.

use super::Span;
use crate::Error;
use crate::automaton::{Automaton, Edges, State};

/// One end of a span.
#[derive(Clone, Copy)]
struct End<'a> {
    digits: &'a [u8],
    is_low: bool,
}

/// The step from one row to the next.
struct Step {
    /// The digit that each end reads next, from 0 to 9.
    digits: Vec<u8>,
    /// Whether some number falls in each gap. After one digit, only ten gaps can hold any.
    reached: Vec<bool>,
}

/// For each digit, the gap of the next row that it leads to.
type Leads = [usize; 10];

/// The numbers of `spans`, which have one length and may overlap, then an ending of `rest`.
pub fn build(automaton: &mut Automaton, spans: &[Span], rest: State) -> Result<State, Error> {
    let len = spans.first().map_or(0, |span| span.low.len());
    let lows = spans.iter().map(|span| End { digits: span.low.as_bytes(), is_low: true });
    let highs = spans.iter().map(|span| End { digits: span.high.as_bytes(), is_low: false });
    // A span includes its ends: a number comes after a low end that it equals, and before a high one.
    let mut ends = Vec::from_iter(lows.chain(highs));
    let first_gap = spans.len();

    let mut rows = Vec::new();
    let mut reached = Vec::from_iter((0..=ends.len()).map(|gap| gap == first_gap));
    for position in (0..len).rev() {
        let digits = ends.iter().map(|end| end.digits[position] - b'0').collect();
        let row = Step { digits, reached };
        reached = row.reached_next();
        ends = row.sorted(&ends);
        rows.push(row);
    }

    let mut states = last_states(&ends, rest);
    for row in rows.iter().rev() {
        states = row.states(automaton, &states)?;
    }
    Ok(states[first_gap])
}

/// With all digits read, a gap is in the set if more spans have begun before it than ended.
fn last_states(ends: &[End], rest: State) -> Vec<State> {
    let mut open_spans = 0;
    let mut states = vec![State::DEAD];
    for end in ends {
        open_spans += if end.is_low { 1 } else { -1 };
        states.push(if open_spans > 0 { rest } else { State::DEAD });
    }
    states
}

impl Step {
    /// Where each gap leads, in order. In the next row, a number comes after the ends
    /// that read a lesser digit, and those that read the same and came before it here.
    fn leads(&self) -> impl Iterator<Item = Leads> {
        let mut leads: Leads = [0; 10];
        for &digit in &self.digits {
            leads[usize::from(digit) + 1..].iter_mut().for_each(|gap| *gap += 1);
        }
        let first = leads;
        let later = self.digits.iter().map(move |&digit| {
            leads[usize::from(digit)] += 1;
            leads
        });
        std::iter::once(first).chain(later)
    }

    /// The ends in the next row's order. Each goes where the gap before it leads.
    fn sorted<'a>(&self, ends: &[End<'a>]) -> Vec<End<'a>> {
        let mut sorted = ends.to_vec();
        for ((&end, &digit), leads) in ends.iter().zip(&self.digits).zip(self.leads()) {
            sorted[leads[usize::from(digit)]] = end;
        }
        sorted
    }

    fn reached_next(&self) -> Vec<bool> {
        let mut next = vec![false; self.reached.len()];
        for (leads, &reached) in self.leads().zip(&self.reached) {
            leads.into_iter().for_each(|gap| next[gap] |= reached);
        }
        next
    }

    /// The state of each gap, given those of the next row.
    fn states(&self, automaton: &mut Automaton, next: &[State]) -> Result<Vec<State>, Error> {
        let mut states = vec![State::DEAD; next.len()];
        for (gap, leads) in self.leads().enumerate().filter(|&(gap, _)| self.reached[gap]) {
            let mut edges = Edges::default();
            for (digit, next_gap) in ('0'..='9').zip(leads) {
                edges.push(digit, digit, next[next_gap]);
            }
            states[gap] = automaton.state(edges)?;
        }
        Ok(states)
    }
}
