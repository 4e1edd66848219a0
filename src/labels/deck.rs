//! Whether a prefix holds a card: a label that is not later than its turn.
//!
//! No small automaton holds the cards, since that takes comparing a label's
//! start with its end. Every state here is one of the mutual set.

mod later;

use std::cmp::Ordering;

use hashbrown::HashMap;

use crate::automaton::State;
use crate::classes::Classes;
pub use later::Later;

pub struct Deck<'a> {
    classes: &'a Classes,
    /// For each state, how the ending whose turn is greatest begins.
    greatest: HashMap<State, Opening>,
}

/// The first glyph of an ending, and the state of the rest.
#[derive(Clone, Copy)]
struct Opening {
    glyph: char,
    to: State,
}

impl<'a> Deck<'a> {
    pub fn new(classes: &'a Classes) -> Deck<'a> {
        Deck { classes, greatest: HashMap::new() }
    }

    /// Whether a card lies under `prefix`, which leads to `state`.
    ///
    /// It is enough to try the label whose turn is greatest. Were it later than
    /// its turn while another was not, its turn would lie between two labels
    /// under the prefix, and so be one of them, with a greater turn still.
    pub fn holds_card(&mut self, prefix: &[char], state: State) -> bool {
        let mut label = prefix.to_vec();
        label.extend(self.greatest(state));
        state != State::DEAD && self.classes.turn.of(&label).ge(label.iter().copied())
    }

    /// The ending from `state` whose turn is greatest.
    fn greatest(&mut self, state: State) -> Vec<char> {
        if !self.greatest.contains_key(&state)
            && let Some(opening) = self.best_opening(state)
        {
            self.greatest.insert(state, opening);
        }
        let first = self.greatest.get(&state);
        let openings = std::iter::successors(first, |opening| self.greatest.get(&opening.to));
        openings.map(|opening| opening.glyph).collect()
    }

    fn best_opening(&mut self, state: State) -> Option<Opening> {
        let Classes { automaton, turn, .. } = self.classes;
        let mut best = None;
        let mut best_turned = Vec::new();
        for edge in automaton.edges(state) {
            let glyph = edge.glyphs().max_by_key(|&c| turn.glyph(c)).unwrap_or(edge.first);
            let mut turned = Vec::from_iter(turn.of(&self.greatest(edge.to)));
            turned.extend(turn.glyph(glyph));
            if turned > best_turned {
                best = Some(Opening { glyph, to: edge.to });
                best_turned = turned;
            }
        }
        best
    }
}

/// How the turn compares with the label, for the one label under `prefix` whose
/// last `height` characters mirror its first.
pub fn centre_order(classes: &Classes, prefix: &[char], height: usize) -> Ordering {
    let centre = &prefix[height..];
    classes.turn.of(centre).cmp(centre.iter().copied())
}
