//! Sets of labels as a deterministic automaton without cycles.
//!
//! A state stands for a set of endings that all have one length, its *height*.
//! No two states stand for the same set. So equal sets are equal states, and
//! what is learned about "any 500 digits" serves every length that ends so.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::{Error, msg};

/// The limit on the states of an automaton or product.
const MAX_STATES: usize = 1_000_000;

/// The steps that a new state costs. Finding an old one costs a step, and so
/// does an edge, so that neither wide states nor long searches escape the limit.
const STEPS_PER_STATE: usize = 16;

/// The steps spent so far, held under the limit.
#[derive(Clone, Debug, Default)]
pub struct Budget(usize);

impl Budget {
    pub fn spend(&mut self, steps: usize) -> Result<(), Error> {
        self.0 += steps;
        if self.0 <= MAX_STATES * STEPS_PER_STATE {
            return Ok(());
        }
        Err(Error::limit(msg!("too-intricate", limit = MAX_STATES)))
    }

    /// Pays for a new state that keeps `bytes` of edges or counts.
    pub fn keep(&mut self, bytes: usize) -> Result<(), Error> {
        self.spend(STEPS_PER_STATE + bytes / 12)
    }

    pub fn spent(&self) -> usize {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State(u32);

impl State {
    /// No ending at all.
    pub const DEAD: State = State(0);
    /// The empty ending: a whole label has been read.
    pub const END: State = State(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of labels: the first state for each length that it has.
pub type Roots = BTreeMap<usize, State>;

/// The characters from `first` to `last`, which all lead to one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub first: char,
    pub last: char,
    pub to: State,
}

impl Edge {
    pub fn glyphs(self) -> std::ops::RangeInclusive<char> {
        self.first..=self.last
    }

    pub fn width(self) -> usize {
        self.glyphs().count()
    }
}

/// The character after `c`.
pub fn after(c: char) -> Option<char> {
    (c..=char::MAX).nth(1)
}

/// The character before `c`, which must not be the first.
pub fn before(c: char) -> char {
    ('\0'..c).next_back().unwrap_or(c)
}

/// The edges of a state in the making, kept in their one canonical form.
#[derive(Default)]
pub struct Edges(Vec<Edge>);

impl Edges {
    /// Adds characters that come after all those added so far.
    pub fn push(&mut self, first: char, last: char, to: State) {
        match self.0.last_mut() {
            _ if to == State::DEAD => {}
            Some(edge) if edge.to == to && after(edge.last) == Some(first) => edge.last = last,
            _ => self.0.push(Edge { first, last, to }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Merge {
    Union,
    Difference,
}

#[derive(Clone, Default)]
pub struct Automaton {
    table: EdgeList,
    known: HashTable<State>,
    hasher: DefaultHashBuilder,
    merged: HashMap<(Merge, State, State), State>,
    pub budget: Budget,
}

/// The edges of all states, end to end.
#[derive(Clone)]
struct EdgeList {
    edges: Vec<Edge>,
    bounds: Vec<usize>,
}

impl Default for EdgeList {
    fn default() -> EdgeList {
        // `DEAD` and `END`, which have no edges.
        EdgeList { edges: Vec::new(), bounds: vec![0; 3] }
    }
}

impl EdgeList {
    fn of(&self, state: State) -> &[Edge] {
        &self.edges[self.bounds[state.index()]..self.bounds[state.index() + 1]]
    }
}

impl Automaton {
    pub fn states(&self) -> usize {
        self.table.bounds.len() - 1
    }

    /// All but `DEAD` and `END`. Each comes after those that it leads to.
    #[cfg(feature = "jobs")]
    pub fn inner_states(&self) -> impl Iterator<Item = State> {
        (2..self.states() as u32).map(State)
    }

    pub fn edges(&self, state: State) -> &[Edge] {
        self.table.of(state)
    }

    /// The first edge that holds `from` or a later character.
    pub fn edge_from(&self, state: State, from: char) -> Option<Edge> {
        let edges = self.edges(state);
        edges.get(edges.partition_point(|edge| edge.last < from)).copied()
    }

    pub fn step(&self, state: State, c: char) -> State {
        let edge = self.edge_from(state, c).filter(|edge| edge.first <= c);
        edge.map_or(State::DEAD, |edge| edge.to)
    }

    pub fn accepts(&self, state: State, ending: impl Iterator<Item = char>) -> bool {
        ending.fold(state, |state, c| self.step(state, c)) == State::END
    }

    pub fn contains(&self, roots: &Roots, label: &str) -> bool {
        let root = roots.get(&label.chars().count());
        root.is_some_and(|&root| self.accepts(root, label.chars()))
    }

    /// The one state that has these edges.
    pub fn state(&mut self, Edges(edges): Edges) -> Result<State, Error> {
        self.budget.spend(1 + edges.len())?;
        if edges.is_empty() {
            return Ok(State::DEAD);
        }
        let hash = self.hasher.hash_one(&edges[..]);
        if let Some(&state) = self.known.find(hash, |&state| self.table.of(state) == edges) {
            return Ok(state);
        }
        self.budget.keep(size_of_val(&edges[..]))?;
        let state = State(self.states() as u32);
        self.table.edges.extend(edges);
        self.table.bounds.push(self.table.edges.len());
        let rehash = |&state: &State| self.hasher.hash_one(self.table.of(state));
        self.known.insert_unique(hash, state, rehash);
        Ok(state)
    }

    /// The labels made of one character of `class`, then a label of `rest`.
    pub fn prepend(&mut self, class: &[(char, char)], rest: &Roots) -> Result<Roots, Error> {
        let mut roots = Vec::with_capacity(rest.len());
        for (&len, &to) in rest.iter().filter(|_| !class.is_empty()) {
            let mut edges = Edges::default();
            for &(first, last) in class {
                edges.push(first, last, to);
            }
            roots.push((len + 1, self.state(edges)?));
        }
        Ok(Roots::from_iter(roots))
    }

    /// Adds `other` to `roots`, or takes it away.
    pub fn merge(&mut self, how: Merge, roots: &mut Roots, other: &Roots) -> Result<(), Error> {
        self.budget.spend(other.len())?;
        for (&len, &b) in other {
            let a = roots.get(&len).copied().unwrap_or(State::DEAD);
            match self.merge_states(how, a, b)? {
                State::DEAD => roots.remove(&len),
                root => roots.insert(len, root),
            };
        }
        Ok(())
    }

    pub fn merge_states(&mut self, how: Merge, a: State, b: State) -> Result<State, Error> {
        match how {
            _ if b == State::DEAD => return Ok(a),
            Merge::Union if a == b || a == State::DEAD => return Ok(b),
            Merge::Difference if a == b || a == State::DEAD => return Ok(State::DEAD),
            _ => {}
        }
        if let Some(&state) = self.merged.get(&(how, a, b)) {
            return Ok(state);
        }
        let mut edges = Edges::default();
        let mut from = Some('\0');
        while let Some((first, last)) = from.and_then(|from| self.common_run([a, b], from)) {
            self.budget.spend(2)?;
            let to = self.merge_states(how, self.step(a, first), self.step(b, first))?;
            edges.push(first, last, to);
            from = after(last);
        }
        let state = self.state(edges)?;
        self.merged.insert((how, a, b), state);
        Ok(state)
    }

    /// The next characters, from `from` on, that one of the states reads and
    /// neither tells apart.
    pub fn common_run(&self, states: [State; 2], from: char) -> Option<(char, char)> {
        let edges = states.map(|state| self.edge_from(state, from));
        let first = edges.iter().flatten().map(|edge| edge.first).min()?.max(from);
        let end = |edge: &Edge| if edge.first > first { before(edge.first) } else { edge.last };
        Some((first, edges.iter().flatten().map(end).min()?))
    }

    /// Copies a set from another automaton, and only the states that it uses.
    pub fn import(&mut self, source: &Automaton, roots: &Roots) -> Result<Roots, Error> {
        let mut copies = vec![State::DEAD; source.states()];
        copies[State::END.index()] = State::END;
        let copy = |(&len, &root)| Ok((len, self.copy(source, root, &mut copies)?));
        roots.iter().map(copy).collect()
    }

    fn copy(
        &mut self,
        source: &Automaton,
        state: State,
        copies: &mut [State],
    ) -> Result<State, Error> {
        if copies[state.index()] == State::DEAD {
            let mut edges = Edges::default();
            for edge in source.edges(state) {
                edges.push(edge.first, edge.last, self.copy(source, edge.to, copies)?);
            }
            copies[state.index()] = self.state(edges)?;
        }
        Ok(copies[state.index()])
    }
}
