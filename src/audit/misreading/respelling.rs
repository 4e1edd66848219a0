//! The labels that a text spells in another way: `pop a 1` and `POPA01` are both `Pop-A-01`.
//!
//! The letters and digits of the text are followed through the labels, with whatever separators,
//! letter case and leading zeros those have. The same walk can allow for slips of the pen.

use hashbrown::HashMap;

use super::How;
use super::shares::{ADDED, CHANGED, DROPPED, SWAPPED};
use super::spelling::{as_latin, narrow};
use super::template::stray;
use super::trie::Trie;

/// A limit on the search, which could run almost forever in a set that allows separators anywhere.
const MOST_STEPS: usize = 100_000;
/// More labels than this are of no use to anyone.
const MOST_FOUND: usize = 1000;
/// Pairs of glyphs that people type for each other.
const TYPED_ALIKE: [[char; 2]; 2] = [['O', '0'], ['I', '1']];

/// A letter or a digit of the text.
struct Symbol {
    glyph: char,
    /// The glyphs that a label may have for it.
    spellings: Vec<char>,
    follows_separator: bool,
}

/// A text, made ready for the walk.
pub struct Respelling<'a> {
    symbols: Vec<Symbol>,
    /// Those that the labels have.
    separators: &'a [char],
    /// Whether numbers may gain or lose leading zeros.
    pub may_pad: bool,
}

/// A label that was found.
pub struct Respelled<N> {
    pub glyphs: Vec<char>,
    pub end: N,
    /// The last of the slips, if there were any, and the product of their shares.
    pub slip: Option<How>,
    pub share: f64,
}

impl<'a> Respelling<'a> {
    /// With `confuses_letters`, `O` may stand for 0 and `I` for 1, or the other way round.
    pub fn new(text: &str, separators: &'a [char], confuses_letters: bool) -> Respelling<'a> {
        let (mut symbols, mut follows_separator) = (Vec::new(), false);
        for glyph in narrow(text).chars() {
            if glyph.is_alphanumeric() {
                let both = [glyph, as_latin(glyph)].into_iter();
                let mut spellings = Vec::from_iter(
                    both.flat_map(|it| it.to_uppercase().take(1).chain(it.to_lowercase().take(1))),
                );
                let alike =
                    TYPED_ALIKE.iter().find(|pair| pair.iter().any(|it| spellings.contains(it)));
                spellings.extend(alike.filter(|_| confuses_letters).into_iter().flatten());
                spellings.sort_unstable();
                spellings.dedup();
                symbols.push(Symbol { glyph, spellings, follows_separator });
            }
            follows_separator = !glyph.is_alphanumeric();
        }
        Respelling { symbols, separators, may_pad: true }
    }

    /// The labels of these `lengths` that the text spells, with exactly the given number of slips.
    pub fn among<T: Trie>(
        &self,
        labels: &T,
        lengths: &[usize],
        slips: u8,
    ) -> Vec<Respelled<T::Node>> {
        let mut walk = Walk {
            text: self,
            labels,
            length: 0,
            label: Vec::new(),
            found: HashMap::new(),
            steps_left: MOST_STEPS,
        };
        let is_within_reach = |length: &&usize| {
            (self.may_pad || !self.separators.is_empty())
                || length.abs_diff(self.symbols.len()) <= slips.into()
        };
        // A guess at every glyph would fit anything.
        for &length in
            lengths.iter().filter(is_within_reach).filter(|_| self.symbols.len() > slips.into())
        {
            let Some(node) = labels.root(length) else { continue };
            walk.length = length;
            let path =
                Path { node, at: 0, slips, slip: None, share: 1.0, may_pad: false, lacks: None };
            walk.go_on(self.at_number_start(path));
        }
        let mut found = Vec::from_iter(walk.found.into_values());
        found.sort_unstable_by(|a, b| a.glyphs.cmp(&b.glyphs));
        found
    }

    /// Passes over the text's leading zeros, so that the label may have any number of its own.
    fn at_number_start<N>(&self, mut path: Path<N>) -> Path<N> {
        let is_leading_zero = |at: usize| matches!(&self.symbols[at..], [Symbol { glyph: '0', .. }, next, ..] if next.glyph.is_ascii_digit() && !next.follows_separator);
        while self.may_pad && is_leading_zero(path.at) {
            path.at += 1;
        }
        Path { may_pad: self.may_pad && self.is_digit(path.at), ..path }
    }

    fn is_digit(&self, at: usize) -> bool {
        self.symbols.get(at).is_some_and(|symbol| symbol.glyph.is_ascii_digit())
    }
}

/// Whether the text or the label lacks a separator between two digits. Only one may, since separators can't move.
#[derive(Clone, Copy, PartialEq)]
enum Lacks {
    Text,
    Label,
}

/// How far the walk has come.
#[derive(Clone, Copy)]
struct Path<N> {
    node: N,
    /// The next symbol of the text.
    at: usize,
    /// How many slips are still to come.
    slips: u8,
    slip: Option<How>,
    share: f64,
    /// Whether both stand at the start of a number.
    may_pad: bool,
    lacks: Option<Lacks>,
}

struct Walk<'a, T: Trie> {
    text: &'a Respelling<'a>,
    labels: &'a T,
    length: usize,
    label: Vec<char>,
    found: HashMap<Vec<char>, Respelled<T::Node>>,
    steps_left: usize,
}

