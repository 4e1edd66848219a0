//! Damm's check digit, as an automaton of ten states that is run beside a set's own.

use hashbrown::HashMap;

use super::{Direction, Side};
use crate::Error;
use crate::automaton::{Automaton, Edge, Edges, State};

/// The next interim digit, by the last one and the digit read (H. Michael Damm, 2004).
/// A label passes if its digits lead from 0 to 0.
const DAMM: [[u8; 10]; 10] = [
    [0, 3, 1, 7, 5, 9, 8, 6, 4, 2],
    [7, 0, 9, 2, 1, 5, 4, 8, 6, 3],
    [4, 2, 0, 6, 8, 7, 1, 3, 5, 9],
    [1, 7, 5, 0, 9, 8, 3, 4, 2, 6],
    [6, 1, 2, 3, 0, 4, 5, 9, 7, 8],
    [3, 6, 7, 4, 2, 0, 9, 5, 8, 1],
    [5, 8, 6, 9, 7, 2, 0, 1, 3, 4],
    [8, 9, 4, 5, 3, 6, 2, 0, 1, 7],
    [9, 4, 3, 8, 6, 1, 7, 2, 0, 5],
    [2, 5, 8, 1, 4, 3, 6, 7, 9, 0],
];

/// Each column of the table holds each digit once, so a step can be undone.
fn step(direction: Direction, interim: u8, glyph: char) -> u8 {
    let Some(digit) = glyph.to_digit(10).map(|digit| digit as usize) else { return interim };
    match direction {
        Direction::Forward => DAMM[usize::from(interim)][digit],
        Direction::Backward => DAMM.iter().take_while(|row| row[digit] != interim).count() as u8,
    }
}

#[cfg(feature = "jobs")]
pub fn passes(label: &str) -> bool {
    label.chars().fold(0, |interim, glyph| step(Direction::Forward, interim, glyph)) == 0
}

/// The labels of `side` that pass.
pub(super) fn passing(side: &Side, direction: Direction) -> Result<Side, Error> {
    Side::build(|automaton| {
        let source = &side.automaton;
        let mut product = Product { source, direction, automaton, known: HashMap::new() };
        let roots = side.roots.iter().map(|(&len, &root)| Ok((len, product.state(root, 0)?)));
        roots.filter(|root| !matches!(root, Ok((_, State::DEAD)))).collect()
    })
}

struct Product<'a> {
    source: &'a Automaton,
    direction: Direction,
    automaton: &'a mut Automaton,
    known: HashMap<(State, u8), State>,
}

impl Product<'_> {
    fn state(&mut self, state: State, interim: u8) -> Result<State, Error> {
        if state == State::END {
            return Ok(if interim == 0 { State::END } else { State::DEAD });
        }
        if let Some(&known) = self.known.get(&(state, interim)) {
            return Ok(known);
        }
        let mut edges = Edges::default();
        for &edge in self.source.edges(state) {
            for (first, last) in digits_apart(edge) {
                edges.push(first, last, self.state(edge.to, step(self.direction, interim, first))?);
            }
        }
        let product = self.automaton.state(edges)?;
        self.known.insert((state, interim), product);
        Ok(product)
    }
}

/// An edge's characters as runs, in which each digit stands alone.
fn digits_apart(edge: Edge) -> impl Iterator<Item = (char, char)> {
    let digits = ('0'..='9').map(|digit| (digit, digit));
    let runs = [('\0', '/')].into_iter().chain(digits).chain([(':', char::MAX)]);
    runs.map(move |(first, last)| (first.max(edge.first), last.min(edge.last)))
        .filter(|(first, last)| first <= last)
}
