//! A walk through the prefixes of a set, which enters one only if a selected
//! label lies under it.

use super::deck::{Deck, Later};
use crate::automaton::{State, after};
use crate::classes::{Branch, Classes};
use crate::{Class, Selection};

pub struct Walk<'a> {
    pub classes: &'a Classes,
    pub only: Selection,
    pub later: Later<'a>,
    deck: Deck<'a>,
    /// The length of the labels under the prefix.
    len: usize,
    prefix: Vec<char>,
    /// The branch of each start of the prefix, from the empty one to the whole.
    path: Vec<Branch>,
}

impl<'a> Walk<'a> {
    /// Stands above the shortest selected labels, if there are any.
    pub fn new(classes: &'a Classes, only: Selection) -> Walk<'a> {
        let mut walk = Walk {
            classes,
            only,
            later: Later::new(classes),
            deck: Deck::new(classes),
            len: 0,
            prefix: Vec::new(),
            path: Vec::new(),
        };
        walk.next_length();
        walk
    }

    pub fn prefix(&self) -> &[char] {
        &self.prefix
    }

    pub fn branch(&self) -> Branch {
        self.path[self.prefix.len()]
    }

    /// The characters that the prefix lacks.
    pub fn height(&self) -> usize {
        self.len - self.prefix.len()
    }

    /// Whether `label` is one of those under the prefix.
    pub fn is_above(&self, label: &str) -> bool {
        let mut glyphs = label.chars();
        self.prefix.iter().all(|&c| glyphs.next() == Some(c)) && glyphs.count() == self.height()
    }

    /// Goes to the empty prefix of the labels that have `len` characters.
    pub fn restart(&mut self, len: usize, root: Branch) {
        self.len = len;
        self.prefix.clear();
        self.path.clear();
        self.path.push(root);
    }

    pub fn push(&mut self, c: char) {
        let (from, automaton) = (self.branch(), &self.classes.automaton);
        let same = match from.same {
            // Past the middle, a label must mirror its own start.
            State::END if self.classes.turn.glyph(self.prefix[self.height() - 1]) == Some(c) => {
                State::END
            }
            half => automaton.step(half, c),
        };
        self.path.push(Branch {
            all: automaton.step(from.all, c),
            readable: automaton.step(from.readable, c),
            mutual: automaton.step(from.mutual, c),
            same,
        });
        self.prefix.push(c);
    }

    pub fn pop(&mut self) -> Option<char> {
        let c = self.prefix.pop()?;
        self.path.pop();
        Some(c)
    }

    /// The next characters, from `from` on, that extend the prefix and have
    /// equally many selected labels under each.
    pub fn run(&self, from: Option<char>) -> Option<(char, char)> {
        let (branch, automaton) = (self.branch(), &self.classes.automaton);
        let (first, last) = automaton.common_run([branch.all, branch.readable], from?)?;
        // Each readable glyph turns in its own way.
        let readable = automaton.step(branch.readable, first) != State::DEAD;
        Some((first, if readable { first } else { last }))
    }

    /// Whether a selected label lies under the prefix.
    fn holds_any(&mut self) -> bool {
        let branch = self.branch();
        if self.only != Selection::CARDS {
            return Class::ALL
                .iter()
                .any(|&class| self.only.has(class) && self.classes.holds(branch, class));
        }
        branch.all != branch.mutual
            || branch.same != State::DEAD
            || self.deck.holds_card(&self.prefix, branch.mutual)
    }

    /// The rest of the one selected label under the prefix, where that is a
    /// label which reads as itself and is past its middle.
    pub fn mirror_image(&self) -> Option<impl Iterator<Item = char>> {
        let branch = self.branch();
        let others = [Class::Unreadable, Class::Stray, Class::Paired];
        let alone = branch.same == State::END
            && !others
                .iter()
                .any(|&class| self.only.has(class) && self.classes.holds(branch, class));
        alone.then(|| self.classes.turn.of(&self.prefix[..self.height()]))
    }

    /// Extends the prefix by the first character, from `from` on, that has a
    /// selected label under it.
    fn enter(&mut self, mut from: Option<char>) -> bool {
        while let Some((first, last)) = self.run(from) {
            self.push(first);
            if self.holds_any() {
                return true;
            }
            self.pop();
            from = after(last);
        }
        false
    }

    /// Goes down toward the first selected label, and stops there or where `stop` says.
    pub fn descend_until(&mut self, stop: impl Fn(&Walk) -> bool) {
        while !stop(self) && self.enter(Some('\0')) {}
    }

    /// Goes on to the next prefix that keeps the first `floor` characters, or
    /// else back to those.
    pub fn advance_within(&mut self, floor: usize) -> bool {
        while self.prefix.len() > floor {
            let from = self.pop().and_then(after);
            if self.enter(from) {
                return true;
            }
        }
        false
    }

    /// Goes on past all the labels under the prefix.
    pub fn advance(&mut self) {
        if !self.advance_within(0) {
            self.next_length();
        }
    }

    fn next_length(&mut self) {
        for (&len, &root) in self.classes.roots.range(self.len + 1..) {
            self.restart(len, root);
            if self.only == Selection::CARDS || self.holds_any() {
                return;
            }
        }
    }
}
