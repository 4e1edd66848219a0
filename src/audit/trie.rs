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

    fn follow(&self, node: Self::Node, glyphs: &[char]) -> Option<Self::Node>;

    /// Every step that can be taken from `node`, in order.
    fn branches(&self, node: Self::Node) -> impl Iterator<Item = (char, Self::Node)>;
}

impl Trie for LabelSet {
    type Node = State;

    fn root(&self, length: usize) -> Option<State> {
        self.forward.roots.get(&length).copied()
    }

    fn follow(&self, node: State, glyphs: &[char]) -> Option<State> {
        let step = |node, &glyph| {
            Some(self.forward.automaton.step(node, glyph)).filter(|&to| to != State::DEAD)
        };
        glyphs.iter().try_fold(node, step)
    }

    fn branches(&self, node: State) -> impl Iterator<Item = (char, State)> {
        let edges = self.forward.automaton.edges(node).iter();
        edges.flat_map(|edge| edge.glyphs().map(|glyph| (glyph, edge.to)))
    }
}

/// Labels in groups. They are only sorted, since a run of sorted labels is as good as a node.
pub struct SortedLabels {
    /// All the labels end to end, by group, length and glyph.
    glyphs: Vec<char>,
    /// The number that each of them was given.
    numbers: Vec<u32>,
    /// By group and length.
    roots: HashMap<(u32, usize), SameLength>,
    sizes: HashMap<u32, usize>,
}

/// Labels of one length that stand together in a [`SortedLabels`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SameLength {
    /// Where the first one's next glyph is.
    next_glyph: usize,
    first: u32,
    count: u32,
    length: u32,
}

impl SameLength {
    fn skip(self, labels: u32) -> SameLength {
        let next_glyph = self.next_glyph + labels as usize * self.length as usize;
        SameLength { next_glyph, first: self.first + labels, count: self.count - labels, ..self }
    }
}

impl SortedLabels {
    /// Takes each label with its group, and numbers them from 0. One that repeats is kept once.
    pub fn new<'a>(labels: impl Iterator<Item = (u32, &'a str)>) -> SortedLabels {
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
            let root = SameLength { next_glyph: glyphs.len(), first, count, length };
            roots.insert((group, length as usize), root);
            *sizes.entry(group).or_default() += alike.len();
            glyphs.extend(alike.iter().flat_map(|(_, label, _)| label.chars()));
            first += count;
        }
        let numbers = sorted.iter().map(|&(.., number)| number).collect();
        SortedLabels { glyphs, numbers, roots, sizes }
    }

    pub fn group(&self, group: u32) -> Group<'_> {
        Group { list: self, group }
    }

    /// The number of the label that a whole path spells.
    pub fn number(&self, end: SameLength) -> u32 {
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

    /// How many labels at the start of `run` go on with less than `glyphs`, or if `or_equal` with no more.
    fn count_before(&self, run: SameLength, glyphs: &[char], or_equal: bool) -> u32 {
        let (mut low, mut high) = (0, run.count);
        while low < high {
            let middle = (low + high) / 2;
            let order = self.glyphs[run.skip(middle).next_glyph..][..glyphs.len()].cmp(glyphs);
            (low, high) = if order.is_lt() || (or_equal && order.is_eq()) {
                (middle + 1, high)
            } else {
                (low, middle)
            };
        }
        low
    }

    /// The labels at the start of `run` that go on with `glyphs`, as its first does, past those glyphs.
    fn take(&self, run: SameLength, glyphs: &[char]) -> SameLength {
        // Most such runs are short, so their end is sought from the front.
        let mut reach = 1;
        while reach < run.count && self.glyphs[run.skip(reach).next_glyph..].starts_with(glyphs) {
            reach *= 4;
        }
        let known = SameLength { count: reach.min(run.count), ..run }.skip(reach.div_ceil(4));
        let count = reach.div_ceil(4) + self.count_before(known, glyphs, true);
        SameLength { next_glyph: run.next_glyph + glyphs.len(), count, ..run }
    }
}

/// The labels of one group of a [`SortedLabels`].
#[derive(Clone, Copy)]
pub struct Group<'a> {
    list: &'a SortedLabels,
    group: u32,
}

impl Group<'_> {
    pub fn len(self) -> usize {
        self.list.sizes.get(&self.group).copied().unwrap_or(0)
    }

    pub fn contains(self, label: &str) -> bool {
        let glyphs = Vec::from_iter(label.chars());
        self.root(glyphs.len()).and_then(|root| self.follow(root, &glyphs)).is_some()
    }
}

impl Trie for Group<'_> {
    type Node = SameLength;

    fn root(&self, length: usize) -> Option<SameLength> {
        self.list.roots.get(&(self.group, length)).copied()
    }

    fn follow(&self, run: SameLength, glyphs: &[char]) -> Option<SameLength> {
        let rest = run.skip(self.list.count_before(run, glyphs, false));
        let is_there = rest.count > 0 && self.list.glyphs[rest.next_glyph..].starts_with(glyphs);
        is_there.then(|| self.list.take(rest, glyphs))
    }

    fn branches(&self, mut rest: SameLength) -> impl Iterator<Item = (char, SameLength)> {
        std::iter::from_fn(move || {
            let glyph = (rest.count > 0).then(|| self.list.glyphs[rest.next_glyph])?;
            let branch = self.list.take(rest, &[glyph]);
            rest = rest.skip(branch.count);
            Some((glyph, branch))
        })
    }
}