impl<T: Trie> Walk<'_, T> {
    fn go_on(&mut self, path: Path<T::Node>) {
        if self.steps_left == 0 || self.found.len() == MOST_FOUND {
            return;
        }
        self.steps_left -= 1;
        let text = self.text;
        if self.label.len() == self.length && path.at == text.symbols.len() && path.slips == 0 {
            return self.keep(path);
        }
        self.next_symbol(path);
        if path.may_pad {
            self.step('0', path);
        }
        // Three separators in a row are enough, as in `A - 1`.
        if self.label.iter().rev().take_while(|it| !it.is_alphanumeric()).count() < 3 {
            let is_cut_too = text.symbols.get(path.at).is_some_and(|it| it.follows_separator);
            let after = if is_cut_too { text.at_number_start(path) } else { path };
            text.separators.iter().for_each(|&separator| self.step(separator, after));
        }
        if path.slips > 0 {
            self.slip(path);
        }
    }

    fn keep(&mut self, Path { node: end, slip, share, .. }: Path<T::Node>) {
        if self.found.get(&self.label).is_none_or(|known| known.share < share) {
            let glyphs = self.label.clone();
            self.found.insert(glyphs.clone(), Respelled { glyphs, end, slip, share });
        }
    }

    /// Goes on with one more glyph of the label.
    fn step(&mut self, glyph: char, path: Path<T::Node>) {
        if self.label.len() < self.length
            && let Some(node) = self.labels.follow(path.node, &[glyph])
        {
            self.label.push(glyph);
            self.go_on(Path { node, ..path });
            self.label.pop();
        }
    }

    /// The path past `count` symbols, where the label has `glyph` for the last of them.
    fn past(&self, count: usize, glyph: char, path: Path<T::Node>) -> Path<T::Node> {
        let path = Path { at: path.at + count, may_pad: false, ..path };
        let is_letter = !glyph.is_ascii_digit() && !self.text.is_digit(path.at - 1);
        if is_letter { self.text.at_number_start(path) } else { path }
    }

    /// Takes the next symbol as it was written.
    fn next_symbol(&mut self, mut path: Path<T::Node>) {
        let text = self.text;
        let Some(symbol) = text.symbols.get(path.at) else { return };
        let is_between_digits =
            path.at > 0 && !path.may_pad && text.is_digit(path.at - 1) && text.is_digit(path.at);
        let is_label_cut = self.label.last().is_some_and(|last| !last.is_alphanumeric());
        if is_between_digits && is_label_cut != symbol.follows_separator {
            let lacks = if is_label_cut { Lacks::Text } else { Lacks::Label };
            if *path.lacks.get_or_insert(lacks) != lacks {
                return;
            }
        }
        for &glyph in &symbol.spellings {
            self.step(glyph, self.past(1, glyph, path));
        }
    }

    /// Tries each slip of the pen at the next symbol.
    fn slip(&mut self, path: Path<T::Node>) {
        let (text, labels) = (self.text, self.labels);
        let rest = &text.symbols[path.at..];
        let slipped = |how, share: f64| Path {
            slips: path.slips - 1,
            slip: Some(how),
            share: path.share * share / text.symbols.len() as f64,
            may_pad: false,
            ..path
        };
        if let [added, ..] = rest {
            let share = ADDED * stray(added.glyph, added.glyph);
            self.go_on(Path { at: path.at + 1, ..slipped(How::Added, share) });
        }
        if self.label.len() == self.length {
            return;
        }
        let glyphs = labels.branches(path.node).map(|(glyph, _)| glyph).take(MOST_FOUND);
        for glyph in glyphs.filter(|glyph| glyph.is_alphanumeric()) {
            self.step(glyph, slipped(How::Dropped, DROPPED));
            let Some(written) = rest.first().filter(|it| !it.spellings.contains(&glyph)) else {
                continue;
            };
            let share = CHANGED * stray(written.glyph, glyph);
            self.step(glyph, self.past(1, glyph, slipped(How::Changed, share)));
            if rest.get(1).is_some_and(|next| next.spellings.contains(&glyph)) {
                self.swap(glyph, written, slipped(How::Swapped, SWAPPED));
            }
        }
    }

    /// Goes on with `first`, and then with the symbol that was written before it.
    fn swap(&mut self, first: char, second: &Symbol, path: Path<T::Node>) {
        let Some(node) = self.labels.follow(path.node, &[first]) else { return };
        self.label.push(first);
        for &glyph in &second.spellings {
            self.step(glyph, self.past(2, glyph, Path { node, ..path }));
        }
        self.label.pop();
    }
}
