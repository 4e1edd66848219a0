//! How a scanner misreads: any glyph may be taken for another, lost or doubled, and specks are read too.
//!
//! Any label could give any text, so the labels are searched best first (A*). Each prefix of a label has a row of
//! chances, as in the table of an edit distance: for each prefix of the text, the chance that it was read as that.

use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::trie::Trie;
use super::{How, look_alikes};
use crate::Turn;

/// The chance that a glyph is read as some character that does not look like it.
const ANY_CHARACTER: f64 = 0.001;
const LOST: f64 = 0.005;
/// That it is read twice, as in `0O`.
const DOUBLED: f64 = 0.03;
/// That a given character is read where there is no glyph.
const STRAY_MARK: f64 = 0.005;
const STRAY_LETTER: f64 = 0.0005;

/// A label is ignored if its chance is less than this share of the best label's.
const NEGLIGIBLE: f64 = 1e-3;
/// A text with more glyphs lost or gained than this is noise.
const MOST_LENGTH_CHANGE: usize = 4;
/// A longer text would be too slow to search. It is still tried in all the ways in which people misread.
const LONGEST: usize = 64;
/// A text that fits no label well fits very many poorly, so the search stops after this many rows.
const MOST_ROWS: usize = 200_000;

/// For each character, the glyphs that are read as it, with the chance that they are.
type ReadFrom = HashMap<char, Vec<(char, f64)>>;

pub struct Scanner {
    /// Upright, and turned. A scanner meets tags either way up equally often.
    sources: [ReadFrom; 2],
    glyphs: usize,
}

impl Scanner {
    /// A scanner of labels that are made of `glyphs`.
    pub fn new(glyphs: &[char], turn: &Turn) -> Scanner {
        let mut sources = [ReadFrom::new(), ReadFrom::new()];
        for &glyph in glyphs {
            let readings = [look_alikes::upright(glyph), look_alikes::turned(glyph, turn)];
            for (sources, readings) in sources.iter_mut().zip(readings) {
                for (read, chance) in readings {
                    sources.entry(read).or_default().push((glyph, chance));
                }
            }
        }
        // One or two labels do not show how many glyphs a label may be drawn from.
        Scanner { sources, glyphs: glyphs.len().max(10) }
    }

    /// The ways in which `text` may stand for a label of one of `lengths`.
    pub fn views(&self, text: &str, lengths: &[usize]) -> Views<'_> {
        let characters = text.chars().count();
        let is_near = |length: &&usize| length.abs_diff(characters) <= MOST_LENGTH_CHANGE;
        let mut views = Vec::new();
        for &length in lengths.iter().filter(is_near) {
            if (1..=LONGEST).contains(&characters) {
                let [upright, turned] = &self.sources;
                views.push(View::new(How::LookAlike, text.chars(), upright, length));
                views.push(View::new(How::TurnedLookAlike, text.chars().rev(), turned, length));
            }
        }
        Views { views, glyphs: self.glyphs }
    }
}

/// One character of a text.
struct Character<'a> {
    sources: &'a [(char, f64)],
    is_unclear: bool,
    stray: f64,
}

impl Character<'_> {
    fn chance_from(&self, glyph: char) -> f64 {
        let found = self.sources.binary_search_by_key(&glyph, |&(source, _)| source);
        self.chance(found.map_or(0.0, |at| self.sources[at].1))
    }

    fn chance(&self, as_look_alike: f64) -> f64 {
        if self.is_unclear { LOST } else { as_look_alike + ANY_CHARACTER }
    }
}

/// A text in the order of a label's glyphs, as the reading of a label of one length.
struct View<'a> {
    how: How,
    text: Vec<Character<'a>>,
    length: usize,
    /// For each number of glyphs still to come, an upper bound on the chance of each suffix of the text.
    best_ends: Vec<Vec<f64>>,
}

impl<'a> View<'a> {
    fn new(
        how: How,
        text: impl Iterator<Item = char>,
        sources: &'a ReadFrom,
        length: usize,
    ) -> View<'a> {
        let character = |read: char| Character {
            sources: sources.get(&read).map_or(&[], Vec::as_slice),
            is_unclear: read == '?',
            stray: if read.is_alphanumeric() { STRAY_LETTER } else { STRAY_MARK },
        };
        let mut text = Vec::from_iter(text.map(character));
        // The suffixes of the text are the prefixes of its reverse.
        text.reverse();
        let best = |c: &Character| c.chance(c.sources.iter().fold(0.0, |a, b| b.1.max(a)));
        let mut best_ends = Vec::from_iter(rows(&text, best).take(length + 1));
        best_ends.iter_mut().for_each(|row| row.reverse());
        text.reverse();
        View { how, text, length, best_ends }
    }

    /// An upper bound on the text's chance, for a label whose first `glyphs` gave `row`.
    fn bound(&self, row: &[f64], glyphs: usize) -> f64 {
        match self.length - glyphs {
            0 => row[self.text.len()] / 2.0,
            left => row.iter().zip(&self.best_ends[left]).map(|(a, b)| a * b).sum::<f64>() / 2.0,
        }
    }
}

