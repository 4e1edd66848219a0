//! How two records compare in each column, and how often two individuals compare so: the u probabilities.

use super::columns::{Coded, Kind};
use super::measurements::SCALE;
use super::positions::hash;
use super::records::{Observations, Records};

/// The levels of a comparison. Between these two, each holds measurements twice as far apart.
pub const SAME: usize = 0;
pub const DIFFERENT: usize = 11;
pub const LEVELS: usize = DIFFERENT + 1;
/// Up to this level, less than an eighth of all the values lie between two.
pub const NEAR: usize = DIFFERENT - 3;

const MISSING: u32 = u32::MAX;
/// Columns past so many are taken to be independent, since each one doubles `dependence`.
pub const MOST_DEPENDENT: usize = 8;
/// Enough random pairs to measure an agreement that one pair in a thousand has.
const PAIRS: usize = 50_000;

pub struct Column {
    pub kind: Kind,
    /// How often two individuals of one group compare at each level.
    pub u: [f64; LEVELS],
}

#[derive(Clone, Copy)]
struct RankedValue {
    value: u32,
    rarity: f32,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    pub level: usize,
    /// One in so many other individuals has the first record's very value.
    pub rarity: f64,
}

pub struct Comparisons {
    /// The `--match` columns in order, then the other label if rows have several.
    pub columns: Vec<Column>,
    /// Those of each record in turn.
    entries: Vec<RankedValue>,
    /// For each set of columns, as bits: how many times as often two individuals agree in
    /// all of them as if they were independent. Genus adds nothing to species.
    pub dependence: Vec<f64>,
}

impl Comparisons {
    pub fn new(table: &Observations, records: &Records) -> Comparisons {
        let has_other_label =
            (1..table.cells.len()).any(|cell| table.cells.row(cell - 1) == table.cells.row(cell));
        let matched = table.matched.iter().map(|values| Coded::of_match(records, values));
        let other_label = has_other_label.then(|| Coded::of_other_label(table, records));
        let width = table.matched.len() + usize::from(has_other_label);
        let blank = RankedValue { value: MISSING, rarity: 1.0 };
        let mut entries = vec![blank; width * records.all.len()];
        let mut columns = Vec::new();
        let visits = records.by_visit();
        for coded in matched.chain(other_label) {
            let own = entries.iter_mut().skip(columns.len()).step_by(width);
            for (record, (entry, frequency)) in
                own.zip(coded.frequencies(records, &visits)).enumerate()
            {
                if let Some(value) = coded.value(record) {
                    *entry = RankedValue { value, rarity: 1.0 / frequency };
                }
            }
            columns.push(Column { kind: coded.kind, u: [0.0; LEVELS] });
        }
        let mut comparisons = Comparisons { columns, entries, dependence: Vec::new() };
        comparisons.compare_at_random(records);
        comparisons
    }

    /// Learns `u` and `dependence` from records of different labels.
    fn compare_at_random(&mut self, records: &Records) {
        // As if one pair had been drawn from values that are evenly spread.
        let even: [f64; LEVELS] =
            std::array::from_fn(|level| 0.5_f64.powi((LEVELS - level) as i32));
        let mut levels = vec![even; self.columns.len()];
        let mut agreeing = vec![0.0; 1 << self.columns.len().min(MOST_DEPENDENT)];
        for group in records.groups.iter().map(|group| records.of_group(group)) {
            let wanted = (PAIRS * group.len()).div_ceil(records.all.len());
            for draw in 0..wanted.min(group.len().saturating_mul(group.len())) {
                let random = |side| hash([group.start, draw, side].map(|part| part as u64));
                let [a, b] = [0, 1]
                    .map(|side| (group.start as u64 + random(side) % group.len() as u64) as u32);
                if records.get(a).label == records.get(b).label {
                    continue;
                }
                let mut set = 0;
                for (column, levels) in levels.iter_mut().enumerate() {
                    let Some(Comparison { level, .. }) = self.compare(column, a, b) else {
                        continue;
                    };
                    levels[level] += 1.0;
                    if level <= NEAR && column < MOST_DEPENDENT {
                        set |= 1 << column;
                    }
                }
                agreeing[set] += 1.0;
            }
        }
        for (column, levels) in self.columns.iter_mut().zip(levels) {
            column.u = levels.map(|pairs| pairs / levels.iter().sum::<f64>());
        }
        self.dependence = dependence(agreeing);
    }

    fn entry(&self, column: usize, record: u32) -> RankedValue {
        self.entries[record as usize * self.columns.len() + column]
    }

    /// What a record has in a column. For the other label, that is its number.
    pub fn value(&self, column: usize, record: u32) -> Option<u32> {
        Some(self.entry(column, record).value).filter(|&value| value != MISSING)
    }

    /// `None` if either record has no value.
    #[inline]
    pub fn compare(&self, column: usize, a: u32, b: u32) -> Option<Comparison> {
        let [a, b] = [a, b].map(|record| self.entry(column, record));
        let level = match self.columns[column].kind {
            _ if a.value == MISSING || b.value == MISSING => return None,
            _ if a.value == b.value => SAME,
            Kind::Measurement => {
                let halvings =
                    a.value.abs_diff(b.value).leading_zeros() - (SCALE - 1).leading_zeros();
                DIFFERENT.saturating_sub(halvings as usize).max(1)
            }
            _ => DIFFERENT,
        };
        Some(Comparison { level, rarity: a.rarity.into() })
    }
}

/// Takes, for each set of columns, the pairs that agree in just those.
fn dependence(mut agreeing: Vec<f64>) -> Vec<f64> {
    let singles = Vec::from_iter((0..agreeing.len().ilog2()).map(|column| 1 << column));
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
