//! Sorting cells into families: a label, its turn, and both with other zeros at their ends.
//!
//! Only labels of one family can make a pair. One sort of plain numbers brings each
//! family together, so that most labels, which are alone in theirs, are never looked
//! at again.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::Turn;
use crate::audit::threads::both;
use crate::table::Cells;

/// A cell's number in the low bits, and the hash of its family in the rest.
/// Families whose hashes agree are searched as one, which does no harm.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

/// The bits of a [`Key`] that hold the cell.
#[derive(Clone, Copy)]
struct CellBits(u64);

impl CellBits {
    fn key(self, hash: u64, cell: usize) -> Key {
        Key(hash & !self.0 | cell as u64)
    }

    fn cell(self, key: Key) -> usize {
        (key.0 & self.0) as usize
    }

    fn family(self, key: Key) -> u64 {
        key.0 & !self.0
    }
}

/// About half of the families, each of them whole.
pub struct Shard {
    keys: Vec<Key>,
    bits: CellBits,
}

impl Shard {
    /// The cells of each family.
    pub fn families(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = usize> + Clone> {
        let bits = self.bits;
        let families = self.keys.chunk_by(move |&a, &b| bits.family(a) == bits.family(b));
        families.map(move |keys| keys.iter().map(move |&key| bits.cell(key)))
    }
}

/// Parts the families into two shards, and calls `search` with each.
pub fn in_shards<R: Send>(
    cells: &Cells,
    turn: &Turn,
    search: impl Fn(Shard) -> R + Sync,
) -> [R; 2] {
    let bits = CellBits((cells.len() as u64).next_power_of_two() - 1);
    let hasher = DefaultHashBuilder::default();
    let ends = [0, cells.len() / 2, cells.len()];
    let [first_half, second_half] = both(|half| {
        let mut by_shard = [Vec::new(), Vec::new()];
        let mut scratch = String::new();
        for cell in ends[half]..ends[half + 1] {
            let hash = hasher.hash_one(family(cells.label(cell), turn, &mut scratch));
            by_shard[(hash >> 63) as usize].push(bits.key(hash, cell));
        }
        by_shard
    });
    both(|shard| {
        let mut keys = [&first_half[shard][..], &second_half[shard]].concat();
        keys.sort_unstable();
        search(Shard { keys, bits })
    })
}

/// What a label shares with its turn, whatever zeros stand at their ends.
fn family<'a>(label: &'a str, turn: &Turn, scratch: &'a mut String) -> &'a str {
    if label.chars().any(|c| turn.glyph(c).is_none()) {
        return label;
    }
    let core = label.trim_matches(['0', turn.glyph('0').unwrap_or('0')]);
    scratch.clear();
    scratch.extend(core.chars().rev().filter_map(|c| turn.glyph(c)));
    core.min(scratch)
}
