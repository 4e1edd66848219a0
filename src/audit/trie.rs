//! Labels that can be followed glyph by glyph, so that a search leaves a dead end at once.

use std::hash::Hash;

use hashbrown::HashMap;

use crate::LabelSet;
use crate::automaton::State;

/// The labels of each length, as a tree in which labels that start alike share a path.
pub trait Trie {
    /// The labels that start with the glyphs taken so far.
    type Node: Copy + Eq + Hash;

    fn root(&self, length: usize) -> Option<Self::Node>;

    fn step(&self, node: Self::Node, glyph: char) -> Option<Self::Node>;

    /// Every step that can be taken from `node`, in order.
    fn branches(&self, node: Self::Node) -> impl Iterator<Item = (char, Self::Node)>;
}

impl Trie for LabelSet {
    type Node = State;

    fn root(&self, length: usize) -> Option<State> {
        self.forward.roots.get(&length).copied()
    }

    fn step(&self, node: State, glyph: char) -> Option<State> {
        Some(self.forward.automaton.step(node, glyph)).filter(|&next| next != State::DEAD)
    }

    fn branches(&self, node: State) -> impl Iterator<Item = (char, State)> {
        let edges = self.forward.automaton.edges(node).iter();
        edges.flat_map(|edge| edge.glyphs().map(|glyph| (glyph, edge.to)))
    }
}

/// Labels in groups. They are only sorted, since a run of sorted labels is as good as a node.
pub struct List {
    /// All the labels end to end, by group, length and glyph.
    glyphs: Vec<char>,
    /// The number that each of them was given.
    numbers: Vec<u32>,
    /// By group and length.
    roots: HashMap<(u32, usize), Run>,
    sizes: HashMap<u32, usize>,
}

/// Labels of one length that stand together in a [`List`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Run {
    /// Where the first one's next glyph is.
    next_glyph: usize,
    first: u32,
    count: u32,
    length: u32,
}

impl Run {
    fn skip(self, labels: u32) -> Run {
        let next_glyph = self.next_glyph + labels as usize * self.length as usize;
        Run { next_glyph, first: self.first + labels, count: self.count - labels, ..self }
    }
}

impl List {
    /// Takes each label with its group, and numbers them from 0. One that repeats is kept once.
    pub fn new<'a>(labels: impl Iterator<Item = (u32, &'a str)>) -> List {
        let numbered = labels
            .zip(0..)
            .map(|((group, label), number)| ((group, label.chars().count() as u32), label, number));
        let mut sorted = Vec::from_iter(numbered);
        sorted.sort_unstable();
        sorted.dedup_by_key(|&mut (place, label, _)| (place, label));

        let mut glyphs = Vec::new();
        let mut roots = HashMap::new();
        let mut sizes = HashMap::new();
        let mut first = 0;
        for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
            let (group, length) = alike[0].0;
            let count = alike.len() as u32;
            let root = Run { next_glyph: glyphs.len(), first, count, length };
            roots.insert((group, length as usize), root);
            *sizes.entry(group).or_default() += alike.len();
            glyphs.extend(alike.iter().flat_map(|(_, label, _)| label.chars()));
            first += count;
        }
        let numbers = sorted.iter().map(|&(.., number)| number).collect();
        List { glyphs, numbers, roots, sizes }
    }

    pub fn group(&self, group: u32) -> Group<'_> {
        Group { list: self, group }
    }

    /// The number of the label that a whole path spells.
    pub fn number(&self, end: Run) -> u32 {
        self.numbers[end.first as usize]
    }

    /// The lengths that the labels have, in any group and order.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.roots.keys().map(|&(_, length)| length)
    }

    /// Every glyph of every label.
    pub fn glyphs(&self) -> impl Iterator<Item = char> {
        self.glyphs.iter().copied()
    }

    /// How many labels at the start of `run` go on with a glyph that `is_early`.
    fn count_while(&self, run: Run, is_early: impl Fn(char) -> bool) -> u32 {
        let (mut low, mut high) = (0, run.count);
        while low < high {
            let middle = (low + high) / 2;
            match is_early(self.glyphs[run.skip(middle).next_glyph]) {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        low
    }

    /// The labels at the start of `run` that go on with `glyph`, past that glyph.
    fn take(&self, run: Run, glyph: char) -> Run {
        let count = self.count_while(run, |next| next == glyph);
        Run { next_glyph: run.next_glyph + 1, count, ..run }
    }
}

/// The labels of one group of a [`List`].
#[derive(Clone, Copy)]
pub struct Group<'a> {
    list: &'a List,
    group: u32,
}

impl Group<'_> {
    pub fn len(self) -> usize {
        self.list.sizes.get(&self.group).copied().unwrap_or(0)
    }

    pub fn contains(self, label: &str) -> bool {
        let end = |root| label.chars().try_fold(root, |run, glyph| self.step(run, glyph));
        self.root(label.chars().count()).and_then(end).is_some()
    }
}

impl Trie for Group<'_> {
    type Node = Run;

    fn root(&self, length: usize) -> Option<Run> {
        self.list.roots.get(&(self.group, length)).copied()
    }

    fn step(&self, run: Run, glyph: char) -> Option<Run> {
        let rest = run.skip(self.list.count_while(run, |next| next < glyph));
        Some(self.list.take(rest, glyph)).filter(|next| next.count > 0)
    }

    fn branches(&self, mut rest: Run) -> impl Iterator<Item = (char, Run)> {
        std::iter::from_fn(move || {
            let glyph = (rest.count > 0).then(|| self.list.glyphs[rest.next_glyph])?;
            let branch = self.list.take(rest, glyph);
            rest = rest.skip(branch.count);
            Some((glyph, branch))
        })
    }
}
