//! Which labels in use can be taken for each other.

mod families;
pub mod shared_start;

use std::ops::Range;

use crate::Turn;
use crate::table::{Cells, is_digits};
use families::Shard;

/// The cells that hold one label in one group, as a part of [`Pairing::holders`].
#[derive(Clone)]
pub struct Holders(Range<u32>);

/// Two labels of one group.
pub struct PairedCells {
    pub a: Holders,
    pub b: Holders,
    start: Start,
}

/// The length and the first bytes of a label. They settle most comparisons, without fetching its text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    characters: usize,
    first_bytes: u64,
}

impl Start {
    fn of(label: &str) -> Start {
        let bytes = std::array::from_fn(|i| label.as_bytes().get(i).copied().unwrap_or(0));
        Start { characters: label.chars().count(), first_bytes: u64::from_be_bytes(bytes) }
    }
}

/// A cell of a family. Sorted, the cells of one label and group stand together.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Member<'a> {
    label: &'a str,
    group: u32,
    cell: usize,
}

#[derive(Default)]
pub struct Pairing {
    pub distinct: usize,
    pub pairs: Vec<PairedCells>,
    /// `b` is the turn of `a`, less its leading zeros.
    pub zero_pairs: Vec<PairedCells>,
    /// The cells of the families that have several labels.
    holders: Vec<usize>,
}

impl Pairing {
    pub fn new(cells: &Cells, turn: &Turn) -> Pairing {
        let [mut pairing, other] =
            families::in_shards(cells, turn, |shard| Pairing::of_shard(&shard, cells, turn));
        pairing.append(other);
        pairing.sort(cells);
        pairing
    }

    pub fn cells(&self, Holders(range): &Holders) -> &[usize] {
        &self.holders[range.start as usize..range.end as usize]
    }

    fn of_shard(shard: &Shard, cells: &Cells, turn: &Turn) -> Pairing {
        let mut pairing = Pairing::default();
        let mut members = Vec::new();
        for family in shard.families() {
            let labels = family.clone().map(|cell| cells.label(cell));
            if family.len() == 1 || labels.is_sorted_by(|a, b| a == b) {
                pairing.distinct += 1;
                continue;
            }
            members.clear();
            members.extend(family.map(|cell| Member {
                label: cells.label(cell),
                group: cells.group_number(cell),
                cell,
            }));
            members.sort_unstable();
            pairing.add_family(&members, turn);
        }
        pairing
    }

    /// Finds the pairs among sorted members.
    fn add_family(&mut self, members: &[Member], turn: &Turn) {
        let base = self.holders.len();
        self.holders.extend(members.iter().map(|member| member.cell));
        let holders_of = |label: &str, group: u32| {
            let start =
                members.partition_point(|member| (member.label, member.group) < (label, group));
            let end =
                members.partition_point(|member| (member.label, member.group) <= (label, group));
            (start < end).then(|| Holders((base + start) as u32..(base + end) as u32))
        };
        for same_label in members.chunk_by(|a, b| a.label == b.label) {
            self.distinct += 1;
            let label = same_label[0].label;
            let Some(turned) = turn.label(label) else { continue };
            let bare = turned.trim_start_matches('0');
            for same_group in same_label.chunk_by(|a, b| a.group == b.group) {
                let group = same_group[0].group;
                let pair_with = |other: &str| {
                    let b = holders_of(other, group)?;
                    Some(PairedCells { a: holders_of(label, group)?, b, start: Start::of(label) })
                };
                if label < turned.as_str() {
                    self.pairs.extend(pair_with(&turned));
                }
                if bare != turned && bare != label {
                    self.zero_pairs.extend(pair_with(bare));
                }
            }
        }
    }

    fn append(&mut self, other: Pairing) {
        let base = self.holders.len() as u32;
        let shifted = |Holders(range): Holders| Holders(base + range.start..base + range.end);
        let moved =
            |found: PairedCells| PairedCells { a: shifted(found.a), b: shifted(found.b), ..found };
        self.distinct += other.distinct;
        self.pairs.extend(other.pairs.into_iter().map(moved));
        self.zero_pairs.extend(other.zero_pairs.into_iter().map(moved));
        self.holders.extend(other.holders);
    }

    /// By `a`; then numbered groups in numeric order, and named ones by character.
    fn sort(&mut self, cells: &Cells) {
        let order = |found: &PairedCells| {
            let cell = self.holders[found.a.0.start as usize];
            let group = cells.group(cell);
            let digits = group.filter(|group| is_digits(group)).map_or(usize::MAX, str::len);
            (cells.label(cell), digits, group)
        };
        for pairs in [&mut self.pairs, &mut self.zero_pairs] {
            pairs.sort_unstable_by(|p, q| {
                p.start.cmp(&q.start).then_with(|| order(p).cmp(&order(q)))
            });
        }
    }
}
