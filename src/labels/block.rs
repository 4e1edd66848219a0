//! Labels as text, a block at a time.
//!
//! Prefixes that lead to the same states have the same selected endings. Their
//! lines are prepared once, and each later block only patches its prefix in:
//!
//! ```text
//! 100003000\n100003001\n … 100003999\n
//!      4          4             4
//! ```

use std::cmp::Ordering;
use std::ops::Range;

use hashbrown::HashMap;

use super::deck::centre_order;
use super::walk::Walk;
use crate::automaton::State;
use crate::classes::Branch;
use crate::{Class, Selection};

/// The most characters in a block. It stays in the processor's first cache
/// while it is patched, and is still worth a system call.
const BLOCK_CHARS: usize = 32 * 1024;

/// The bytes of prepared blocks above which all are dropped.
const KEPT_BYTES: usize = 2 << 20;

/// All that decides which endings are selected under a prefix, and where they stand.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    states: [State; 3],
    prefix_bytes: usize,
    /// Where labels are told apart by comparing them with their turn: the
    /// start that the ending is compared with, and how the centre breaks a tie.
    mirror: Option<(Vec<char>, Ordering)>,
}

#[derive(Default)]
pub struct Block {
    text: Vec<u8>,
    starts: Vec<u32>,
    /// The class of each line. `Paired` stands for `Same` too, since which of the
    /// two a label is changes with the prefix.
    pub classes: Vec<Class>,
}

impl Block {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    /// Some lines, each with its line feed.
    pub fn text(&self, lines: Range<usize>) -> &[u8] {
        let start_of =
            |line: usize| self.starts.get(line).map_or(self.text.len(), |&at| at as usize);
        &self.text[start_of(lines.start)..start_of(lines.end)]
    }

    fn prepare(walk: &mut Walk) -> Block {
        let floor = walk.prefix().len();
        let mut text = String::new();
        let mut starts = Vec::new();
        let mut classes = Vec::new();
        loop {
            walk.descend_until(|_| false);
            starts.push(text.len() as u32);
            text.extend(walk.prefix());
            text.push('\n');
            classes.push(match walk.branch() {
                Branch { readable: State::DEAD, .. } => Class::Unreadable,
                Branch { mutual: State::DEAD, .. } => Class::Stray,
                _ => Class::Paired,
            });
            if !walk.advance_within(floor) {
                return Block { text: text.into_bytes(), starts, classes };
            }
        }
    }

    fn patch(&mut self, prefix: &[u8]) {
        for (i, &byte) in prefix.iter().enumerate() {
            let column = &mut self.text[i..];
            if column[0] != byte {
                for &start in &self.starts {
                    column[start as usize] = byte;
                }
            }
        }
    }
}

#[derive(Default)]
pub struct Blocks {
    prepared: HashMap<Key, Block>,
    bytes: usize,
    single: Block,
    prefix: String,
}

impl Blocks {
    /// Takes the walk down to its next block, and returns that block's lines.
    pub fn next(&mut self, walk: &mut Walk) -> &Block {
        walk.descend_until(|walk| walk.mirror_image().is_some() || is_block(walk));
        self.prefix.clear();
        self.prefix.extend(walk.prefix());
        if let Some(ending) = walk.mirror_image() {
            self.prefix.extend(ending.chain(['\n']));
            self.single.text.clear();
            self.single.text.extend(self.prefix.as_bytes());
            self.single.starts.resize(1, 0);
            self.single.classes.resize(1, Class::Paired);
            return &self.single;
        }
        if self.bytes > KEPT_BYTES {
            self.prepared.clear();
            self.bytes = 0;
        }
        let (branch, prefix, height) = (walk.branch(), walk.prefix(), walk.height());
        let key = Key {
            states: [branch.all, branch.readable, branch.mutual],
            prefix_bytes: self.prefix.len(),
            mirror: compares(walk)
                .then(|| (prefix[..height].to_vec(), centre_order(walk.classes, prefix, height))),
        };
        let block = self.prepared.entry(key).or_insert_with(|| {
            let block = Block::prepare(walk);
            self.bytes +=
                size_of::<(Key, Block)>() + block.text.len() + 5 * block.len() + 4 * height;
            block
        });
        block.patch(self.prefix.as_bytes());
        block
    }
}

/// Whether the selection under the prefix depends on more than its states.
fn compares(walk: &Walk) -> bool {
    match walk.only {
        Selection::CARDS => walk.branch().mutual != State::DEAD,
        only => {
            only.has(Class::Same) != only.has(Class::Paired) && walk.branch().same != State::DEAD
        }
    }
}

fn is_block(walk: &Walk) -> bool {
    let (depth, height) = (walk.prefix().len(), walk.height());
    let lines = usize::try_from(walk.classes.size(walk.branch().all));
    // A block that compares serves only prefixes with the same start, so it
    // needs a centre of a few characters to be worth preparing.
    lines.is_ok_and(|lines| lines <= BLOCK_CHARS / (depth + height + 1))
        && (height + 2 <= depth || !compares(walk))
}