/// The row of no glyph, of one, and so on, if each gives each character with that `chance`.
fn rows(text: &[Character], chance: impl Fn(&Character) -> f64) -> impl Iterator<Item = Vec<f64>> {
    std::iter::successors(Some(first_row(text)), move |row| Some(next_row(text, row, &chance)))
}

fn first_row(text: &[Character]) -> Vec<f64> {
    let mut row = vec![1.0];
    text.iter().for_each(|character| row.push(row[row.len() - 1] * character.stray));
    row
}

/// The row of one more glyph.
fn next_row(text: &[Character], row: &[f64], chance: impl Fn(&Character) -> f64) -> Vec<f64> {
    let mut next = Vec::with_capacity(row.len());
    next.push(row[0] * LOST);
    let mut read_before = 0.0;
    for (at, character) in text.iter().enumerate() {
        let chance = chance(character);
        let read = row[at] * chance;
        let doubled = read_before * DOUBLED * chance;
        next.push(read + doubled + row[at + 1] * LOST + next[at] * character.stray);
        read_before = read;
    }
    next
}

pub struct Views<'a> {
    views: Vec<View<'a>>,
    glyphs: usize,
}

/// The start of some labels, in one view.
struct Start<N> {
    view: usize,
    glyphs: Vec<char>,
    node: N,
    row: Vec<f64>,
}

impl Views<'_> {
    /// The chance of the text, from a label of random glyphs and of the length that suits it best.
    pub fn chance(&self) -> f64 {
        let mean = |c: &Character| {
            c.chance(c.sources.iter().map(|source| source.1).sum::<f64>() / self.glyphs as f64)
        };
        let of_view = |view: &View| Some(rows(&view.text, mean).nth(view.length)?[view.text.len()]);
        let of_length = |both: &[View]| both.iter().filter_map(of_view).sum::<f64>() / 2.0;
        self.views.chunks(2).map(of_length).fold(0.0, f64::max)
    }

    /// An upper bound on the text's chance, over all labels.
    pub fn best(&self) -> f64 {
        self.views.iter().map(|view| view.bound(&first_row(&view.text), 0)).fold(0.0, f64::max)
    }

    /// Calls `found` with the labels that give the text with a chance of `least` or more, best
    /// first, each with that chance. A label may come once each way up.
    pub fn search<T: Trie>(
        &self,
        labels: &T,
        mut least: f64,
        mut found: impl FnMut(&[char], How, f64),
    ) {
        let mut starts = Vec::new();
        // Floats that are not negative sort as their bits do. In a tie, the latest is taken first.
        let mut waiting = BinaryHeap::new();
        for (number, view) in self.views.iter().enumerate() {
            let Some(node) = labels.root(view.length) else { continue };
            let row = first_row(&view.text);
            waiting.push((view.bound(&row, 0).to_bits(), starts.len()));
            starts.push(Some(Start { view: number, glyphs: Vec::new(), node, row }));
        }
        let mut rows = 0;
        while let Some((bound, number)) = waiting.pop() {
            let bound = f64::from_bits(bound);
            let is_open = bound > least && rows < MOST_ROWS;
            let Some(start) = starts[number].take().filter(|_| is_open) else { break };
            let view = &self.views[start.view];
            if start.glyphs.len() == view.length {
                found(&start.glyphs, view.how, bound);
                least = least.max(bound * NEGLIGIBLE);
                continue;
            }
            for (glyph, node) in labels.branches(start.node) {
                rows += 1;
                let row = next_row(&view.text, &start.row, |read| read.chance_from(glyph));
                let bound = view.bound(&row, start.glyphs.len() + 1);
                if bound > least {
                    let glyphs = [&start.glyphs[..], &[glyph]].concat();
                    waiting.push((bound.to_bits(), starts.len()));
                    starts.push(Some(Start { view: start.view, glyphs, node, row }));
                }
            }
        }
    }
}
