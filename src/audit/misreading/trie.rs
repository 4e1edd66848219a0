//! Labels that can be followed glyph by glyph, so that a search leaves a dead end at once.

use std::collections::VecDeque;
use std::hash::Hash;
use std::ops::Range;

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

    /// Each position at which a label as long as `glyphs` can first differ from them.
    fn forks(&self, glyphs: &[char]) -> Vec<usize> {
        let (mut forks, mut node) = (Vec::new(), self.root(glyphs.len()));
        for (at, glyph) in glyphs.iter().enumerate() {
            let Some(here) = node else { break };
            forks.extend(self.branches(here).any(|(other, _)| other != *glyph).then_some(at));
            node = self.follow(here, &[*glyph]);
        }
        forks
    }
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

/// Labels in groups, as a radix tree for each group and length.
pub struct SortedLabels {
    /// All the labels end to end, by group, length and glyph.
    glyphs: Vec<char>,
    subtrees: Vec<Subtree>,
    /// The subtree of all the labels of a group and length.
    roots: HashMap<(u32, usize), u32>,
    sizes: HashMap<u32, usize>,
}

/// Labels of one length that start alike, up to the glyph at which they part.
struct Subtree {
    /// The glyph that leads to it from its parent.
    glyph: char,
    /// How many glyphs its labels share.
    shared: u32,
    /// Where its first label starts in `glyphs`, and the number that this label was given.
    start: u32,
    number: u32,
    /// How many labels it has.
    size: u32,
    children: Range<u32>,
    /// For each digit, the place among the children of the one that it leads to, from 1; or else 0.
    /// Most labels are numbers, and this is several times as fast as a search.
    by_digit: [u8; 10],
}

/// A place in a [`SortedLabels`]: a subtree, and how many glyphs of its labels have been followed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Prefix {
    subtree: u32,
    depth: u32,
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

        let (glyphs, subtrees) = Default::default();
        let mut list =
            SortedLabels { glyphs, subtrees, roots: HashMap::new(), sizes: HashMap::new() };
        for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
            let (group, length) = alike[0].0;
            list.roots.insert((group, length as usize), list.subtrees.len() as u32);
            *list.sizes.entry(group).or_default() += alike.len();
            let leaves = Vec::from_iter(alike.iter().map(|&(_, label, number)| {
                let start = list.glyphs.len() as u32;
                list.glyphs.extend(label.chars());
                (start, number)
            }));
            list.add_tree(&leaves, length);
        }
        list
    }

    /// Adds the tree of some sorted labels, each as its start in `glyphs` and its number.
    /// It is built breadth first, so that the children of a subtree stand together.
    fn add_tree(&mut self, labels: &[(u32, u32)], length: u32) {
        let glyph = |label: (u32, u32), depth: u32| self.glyphs[(label.0 + depth) as usize];
        let mut queue = VecDeque::from([('\0', labels)]);
        while let Some((leading, labels)) = queue.pop_front() {
            let (first, last) = (labels[0], labels[labels.len() - 1]);
            let shared = (0..length).find(|&at| glyph(first, at) != glyph(last, at));
            let first_child = (self.subtrees.len() + 1 + queue.len()) as u32;
            let waiting = queue.len();
            if let Some(at) = shared {
                let children = labels.chunk_by(|&a, &b| glyph(a, at) == glyph(b, at));
                queue.extend(children.map(|labels| (glyph(labels[0], at), labels)));
            }
            let mut by_digit = [0; 10];
            for ((glyph, _), place) in queue.range(waiting..).zip(1..=u8::MAX) {
                glyph.to_digit(10).into_iter().for_each(|digit| by_digit[digit as usize] = place);
            }
            self.subtrees.push(Subtree {
                by_digit,
                glyph: leading,
                shared: shared.unwrap_or(length),
                start: first.0,
                number: first.1,
                size: labels.len() as u32,
                children: first_child..(self.subtrees.len() + 1 + queue.len()) as u32,
            });
        }
    }

    #[inline]
    fn child(&self, parent: &Subtree, glyph: char) -> Option<u32> {
        let Subtree { children, by_digit, .. } = parent;
        let nth = match glyph.to_digit(10) {
            Some(digit) => u32::from(by_digit[digit as usize]).checked_sub(1)?,
            None => {
                let among = &self.subtrees[children.start as usize..children.end as usize];
                among.binary_search_by_key(&glyph, |child| child.glyph).ok()? as u32
            }
        };
        Some(children.start + nth)
    }

    pub fn group(&self, group: u32) -> Group<'_> {
        Group { list: self, group }
    }

    /// The number of the label that a whole path spells.
    pub fn number(&self, end: Prefix) -> u32 {
        self.subtrees[end.subtree as usize].number
    }

    /// How many labels start with `prefix`.
    pub fn count(&self, prefix: Prefix) -> u32 {
        self.subtrees[prefix.subtree as usize].size
    }

    /// The lengths that the labels have, in any group and order.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.roots.keys().map(|&(_, length)| length)
    }

    /// Every glyph of every label.
    pub fn glyphs(&self) -> impl Iterator<Item = char> {
        self.glyphs.iter().copied()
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
}

impl Trie for Group<'_> {
    type Node = Prefix;

    fn root(&self, length: usize) -> Option<Prefix> {
        Some(Prefix { subtree: *self.list.roots.get(&(self.group, length))?, depth: 0 })
    }

    #[inline(always)]
    fn follow(&self, mut node: Prefix, glyphs: &[char]) -> Option<Prefix> {
        let list = self.list;
        for &glyph in glyphs {
            let subtree @ Subtree { shared, start, .. } = &list.subtrees[node.subtree as usize];
            if node.depth == *shared {
                node.subtree = list.child(subtree, glyph)?;
            } else if list.glyphs[(start + node.depth) as usize] != glyph {
                return None;
            }
            node.depth += 1;
        }
        Some(node)
    }

    fn branches(&self, node: Prefix) -> impl Iterator<Item = (char, Prefix)> {
        let list = self.list;
        let own = &list.subtrees[node.subtree as usize];
        let only = (node.depth < own.shared)
            .then(|| (list.glyphs[(own.start + node.depth) as usize], node.subtree));
        let children = if only.is_some() { 0..0 } else { own.children.clone() };
        let children = children.map(|child| (list.subtrees[child as usize].glyph, child));
        let steps = only.into_iter().chain(children);
        steps.map(move |(glyph, subtree)| (glyph, Prefix { subtree, depth: node.depth + 1 }))
    }
}
