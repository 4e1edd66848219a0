//! Which labels in use can be taken for each other.

use std::cmp::Ordering;
use std::hash::BuildHasher;

use halfturn::{Turn, label_order};
use hashbrown::DefaultHashBuilder;

use crate::table::{Cells, is_digits};

/// Two labels of one group, each as the cells that hold it.
pub struct Pair {
    pub a: Vec<usize>,
    pub b: Vec<usize>,
}

#[derive(Default)]
pub struct Audit {
    pub distinct: usize,
    pub pairs: Vec<Pair>,
    /// `b` is the turn of `a`, less its leading zeros.
    pub zero_pairs: Vec<Pair>,
}

impl Audit {
    /// One sort of numbers brings each family of labels together, so that most
    /// labels, which are alone in theirs, are never looked at again.
    pub fn new(cells: &Cells, turn: &Turn) -> Audit {
        let mut families =
            Families { turn, hasher: DefaultHashBuilder::default(), turned: String::new() };
        let mut keyed = Vec::from_iter(cells.labels().map(|label| families.key(label)).zip(0..));
        keyed.sort_unstable_by_key(|&(key, _)| key);

        let (mut audit, mut family) = (Audit::default(), Vec::new());
        for run in keyed.chunk_by(|a, b| a.0 == b.0) {
            if run[1..].iter().all(|&(_, cell)| cells.label(cell) == cells.label(run[0].1)) {
                audit.distinct += 1;
                continue;
            }
            family.clear();
            family
                .extend(run.iter().map(|&(_, cell)| (cells.label(cell), cells.group(cell), cell)));
            family.sort_unstable();
            audit.add_family(&family, turn);
        }
        for pairs in [&mut audit.pairs, &mut audit.zero_pairs] {
            pairs.sort_unstable_by(|p, q| {
                let (p, q) = (p.a[0], q.a[0]);
                label_order(cells.label(p), cells.label(q))
                    .then_with(|| group_order(cells.group(p), cells.group(q)))
            });
        }
        audit
    }

    /// Finds the pairs among sorted cells, each given as its label, group and number.
    fn add_family(&mut self, family: &[(&str, Option<&str>, usize)], turn: &Turn) {
        let holding = |label: &str, group: Option<&str>| {
            let from = &family[family.partition_point(|cell| (cell.0, cell.1) < (label, group))..];
            Vec::from_iter(
                from.iter()
                    .take_while(|cell| (cell.0, cell.1) == (label, group))
                    .map(|cell| cell.2),
            )
        };
        for same_label in family.chunk_by(|a, b| a.0 == b.0) {
            self.distinct += 1;
            let label = same_label[0].0;
            let Some(turned) = turn.label(label) else { continue };
            let bare = turned.trim_start_matches('0');
            for group in same_label.chunk_by(|a, b| a.1 == b.1).map(|cells| cells[0].1) {
                let pair = |other: &str| {
                    let b = Some(holding(other, group)).filter(|b| !b.is_empty())?;
                    Some(Pair { a: holding(label, group), b })
                };
                if label < turned.as_str() {
                    self.pairs.extend(pair(&turned));
                }
                if bare != turned && bare != label {
                    self.zero_pairs.extend(pair(bare));
                }
            }
        }
    }
}

struct Families<'a> {
    turn: &'a Turn,
    hasher: DefaultHashBuilder,
    turned: String,
}

impl Families<'_> {
    /// A number that a label shares with its turn, whatever zeros stand at their ends.
    fn key(&mut self, label: &str) -> u64 {
        if label.chars().any(|c| self.turn.glyph(c).is_none()) {
            return self.hasher.hash_one(label);
        }
        let core = label.trim_matches(['0', self.turn.glyph('0').unwrap_or('0')]);
        self.turned.clear();
        self.turned.extend(core.chars().rev().filter_map(|c| self.turn.glyph(c)));
        self.hasher.hash_one(core.min(&self.turned))
    }
}

/// Numbered groups in numeric order, then named ones by character.
fn group_order(a: Option<&str>, b: Option<&str>) -> Ordering {
    let digits =
        |group: Option<&str>| group.filter(|group| is_digits(group)).map_or(usize::MAX, str::len);
    (digits(a), a).cmp(&(digits(b), b))
}
