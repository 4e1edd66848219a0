//! The columns of evidence, made ready for comparing the records.

use super::positions::hash;
use super::records::{Observations, Records};
use crate::audit::matching::{Column, Comparisons};
use crate::table::{Cells, Values};

/// This many random pairs are enough to measure an agreement that one pair in a thousand has.
const STRANGERS: usize = 50_000;

/// The `--match` and `--varies` columns in order. Where a row has several labels, as for two
/// ears, a last column holds each record's other label.
pub fn comparisons(table: &Observations, records: &Records) -> Comparisons {
    let cells = table.cells;
    let has_other_label = (1..cells.len()).any(|cell| cells.row(cell - 1) == cells.row(cell));
    let named = table.evidence.iter().map(|values| named_column(records, values));
    let other_label = has_other_label.then(|| other_label(cells, records));
    let visits = records.by_visit();
    let columns = named.chain(other_label).map(|mut column| {
        for visit in &visits {
            column.narrow_to(visit.iter().map(|&record| record as usize));
        }
        column
    });
    let width = table.evidence.len() + usize::from(has_other_label);
    Comparisons::new(columns, width, strangers(records))
}

fn named_column(records: &Records, values: &Values) -> Column {
    let numbers = records.all.iter().map(|record| values.number(record.row as usize));
    let texts = Vec::from_iter((0..values.len() as u32).map(|number| values.text(number)));
    Column::new(numbers.collect(), &texts, records.labels.iter().map(|label| label.records.clone()))
}

fn other_label(cells: &Cells, records: &Records) -> Column {
    let mut labels = vec![None; cells.len()];
    records.all.iter().for_each(|record| labels[record.cell as usize] = Some(record.label));
    let numbers = records.all.iter().map(|record| {
        let cell = record.cell as usize;
        // One number on both ears is one record, whose other label is its own.
        let is_twin = |other: usize| cells.label(other) == cells.label(cell);
        let mut others = cells.in_row(cell).filter(|&other| other != cell);
        others.find_map(|other| labels[other].or(is_twin(other).then_some(record.label)))
    });
    Column::of_categories(numbers.collect(), records.labels.len())
}

/// Random pairs of records that have one group and different labels.
fn strangers(records: &Records) -> impl Iterator<Item = [u32; 2]> {
    let pairs = records.groups.iter().map(|group| records.of_group(group)).flat_map(|group| {
        let wanted = (STRANGERS * group.len()).div_ceil(records.all.len());
        (0..wanted.min(group.len().saturating_mul(group.len()))).map(move |draw| {
            let random = |side| hash([group.start, draw, side].map(|part| part as u64));
            [0, 1].map(|side| (group.start as u64 + random(side) % group.len() as u64) as u32)
        })
    });
    pairs.filter(|&[a, b]| records.get(a).label != records.get(b).label)
}
