//! The one model of misreading: how likely a label is to be written down as a text, and in which way.
//!
//! | module | holds |
//! |---|---|
//! | `how`, `shares` | the ways, and how common each is |
//! | `ways`, `template` | for a text, what each way says that the label was; and the labels that fit |
//! | `spelling`, `respelling` | the labels that a text spells with other separators, case or zeros |
//! | `look_alikes`, `scanner` | the same for OCR, which may get every glyph wrong at once |
//! | `trie` | the labels, in the form in which all of those search them |
//! | `candidates` | a label that was found, as reports give it |

pub mod candidates;
mod how;
mod look_alikes;
mod respelling;
mod scanner;
pub mod shares;
pub mod spelling;
mod template;
pub mod trie;
mod ways;

pub use how::How;
pub use scanner::Scanner;
pub use template::MOST_MATCHES;
pub use ways::{less_marks, turned_number, unmarked};

use crate::Turn;
use crate::table::is_digits;
use respelling::{Respelled, Respelling};
use trie::Trie;

/// How people misread some labels.
pub struct Misreading {
    pub turn: Turn,
    /// The lengths that the labels have. They are sorted, as are `glyphs`.
    pub lengths: Vec<usize>,
    pub glyphs: Vec<char>,
    /// Whether people wrote the texts, and not a scanner. Only then does `O` for 0 count as a spelling.
    pub is_typed: bool,
    /// How many of the glyphs are letters.
    letters: usize,
    separators: Vec<char>,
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
        let separators = spelling::separators(&glyphs);
        Misreading { turn, lengths, glyphs, is_typed: true, letters, separators }
    }

    /// Calls `found` with each of `labels` that can be misread as `text`, once for each way.
    pub fn sources<T: Trie>(
        &self,
        text: &str,
        labels: &T,
        mut found: impl FnMut(Original<T::Node>),
    ) {
        let mut room = Vec::new();
        let narrowed = if text.is_ascii() || self.has_glyphs_of(text) {
            text.into()
        } else {
            spelling::narrow(text)
        };
        ways::each(&narrowed, &self.turn, labels, &self.lengths, |how, share, slots| {
            template::matches(slots, labels, &self.turn, &mut room, |glyphs, end, chance| {
                found(Original { glyphs, end, how, share: share * chance });
            });
        });
        for Respelled { glyphs, end, .. } in self.respelled(text, labels, 0) {
            if !glyphs.iter().copied().eq(text.chars()) {
                found(Original { glyphs: &glyphs, end, how: How::Spelled, share: shares::SPELLED });
            }
        }
    }

    /// The same for labels that have a slip or a turn, and may be spelled in another way too.
    pub fn respelled_sources<T: Trie>(
        &self,
        text: &str,
        labels: &T,
        mut found: impl FnMut(Original<T::Node>),
    ) {
        let turns = [self.turn.label(text), turned_number(text, &self.turn)].into_iter().flatten();
        let turned = turns.flat_map(|turned| self.respelled(&turned, labels, 0));
        for Respelled { glyphs, end, slip, share } in turned.chain(self.respelled(text, labels, 1))
        {
            let (how, share) = slip.map_or((How::Turned, shares::TURNED), |how| (how, share));
            found(Original { glyphs: &glyphs, end, how, share: share * shares::SPELLED_TOO });
        }
    }

    /// The same for labels that have two slips.
    pub fn distant_sources<T: Trie>(
        &self,
        text: &str,
        labels: &T,
        mut found: impl FnMut(Original<T::Node>),
    ) {
        let mut respelling = Respelling::new(text, &self.separators, false);
        respelling.may_pad = false;
        for Respelled { glyphs, end, share, .. } in respelling.among(labels, &self.lengths, 2) {
            // Either slip may have come first.
            found(Original {
                glyphs: &glyphs,
                end,
                how: How::TwoSlips,
                share: 2.0 * share * shares::TWO_SLIPS,
            });
        }
    }

    fn respelled<T: Trie>(&self, text: &str, labels: &T, slips: u8) -> Vec<Respelled<T::Node>> {
        let has_one_spelling = self.letters == 0 && self.separators.is_empty() && is_digits(text);
        // A `?` may stand for a glyph, and `-1` often stands for no label.
        if has_one_spelling || text.contains('?') || text.starts_with('-') {
            return Vec::new();
        }
        Respelling::new(text, &self.separators, self.is_typed).among(labels, &self.lengths, slips)
    }

    /// Whether each glyph of `text` is in some label.
    pub fn has_glyphs_of(&self, text: &str) -> bool {
        text.chars().all(|glyph| self.glyphs.binary_search(&glyph).is_ok())
    }

    /// The logarithm of how many texts have the shape of `text`. The count itself may overflow a float.
    pub fn ln_texts_like(&self, text: &str) -> f64 {
        text.chars().map(|glyph| self.choices(glyph).ln()).sum()
    }

    /// How many glyphs of its kind could stand in the place of `glyph`: 10 for a digit, and
    /// for a letter as many as the labels have.
    pub fn choices(&self, glyph: char) -> f64 {
        (match glyph {
            '?' => 1,
            '0'..='9' => 10,
            _ if self.glyphs.binary_search(&glyph).is_err() => 26,
            _ if glyph.is_alphabetic() => self.letters,
            _ => self.separators.len().max(1),
        }) as f64
    }
}

fn distinct<T: Ord + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = hashbrown::HashSet::new();
    items.for_each(|item| _ = seen.insert(item));
    let mut distinct = Vec::from_iter(seen);
    distinct.sort_unstable();
    distinct
}
