//! Which labels under a prefix are cards: those that are not later than their turn.
//!
//! No small automaton holds them, since that takes comparing a label's start
//! with its end. Every state here is one of the mutual set.

use std::cmp::Ordering;
use std::sync::Arc;

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::Error;
use crate::automaton::{Budget, State};
use crate::classes::{Classes, Place};

/// States, each with a number of paths that lead to it.
type Spread = Arc<HashMap<State, BigUint>>;

/// How many endings turn into less than some start, and whether one turns into just that.
type Comparison = (BigUint, bool);

pub struct Deck<'a> {
    classes: &'a Classes,
    /// For each state, the first step of the ending whose turn is greatest.
    greatest: HashMap<State, (char, State)>,
    /// The results of `across`, for labels of `len` characters.
    across: HashMap<State, Spread>,
    len: usize,
    budget: Budget,
    /// The results of `compare` by height, each with the character of the
    /// prefix that the height adds.
    compared: Vec<(char, HashMap<State, Comparison>)>,
}

impl<'a> Deck<'a> {
    pub fn new(classes: &'a Classes) -> Deck<'a> {
        Deck {
            classes,
            greatest: HashMap::new(),
            across: HashMap::new(),
            len: 0,
            budget: Budget::default(),
            compared: Vec::new(),
        }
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
        let classes = self.classes;
        if !self.greatest.contains_key(&state) {
            let mut best: Option<(Vec<char>, char, State)> = None;
            for edge in classes.automaton.edges(state) {
                let glyph =
                    edge.glyphs().max_by_key(|&c| classes.turn.glyph(c)).unwrap_or(edge.first);
                let mut turned = Vec::from_iter(classes.turn.of(&self.greatest(edge.to)));
                turned.extend(classes.turn.glyph(glyph));
                if best.as_ref().is_none_or(|best| turned > best.0) {
                    best = Some((turned, glyph, edge.to));
                }
            }
            self.greatest.extend(best.map(|(_, glyph, to)| (state, (glyph, to))));
        }
        let steps =
            std::iter::successors(self.greatest.get(&state), |(_, to)| self.greatest.get(to));
        steps.map(|&(glyph, _)| glyph).collect()
    }

    /// How many labels under `prefix`, `height` characters longer, are the
    /// later one of a pair.
    ///
    /// A turn starts with its label's end. So it is the last characters, as
    /// many as the prefix has, that decide, unless they mirror the prefix.
    pub fn later(
        &mut self,
        prefix: &[char],
        height: usize,
        place: Place,
    ) -> Result<BigUint, Error> {
        if place.mutual == State::DEAD {
            return Ok(BigUint::ZERO);
        }
        if self.len != prefix.len() + height {
            self.len = prefix.len() + height;
            self.across.clear();
            self.budget = Budget::default();
        }
        let decisive = &prefix[..prefix.len().min(height)];
        let kept =
            self.compared.iter().zip(decisive).take_while(|((old, _), new)| old == *new).count();
        if kept < decisive.len() {
            self.compared.truncate(kept);
            self.compared.extend(decisive[kept..].iter().map(|&c| (c, HashMap::new())));
        }

        let (mut later, mut mirrored) = (BigUint::ZERO, BigUint::ZERO);
        for (&state, paths) in self.across(place.mutual, height)?.iter() {
            let (less, equal) = self.compare(state, decisive.len());
            later += less * paths;
            if equal {
                mirrored += paths;
            }
        }
        if height >= prefix.len() {
            // A label that ends in the mirror image has its turn under the prefix too.
            later += (mirrored - self.classes.size(place.same)) / 2u8;
        } else if centre_order(self.classes, prefix, height).is_lt() {
            later += mirrored;
        }
        Ok(later)
    }

    /// Where the paths from `state`, of `height`, stand once as many characters
    /// remain as came before it. Past the middle, that is `state` itself.
    fn across(&mut self, state: State, height: usize) -> Result<Spread, Error> {
        let depth = self.len - height;
        if height <= depth {
            return Ok(Arc::new(HashMap::from([(state, BigUint::ONE)])));
        }
        if let Some(known) = self.across.get(&state) {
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
        Ok(self.across.entry(state).or_insert(Arc::new(spread)).clone())
    }

    /// Compares the turned endings from `state` with the prefix's first `height` characters.
    fn compare(&mut self, state: State, height: usize) -> Comparison {
        let Some(last) = height.checked_sub(1) else {
            return (BigUint::ZERO, true);
        };
        if let Some(known) = self.compared[last].1.get(&state) {
            return known.clone();
        }
        let (classes, bound) = (self.classes, Some(self.compared[last].0));
        let (mut less, mut equal) = (BigUint::ZERO, false);
        for edge in classes.automaton.edges(state) {
            let (less_before, tied) = self.compare(edge.to, last);
            less += less_before * edge.width();
            if tied {
                less += edge.glyphs().filter(|&c| classes.turn.glyph(c) < bound).count();
                equal |= edge.glyphs().any(|c| classes.turn.glyph(c) == bound);
            }
        }
        self.compared[last].1.insert(state, (less.clone(), equal));
        (less, equal)
    }
}

/// How the turn compares with the label, for the one label under `prefix` whose
/// last `height` characters mirror its first.
pub fn centre_order(classes: &Classes, prefix: &[char], height: usize) -> Ordering {
    let centre = &prefix[height..];
    classes.turn.of(centre).cmp(centre.iter().copied())
}
