//! Which labels in use can be taken for each other.

use std::hash::BuildHasher;
use std::ops::Range;
use std::panic::resume_unwind;
use std::{io, thread};

use halfturn::Turn;
use hashbrown::DefaultHashBuilder;

use crate::table::{Cells, is_digits};

/// Two labels of one group.
pub struct Pair<'a> {
    pub a: &'a str,
    pub b: &'a str,
    pub group: Option<&'a str>,
    /// Where the cells of each stand in `Audit::holders`.
    cells: [Range<usize>; 2],
    /// The length of `a` and its first bytes, which spare a sort most trips to the text.
    start: (usize, u64),
}

impl Pair<'_> {
    /// By `a`; then numbered groups in numeric order, and named ones by character.
    fn order(&self) -> (&str, usize, Option<&str>) {
        let digits = self.group.filter(|group| is_digits(group)).map_or(usize::MAX, str::len);
        (self.a, digits, self.group)
    }
}

#[derive(Default)]
pub struct Audit<'a> {
    pub distinct: usize,
    pub pairs: Vec<Pair<'a>>,
    /// `b` is the turn of `a`, less its leading zeros.
    pub zero_pairs: Vec<Pair<'a>>,
    /// The cells of the families that have several labels.
    holders: Vec<usize>,
}

/// A cell's label, group and number.
type Member<'a> = (&'a str, Option<&'a str>, usize);

impl<'a> Audit<'a> {
    /// One sort of numbers brings each family of labels together, so that most
    /// labels, which are alone in theirs, are never looked at again.
    pub fn new(cells: &'a Cells, turn: &Turn) -> io::Result<Audit<'a>> {
        // The low bits of each number are a cell, and the rest are its family.
        let mask = (cells.len() as u64).next_power_of_two() - 1;
        let (hasher, middle) = (DefaultHashBuilder::default(), cells.len() / 2);
        // Two threads each take half the cells, and then half the families.
        let [[a, b], [c, d]] = in_parallel([0..middle, middle..cells.len()], |range| {
            let (mut halves, mut scratch) = ([Vec::new(), Vec::new()], String::new());
            for cell in range {
                let key = hasher.hash_one(family(cells.label(cell), turn, &mut scratch));
                halves[(key >> 63) as usize].push(key & !mask | cell as u64);
            }
            halves
        })?;
        let [mut audit, other] = in_parallel([(a, c), (b, d)], |(mut keys, more)| {
            keys.extend(more);
            Audit::of_families(cells, turn, keys, mask)
        })?;
        audit.append(other);
        for pairs in [&mut audit.pairs, &mut audit.zero_pairs] {
            pairs.sort_unstable_by(|p, q| {
                p.start.cmp(&q.start).then_with(|| p.order().cmp(&q.order()))
            });
        }
        Ok(audit)
    }

    fn append(&mut self, other: Audit<'a>) {
        let base = self.holders.len();
        let moved = |pair: Pair<'a>| Pair {
            cells: pair.cells.map(|range| base + range.start..base + range.end),
            ..pair
        };
        self.distinct += other.distinct;
        self.pairs.extend(other.pairs.into_iter().map(moved));
        self.zero_pairs.extend(other.zero_pairs.into_iter().map(moved));
        self.holders.extend(other.holders);
    }

    fn of_families(cells: &'a Cells, turn: &Turn, mut keys: Vec<u64>, mask: u64) -> Audit<'a> {
        keys.sort_unstable();
        let (mut audit, mut members) = (Audit::default(), Vec::new());
        for run in keys.chunk_by(|a, b| a & !mask == b & !mask) {
            let run = run.iter().map(|key| (key & mask) as usize);
            if run.len() == 1
                || run.clone().map(|cell| cells.label(cell)).is_sorted_by(|a, b| a == b)
            {
                audit.distinct += 1;
                continue;
            }
            members.clear();
            members.extend(run.map(|cell| (cells.label(cell), cells.group(cell), cell)));
            members.sort_unstable();
            audit.add_family(&members, turn);
        }
        audit
    }

    /// The cells that hold a pair's `a`, and those that hold its `b`.
    pub fn cells(&self, pair: &Pair) -> [&[usize]; 2] {
        pair.cells.clone().map(|range| &self.holders[range])
    }

    /// Finds the pairs among sorted cells.
    fn add_family(&mut self, members: &[Member<'a>], turn: &Turn) {
        let base = self.holders.len();
        self.holders.extend(members.iter().map(|member| member.2));
        let holding = |label: &str, group: Option<&str>| {
            let start = members.partition_point(|member| (member.0, member.1) < (label, group));
            let len =
                members[start..].partition_point(|member| (member.0, member.1) == (label, group));
            (len > 0).then(|| (members[start].0, base + start..base + start + len))
        };
        for same_label in members.chunk_by(|a, b| a.0 == b.0) {
            self.distinct += 1;
            let a = same_label[0].0;
            let Some(turned) = turn.label(a) else { continue };
            let bare = turned.trim_start_matches('0');
            for group in same_label.chunk_by(|a, b| a.1 == b.1).map(|members| members[0].1) {
                let pair = |other: &str| {
                    let (b, b_cells) = holding(other, group)?;
                    let bytes = u64::from_be_bytes(std::array::from_fn(|i| {
                        a.as_bytes().get(i).copied().unwrap_or(0)
                    }));
                    Some(Pair {
                        a,
                        b,
                        group,
                        cells: [holding(a, group)?.1, b_cells],
                        start: (a.chars().count(), bytes),
                    })
                };
                if a < turned.as_str() {
                    self.pairs.extend(pair(&turned));
                }
                if bare != turned && bare != a {
                    self.zero_pairs.extend(pair(bare));
                }
            }
        }
    }
}

fn in_parallel<T: Send, R: Send>(
    [a, b]: [T; 2],
    work: impl Fn(T) -> R + Sync,
) -> io::Result<[R; 2]> {
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || work(b))?;
        Ok([work(a), other.join().unwrap_or_else(|panic| resume_unwind(panic))])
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
