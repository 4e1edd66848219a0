//! The evidence of values that tend to stay the same for one individual.

use super::records::{Record, Records};
use crate::table::{Cells, Values};

const MISSING: u32 = u32::MAX;
/// What is written for a sex or species that could not be told. It says no more than a blank.
const UNTOLD: [&str; 3] = ["?", "unk", "unknown"];
/// How steady a column is taken to be before the table has spoken.
pub const STEADY: f64 = 0.9;
/// So many records' worth of the whole table temper a small group's shares.
const TEMPER: f64 = 4.0;
/// Columns past so many are taken to be independent, since each one doubles `Matches::overlap`.
const MOST_OVERLAPPING: usize = 8;
/// Enough random pairs to measure an agreement that one pair in a thousand has.
const PAIRS: usize = 50_000;
/// Far past certainty, and far from the largest `f64`, which hundreds of columns would pass.
const GREATEST_GAIN: f64 = 1e150;

#[derive(Clone, Copy)]
struct Entry {
    value: u32,
    /// The value's share of its group: the chance that a stranger has it too.
    chance: f32,
}

/// A `--match` column, or the other label of each record's row.
pub struct Column {
    entries: Vec<Entry>,
    /// How often a record repeats its individual's value, and does not draw one at random.
    pub steadiness: f64,
}

impl Column {
    fn new(records: &Records, distinct: usize, value: impl Fn(&Record) -> Option<u32>) -> Column {
        let entry = |record| Entry { value: value(record).unwrap_or(MISSING), chance: 1.0 };
        let mut entries = Vec::from_iter(records.all.iter().map(entry));
        let mut in_table = vec![0.0; distinct];
        let mut in_group = vec![0.0; distinct];
        let table_size = count(&entries, &mut in_table);
        for group in records.groups() {
            let entries = &mut entries[group];
            let group_size = count(entries, &mut in_group);
            for entry in entries.iter_mut().filter(|entry| entry.value != MISSING) {
                let value = entry.value as usize;
                let tempered = in_group[value] + TEMPER * in_table[value] / table_size;
                entry.chance = (tempered / (group_size + TEMPER)) as f32;
            }
            for entry in entries.iter().filter(|entry| entry.value != MISSING) {
                in_group[entry.value as usize] = 0.0;
            }
        }
        Column { entries, steadiness: STEADY }
    }

    pub fn value(&self, record: u32) -> Option<u32> {
        Some(self.entries[record as usize].value).filter(|&value| value != MISSING)
    }

    /// How many times oftener than chance `these` agree with `those`: 0 if they never do.
    pub fn agreement(&self, these: &[u32], those: &[u32]) -> Option<f64> {
        let mut sum = 0.0;
        let mut pairs = 0;
        for this in these.iter().map(|&record| self.entries[record as usize]) {
            if this.value == MISSING {
                continue;
            }
            let mut same = 0;
            for that in those.iter().filter_map(|&record| self.value(record)) {
                same += u32::from(that == this.value);
                pairs += 1;
            }
            sum += f64::from(same) / f64::from(this.chance);
        }
        (pairs > 0).then(|| sum / f64::from(pairs))
    }

    /// How much likelier an agreement is for one individual than for two.
    pub fn weight(&self, agreement: f64) -> f64 {
        self.steadiness * agreement + (1.0 - self.steadiness)
    }
}

/// Adds each value to `counts`, and gives how many there were.
fn count(entries: &[Entry], counts: &mut [f64]) -> f64 {
    let mut present = 0.0;
    for entry in entries.iter().filter(|entry| entry.value != MISSING) {
        counts[entry.value as usize] += 1.0;
        present += 1.0;
    }
    present
}

pub struct Matches {
    /// The `--match` columns in order, then the other label if rows have several.
    pub columns: Vec<Column>,
    has_other_label: bool,
    /// For each set of columns, as bits: how many times oftener strangers agree in
    /// all of them than if they were independent. Genus adds nothing to species.
    overlap: Vec<f64>,
}

impl Matches {
    pub fn new(cells: &Cells, records: &Records, matched: &[&Values]) -> Matches {
        let mut columns = Vec::from_iter(matched.iter().map(|values| {
            let is_told = Vec::from_iter((0..values.len() as u32).map(|value| {
                !UNTOLD.iter().any(|word| word.eq_ignore_ascii_case(values.text(value)))
            }));
            Column::new(records, values.len(), |record| {
                values.number(record.row as usize).filter(|&value| is_told[value as usize])
            })
        }));
        let overlap = overlap(records, &columns[..columns.len().min(MOST_OVERLAPPING)]);
        let has_other_label = (1..cells.len()).any(|cell| cells.row(cell - 1) == cells.row(cell));
        if has_other_label {
            columns.push(other_labels(cells, records));
        }
        Matches { columns, has_other_label, overlap }
    }

    pub fn other_label(&self) -> Option<&Column> {
        self.columns.last().filter(|_| self.has_other_label)
    }

    /// How much likelier the values of some records are for one individual than for two.
    pub fn weight(&self, these: &[u32], those: &[u32]) -> f64 {
        let mut gain = 1.0;
        let mut best = 1.0;
        let mut loss = 1.0;
        let mut agreeing = 0;
        for (index, column) in self.columns.iter().enumerate() {
            let Some(agreement) = column.agreement(these, those) else { continue };
            let weight = column.weight(agreement);
            if weight <= 1.0 {
                loss *= weight;
                continue;
            }
            gain = f64::min(gain * weight, GREATEST_GAIN);
            best = weight.max(best);
            if index < MOST_OVERLAPPING {
                agreeing |= 1 << index;
            }
        }
        // However much the columns overlap, together they say as much as the best of them.
        f64::max(gain / self.overlap[agreeing % self.overlap.len()], best) * loss
    }
}

/// For each record, the first other label of its row.
fn other_labels(cells: &Cells, records: &Records) -> Column {
    let mut label_of_cell = vec![None; cells.len()];
    records.all.iter().for_each(|record| label_of_cell[record.cell as usize] = Some(record.label));
    Column::new(records, records.labels.len(), |record| {
        let cell = record.cell as usize;
        let in_row = |other: &usize| cells.row(*other) == record.row as usize;
        let before = (0..cell).rev().take_while(in_row);
        let after = (cell + 1..cells.len()).take_while(in_row);
        before.chain(after).find_map(|other| label_of_cell[other])
    })
}

fn overlap(records: &Records, columns: &[Column]) -> Vec<f64> {
    // For each set of columns, the pairs of strangers that agree in all of them.
    let mut agreeing = vec![0.0; 1 << columns.len()];
    let mut draw = 0_u64;
    for group in records.groups() {
        let mut random = || {
            // Knuth's linear congruential generator: the same pairs on every run.
            draw = draw.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (group.start + (draw >> 33) as usize % group.len()) as u32
        };
        let wanted = (PAIRS as f64 * group.len() as f64 / records.all.len() as f64).ceil();
        for _ in 0..(wanted as usize).min(group.len().saturating_mul(group.len())) {
            let [a, b] = [random(), random()];
            if records.get(a).label != records.get(b).label {
                let agrees = |column: &Column| {
                    column.value(a).is_some() && column.value(a) == column.value(b)
                };
                agreeing[columns
                    .iter()
                    .rfold(0, |set, column| set << 1 | usize::from(agrees(column)))] += 1.0;
            }
        }
    }
    let singles = Vec::from_iter((0..columns.len()).map(|index| 1 << index));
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
