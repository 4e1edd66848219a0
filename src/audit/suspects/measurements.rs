//! Telling a column of measurements, such as weights, from one of numbered things, such as plots.

use super::records::Records;
use crate::table::{Values, as_number};

/// A value's place among all the values is a share of this.
pub const SCALE: u32 = 1 << 30;
/// Few studies number more plots than this and have their individuals move among them.
const MANY_VALUES: usize = 30;
/// Two values drawn at random lie about twice as far apart.
const SMALL_STEP: u32 = SCALE / 7;

/// For each of a column's values, its place among the records' values from 0 to [`SCALE`], or
/// `None` if they are no measurements. Nearness is by place, so the unit and outliers don't matter.
pub fn places(records: &Records, values: &Values) -> Option<Vec<Option<u32>>> {
    let value = |record: usize| values.number(records.all[record].row as usize).map(|n| n as usize);
    let mut uses = vec![0_u64; values.len()];
    (0..records.all.len()).filter_map(value).for_each(|value| uses[value] += 1);
    let number = |value: usize| Some((as_number(values.text(value as u32))?, value));
    let mut numbers = Vec::from_iter((0..uses.len()).filter(|&v| uses[v] > 0).filter_map(number));
    let all: u64 = numbers.iter().map(|&(_, value)| uses[value]).sum();
    if 10 * all <= 9 * uses.iter().sum::<u64>() {
        return None;
    }

    numbers.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut places = vec![None; uses.len()];
    let mut below = 0;
    for equal in numbers.chunk_by(|a, b| a.0 == b.0) {
        let count: u64 = equal.iter().map(|&(_, value)| uses[value]).sum();
        let place = ((2 * below + count) * u64::from(SCALE) / (2 * all)) as u32;
        equal.iter().for_each(|&(_, value)| places[value] = Some(place));
        below += count;
    }

    let step = |record: usize| Some(places[value(record - 1)?]?.abs_diff(places[value(record)?]?));
    let later = records.labels.iter().flat_map(|label| label.records.clone().skip(1));
    let mut steps = Vec::from_iter(later.filter_map(|record| step(record as usize)));
    let pairs = steps.len();
    steps.retain(|&step| step > 0);
    let middle = steps.len() / 2;
    let has_decimals =
        10 * numbers.iter().filter(|(number, _)| number.fract() != 0.0).count() > numbers.len();
    let is_many = numbers.len() > MANY_VALUES;
    let are_mostly_unique = is_many && 2 * numbers.len() as u64 > all;
    let change_often = 3 * steps.len() > pairs;
    let drift = change_often && (is_many || *steps.select_nth_unstable(middle).1 < SMALL_STEP);
    (has_decimals || are_mostly_unique || drift).then_some(places)
}
