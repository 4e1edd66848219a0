//! Labels by their text.
//!
//! A large table asks for millions of labels from all over it, and the trips to
//! memory cost more than the sums. So the index answers most questions by itself.

use hashbrown::HashMap;

use super::records::{Records, Span};

/// A label that is short enough to be compared with no trip to its text.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    group: u32,
    /// A 1, and then up to seven bytes.
    text: u64,
}

/// A map from a group and a text.
pub struct ByText<'a, V> {
    short: HashMap<Key, V>,
    long: HashMap<(u32, &'a str), V>,
}

impl<'a, V: Copy> ByText<'a, V> {
    pub fn with_capacity(capacity: usize) -> ByText<'a, V> {
        ByText { short: HashMap::with_capacity(capacity), long: HashMap::new() }
    }

    pub fn get(&self, group: u32, text: &str) -> Option<V> {
        match Key::new(group, text) {
            Some(key) => self.short.get(&key).copied(),
            None => self.long.get(&(group, text)).copied(),
        }
    }

    pub fn get_or_insert_with(&mut self, group: u32, text: &'a str, new: impl FnOnce() -> V) -> V {
        match Key::new(group, text) {
            Some(key) => *self.short.entry(key).or_insert_with(new),
            None => *self.long.entry((group, text)).or_insert_with(new),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub label: u32,
    pub span: Span,
}

pub struct Index<'a> {
    pub entries: ByText<'a, Entry>,
    /// The bytes with which labels start.
    starts: [bool; 256],
    pub longest: usize,
    /// The commonest length, to which tags may be padded though the table's labels are not.
    pub usual_length: usize,
}

impl<'a> Index<'a> {
    pub fn new(records: &Records<'a>) -> Index<'a> {
        let longest = records.labels.iter().map(|label| label.text.len()).max().unwrap_or(0);
        let mut lengths = vec![0_usize; longest + 1];
        let mut starts = [false; 256];
        let mut entries = ByText::with_capacity(records.labels.len());
        for (label, number) in records.labels.iter().zip(0..) {
            lengths[label.text.len()] += 1;
            label.text.bytes().take(1).for_each(|byte| starts[usize::from(byte)] = true);
            let span = records.span(label.records.start as u32, label.records.end as u32 - 1);
            entries.get_or_insert_with(label.group, label.text, || Entry { label: number, span });
        }
        let usual_length = (0..=longest).max_by_key(|&length| lengths[length]).unwrap_or(0);
        Index { entries, starts, longest, usual_length }
    }

    /// Whether a label may start with `glyph`, perhaps having lost it as a leading zero.
    pub fn can_start(&self, glyph: char) -> bool {
        glyph == '0' || !glyph.is_ascii() || self.starts[glyph as usize]
    }
}

impl Key {
    fn new(group: u32, text: &str) -> Option<Key> {
        let packed = || text.bytes().fold(1, |packed, byte| packed << 8 | u64::from(byte));
        (text.len() < size_of::<u64>()).then(|| Key { group, text: packed() })
    }
}
