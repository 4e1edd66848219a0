//! The one model of misreading: how likely a label is to be written down as a text, and in which way.
//!
//! | module | holds |
//! |---|---|
//! | `how`, `shares` | the ways, and how common each is |
//! | `ways`, `template` | for a text, what each way says that the label was; and the labels that fit |
//! | `look_alikes`, `scanner` | the same for OCR, which may get every glyph wrong at once |

pub mod candidates;
mod how;
mod look_alikes;
mod scanner;
pub mod shares;
pub mod spelling;
mod template;
pub mod trie;
mod ways;

pub use how::How;
pub use scanner::Scanner;
pub use template::MOST_MATCHES;
pub use ways::{turned_number, unmarked};

use crate::Turn;
use trie::Trie;

/// How people misread some labels.
pub struct Misreading {
    pub turn: Turn,
    /// Those that the labels have, in order, as are `glyphs`.
    pub lengths: Vec<usize>,
    pub glyphs: Vec<char>,
    /// How many of the glyphs are letters, and how many are neither letters nor digits.
    letters: usize,
    signs: usize,
}

/// A label that is written down as some text in one way.
pub struct Original<'a, N> {
    pub glyphs: &'a [char],
    /// The end of its path among the labels.
    pub end: N,
    pub how: How,
    /// How often that happens, in the unit of [`shares`].
    pub share: f64,
}

impl Misreading {
    pub fn new(
        turn: Turn,
        lengths: impl Iterator<Item = usize>,
        glyphs: impl Iterator<Item = char>,
    ) -> Misreading {
        let lengths = distinct(lengths);
        let glyphs = distinct(glyphs);
        let letters = glyphs.iter().filter(|glyph| glyph.is_alphabetic()).count();
        let signs = glyphs.iter().filter(|glyph| !glyph.is_alphanumeric()).count();
        Misreading { turn, lengths, glyphs, letters, signs }
    }

    /// Calls `found` with each of `labels` that can be misread as `text`, once for each way.
    pub fn sources<T: Trie>(
        &self,
        text: &str,
        labels: &T,
        mut found: impl FnMut(Original<T::Node>),
    ) {
        let mut room = Vec::new();
        ways::each(text, &self.turn, labels, &self.lengths, |how, share, slots| {
            template::matches(slots, labels, &self.turn, &mut room, |glyphs, end, chance| {
                found(Original { glyphs, end, how, share: share * chance });
            });
        });
    }

    /// Whether each glyph of `text` is in some label.
    pub fn has_glyphs_of(&self, text: &str) -> bool {
        text.chars().all(|glyph| self.glyphs.binary_search(&glyph).is_ok())
    }

    /// The logarithm of how many texts have the shape of `text`: 26 × 1,000 for `A086`, or only
    /// 1,000 if `A` is the labels' one letter. That many may pass the range of a float.
    pub fn ln_texts_like(&self, text: &str) -> f64 {
        let choices = |glyph: char| match glyph {
            '?' => 1,
            '0'..='9' => 10,
            _ if self.glyphs.binary_search(&glyph).is_err() => 26,
            _ if glyph.is_alphabetic() => self.letters,
            _ => self.signs.max(1),
        };
        text.chars().map(|glyph| (choices(glyph) as f64).ln()).sum()
    }
}

fn distinct<T: Ord + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = hashbrown::HashSet::new();
    items.for_each(|item| _ = seen.insert(item));
    let mut distinct = Vec::from_iter(seen);
    distinct.sort_unstable();
    distinct
}
