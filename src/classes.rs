//! A set's classes as automata, and the number of labels under each state.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::automaton::{Automaton, Budget, Edges, State};
use crate::{Class, Error, LabelSet, Selection, Turn};

/// The labels under one prefix: its state in four sets, each within the one
/// before it. The classes are their differences.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub all: State,
    /// The labels that can be turned.
    pub readable: State,
    /// The labels whose turn is in the set.
    pub mutual: State,
    /// The labels that read as themselves. It holds only their first halves,
    /// with the middle glyph, since those fix the rest.
    pub same: State,
}

#[derive(Clone)]
pub struct Classes {
    pub turn: Turn,
    pub automaton: Automaton,
    /// The branch of the empty prefix, for each length.
    pub roots: BTreeMap<usize, Branch>,
    sizes: Vec<BigUint>,
}

impl Classes {
    pub fn new(set: &LabelSet, turn: &Turn) -> Result<Classes, Error> {
        let backward = set.backward()?;
        let mut builder = Builder {
            turn,
            backward: &backward.automaton,
            automaton: set.forward.automaton.clone(),
            readable: HashMap::new(),
            mutual: HashMap::new(),
            halves: HashMap::new(),
        };
        builder.automaton.budget = Budget::default();
        let mut roots = BTreeMap::new();
        for ((&len, &all), &backward) in set.forward.roots.iter().zip(backward.roots.values()) {
            let readable = builder.readable(all)?;
            let mutual = builder.mutual(readable, backward)?;
            builder.halves.clear();
            let same = builder.halves(mutual, &mut Vec::new(), len)?;
            roots.insert(len, Branch { all, readable, mutual, same });
        }
        let automaton = builder.automaton;
        let mut budget = automaton.budget.clone();
        let mut sizes = vec![BigUint::ZERO; automaton.states()];
        sizes[State::END.index()] = BigUint::ONE;
        for root in roots.values() {
            for state in [root.all, root.readable, root.mutual, root.same] {
                measure(&automaton, state, &mut sizes, &mut budget)?;
            }
        }
        Ok(Classes { turn: turn.clone(), automaton, roots, sizes })
    }

    /// How many endings lead from `state` to a label.
    pub fn size(&self, state: State) -> &BigUint {
        &self.sizes[state.index()]
    }

    /// How many labels under `branch` are of a class that `only` takes.
    pub fn count(&self, branch: Branch, only: Selection) -> BigUint {
        let classes = Class::ALL.into_iter().filter(|&class| only.has(class));
        classes.map(|class| self.bounds(branch, class)).map(|(outer, inner)| outer - inner).sum()
    }

    pub fn holds(&self, branch: Branch, class: Class) -> bool {
        let (outer, inner) = self.bounds(branch, class);
        outer != inner
    }

    /// The sizes of the two sets whose difference is `class`.
    fn bounds(&self, branch: Branch, class: Class) -> (&BigUint, &BigUint) {
        let (outer, inner) = match class {
            Class::Unreadable => (branch.all, branch.readable),
            Class::Stray => (branch.readable, branch.mutual),
            Class::Paired => (branch.mutual, branch.same),
            Class::Same => (branch.same, State::DEAD),
        };
        (self.size(outer), self.size(inner))
    }

    /// How many labels of one whole length `only` takes.
    pub fn total(&self, root: Branch, only: Selection) -> BigUint {
        match only {
            Selection::CARDS => self.size(root.all) - self.count(root, Class::Paired.into()) / 2u8,
            _ => self.count(root, only),
        }
    }

    pub fn class_of(&self, label: &str) -> Option<Class> {
        let root = self.roots.get(&label.chars().count())?;
        let contains = |label: &str| self.automaton.accepts(root.all, label.chars());
        contains(label).then(|| match self.turn.label(label) {
            None => Class::Unreadable,
            Some(turned) if turned == label => Class::Same,
            Some(turned) if contains(&turned) => Class::Paired,
            Some(_) => Class::Stray,
        })
    }
}

