//! The column that says whether an individual was seen before. Which values mean "new" is learned.

use super::records::Records;
use super::tracks::Tracks;
use crate::audit::tuning::NEWEST;
use crate::table::Values;

/// For each record, how many times as likely its value is on an individual's first record as on a later one.
pub fn newness(records: &Records, tracks: &Tracks, values: &Values) -> Vec<f32> {
    // A blank is a value too, since many mark only the new, or only the recaptured.
    let value = |record: u32| {
        let row = records.get(record).row as usize;
        (!values.is_lacking(row)).then(|| values.number(row).map_or(0, |value| value as usize + 1))
    };
    let all = 0..records.all.len() as u32;
    // Each count is of later records, and then of first ones.
    let mut totals = [0.0; 2];
    let mut by_value = vec![[0.0; 2]; values.len() + 1];
    for record in all.clone() {
        let (Some(value), is_first) = (value(record), tracks.is_first(record)) else { continue };
        totals[usize::from(is_first)] += 1.0;
        by_value[value][usize::from(is_first)] += 1.0;
    }
    let newness = |record: u32| {
        let (counts, is_first) = (by_value[value(record)?], tracks.is_first(record));
        let overall = (counts[0] + counts[1]) / (totals[0] + totals[1]);
        // A record is no evidence of what records like it say, so it is left out of the counts.
        let own = [!is_first, is_first].map(f64::from);
        let [if_later, if_first] =
            [0, 1].map(|it| (counts[it] - own[it] + overall) / (totals[it] - own[it] + 1.0));
        Some(f64::min(if_first / if_later, NEWEST) as f32)
    };
    all.map(|record| newness(record).unwrap_or(1.0)).collect()
}
