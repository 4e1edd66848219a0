//! How two records compare in each column, and how often two individuals compare so: the u probabilities.

use super::column::{Column, Kind, RANKS};

/// The levels of a comparison. Categories are only the same or different. Between those two,
/// each level holds measurements that are twice as far apart as those of the level before.
pub const SAME: usize = 0;
pub const DIFFERENT: usize = 9;
pub const LEVELS: usize = DIFFERENT + 1;
/// Up to this level, fewer than an eighth of the column's values lie between the two that are compared.
const NEAR: usize = DIFFERENT - 3;

/// Columns after this many are treated as independent, since each one doubles the size of `dependence`.
pub const MOST_DEPENDENT: usize = 8;

#[derive(Clone, Copy)]
struct Entry {
    code: u32,
    rarity: f32,
}

const MISSING: Entry = Entry { code: u32::MAX, rarity: 1.0 };

#[derive(Clone, Copy)]
pub struct Comparison {
    pub level: usize,
    /// The inverse of the first record's frequency: 20, if 1 other individual in 20 has the same value.
    pub rarity: f64,
}

#[derive(Default)]
pub struct Comparisons {
    pub kinds: Vec<Kind>,
    /// The values of each record in turn.
    entries: Vec<Entry>,
    /// For each column and level, the chance that two individuals compare at that level or closer.
    pub(super) u: Vec<[f64; LEVELS]>,
    /// For each set of columns, as bits: how many times as often two individuals agree in
    /// all of them as they would if the columns were independent. Genus adds nothing to species.
    pub(super) dependence: Vec<f64>,
}

impl Comparisons {
    /// `strangers` are pairs of records that are drawn at random from different individuals.
    pub fn new(
        columns: impl Iterator<Item = Column>,
        width: usize,
        strangers: impl Iterator<Item = [u32; 2]>,
    ) -> Comparisons {
        let mut comparisons = Comparisons::default();
        for (nth, column) in columns.enumerate() {
            comparisons.entries.resize(width * column.len(), MISSING);
            for (record, entries) in comparisons.entries.chunks_mut(width).enumerate() {
                if let Some((code, frequency)) = column.get(record) {
                    entries[nth] = Entry { code, rarity: 1.0 / frequency };
                }
            }
            comparisons.kinds.push(column.kind);
        }
        comparisons.learn_u(strangers);
        comparisons
    }

    fn learn_u(&mut self, strangers: impl Iterator<Item = [u32; 2]>) {
        // The count starts as if one pair had been drawn from values that are evenly spread.
        let even: [f64; LEVELS] =
            std::array::from_fn(|level| 0.5_f64.powi((LEVELS - level) as i32));
        let mut counts = vec![even; self.kinds.len()];
        let mut agreeing = vec![0.0; 1 << self.kinds.len().min(MOST_DEPENDENT)];
        for [a, b] in strangers {
            let mut set = 0;
            for (column, counts) in counts.iter_mut().enumerate() {
                let Some(Comparison { level, .. }) = self.compare(column, a, b) else { continue };
                counts[level] += 1.0;
                if level <= NEAR && column < MOST_DEPENDENT {
                    set |= 1 << column;
                }
            }
            agreeing[set] += 1.0;
        }
        let within = |counts: [f64; LEVELS]| {
            let up_to = |level: usize| counts[..=level].iter().sum::<f64>();
            std::array::from_fn(|level| up_to(level) / up_to(DIFFERENT))
        };
        self.u = counts.into_iter().map(within).collect();
        self.dependence = dependence(agreeing);
    }

    fn entry(&self, column: usize, record: u32) -> Entry {
        self.entries[record as usize * self.kinds.len() + column]
    }

    /// What a record has in a column. Equal values have equal codes.
    pub fn code(&self, column: usize, record: u32) -> Option<u32> {
        Some(self.entry(column, record).code).filter(|&code| code != MISSING.code)
    }

    /// `None` if either record has no value.
    #[inline]
    pub fn compare(&self, column: usize, a: u32, b: u32) -> Option<Comparison> {
        let distance = self.code(column, a)?.abs_diff(self.code(column, b)?);
        let level = match self.kinds[column] {
            _ if distance == 0 => SAME,
            Kind::Category => DIFFERENT,
            Kind::Measurement => {
                let halvings = distance.leading_zeros() - (RANKS - 1).leading_zeros();
                DIFFERENT.saturating_sub(halvings as usize).max(SAME + 1)
            }
        };
        Some(Comparison { level, rarity: self.entry(column, a).rarity.into() })
    }
}

/// Takes, for each set of columns, the number of pairs that agree in just those.
fn dependence(mut agreeing: Vec<f64>) -> Vec<f64> {
    let singles = Vec::from_iter((0..agreeing.len().ilog2()).map(|column| 1 << column));
    // After this, each set has the pairs that agree in at least its columns.
    for single in &singles {
        for set in (0..agreeing.len()).filter(|set| set & single == 0) {
            agreeing[set] += agreeing[set | single];
        }
    }
    let pairs = f64::max(agreeing[0], 1.0);
    Vec::from_iter((0..agreeing.len()).map(|set| {
        let members = singles.iter().filter(|&single| set & single != 0);
        let independent = pairs * members.map(|&single| agreeing[single] / pairs).product::<f64>();
        ((agreeing[set] + 1.0) / (independent + 1.0)).max(1.0)
    }))
}