/// Fills in the size of `state`, and of all below it. Zero means not yet known.
fn measure(
    automaton: &Automaton,
    state: State,
    sizes: &mut [BigUint],
    budget: &mut Budget,
) -> Result<(), Error> {
    if state == State::DEAD || sizes[state.index()] != BigUint::ZERO {
        return Ok(());
    }
    let mut size = BigUint::ZERO;
    for edge in automaton.edges(state) {
        measure(automaton, edge.to, sizes, budget)?;
        match edge.width() {
            1 => size += &sizes[edge.to.index()],
            width => size += &sizes[edge.to.index()] * width,
        }
    }
    budget.spend(size.bits() as usize / 128)?;
    sizes[state.index()] = size;
    Ok(())
}

/// Derives each of a [`Branch`]'s sets from the one before, and remembers each step.
struct Builder<'a> {
    turn: &'a Turn,
    backward: &'a Automaton,
    automaton: Automaton,
    readable: HashMap<State, State>,
    mutual: HashMap<(State, State), State>,
    /// For one length only, since the middle moves with it.
    halves: HashMap<State, State>,
}

impl Builder<'_> {
    /// A state with the readable glyphs of `state`, each led where `lead` says.
    /// `lead` is given the glyph, what it turns into, and where it led before.
    fn rebuild(
        &mut self,
        state: State,
        mut lead: impl FnMut(&mut Self, char, char, State) -> Result<State, Error>,
    ) -> Result<State, Error> {
        let mut edges = Edges::default();
        for i in 0..self.automaton.edges(state).len() {
            let edge = self.automaton.edges(state)[i];
            self.automaton.budget.spend(1)?;
            for (glyph, turned) in self.turn.between(edge.first, edge.last) {
                edges.push(glyph, glyph, lead(self, glyph, turned, edge.to)?);
                self.automaton.budget.spend(1)?;
            }
        }
        self.automaton.state(edges)
    }

    fn readable(&mut self, all: State) -> Result<State, Error> {
        if all == State::END {
            return Ok(all);
        }
        if let Some(&known) = self.readable.get(&all) {
            return Ok(known);
        }
        let readable = self.rebuild(all, |this, _, _, to| this.readable(to))?;
        self.readable.insert(all, readable);
        Ok(readable)
    }

    /// As a label is read forward, its turn is spelled out backward. So the
    /// product with the backward automaton holds the labels whose turn is in the set.
    fn mutual(&mut self, readable: State, backward: State) -> Result<State, Error> {
        if backward == State::END || backward == State::DEAD {
            return Ok(backward);
        }
        if let Some(&known) = self.mutual.get(&(readable, backward)) {
            return Ok(known);
        }
        let mutual = self.rebuild(readable, |this, _, turned, to| {
            this.mutual(to, this.backward.step(backward, turned))
        })?;
        self.mutual.insert((readable, backward), mutual);
        Ok(mutual)
    }

    /// The ways to finish a first half, from `prefix`, whose mirror image
    /// completes a label of `len` characters.
    ///
    /// The mutual set is its own turn. So prefixes that reach one state also
    /// have mirror images that end the same labels, and any one speaks for all.
    fn halves(
        &mut self,
        mutual: State,
        prefix: &mut Vec<char>,
        len: usize,
    ) -> Result<State, Error> {
        if let Some(&known) = self.halves.get(&mutual) {
            return Ok(known);
        }
        let halves = match len - 2 * prefix.len() {
            0 => self.mirrored(mutual, prefix)?,
            1 => self.rebuild(mutual, |this, glyph, turned, to| match glyph == turned {
                true => this.mirrored(to, prefix),
                false => Ok(State::DEAD),
            })?,
            _ => {
                let mut edges = Edges::default();
                for i in 0..self.automaton.edges(mutual).len() {
                    let edge = self.automaton.edges(mutual)[i];
                    prefix.push(edge.first);
                    edges.push(edge.first, edge.last, self.halves(edge.to, prefix, len)?);
                    prefix.pop();
                }
                self.automaton.state(edges)?
            }
        };
        self.halves.insert(mutual, halves);
        Ok(halves)
    }

    fn mirrored(&mut self, mutual: State, half: &[char]) -> Result<State, Error> {
        self.automaton.budget.spend(half.len() / 8)?;
        Ok(match self.automaton.accepts(mutual, self.turn.of(half)) {
            true => State::END,
            false => State::DEAD,
        })
    }
}
