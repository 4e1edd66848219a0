//! The column that says whether an individual was seen before. Which values mean "new" is learned.

use hashbrown::HashMap;

use super::records::Records;
use super::tracks::Tracks;
use crate::table::Values;

/// One visit's shares are drawn toward the whole table's, by so many records' worth. At a
/// study's first visits, many may be recaptures from before the table.
const PRIOR_RECORDS: f64 = 10.0;
/// "New" is never sure, since a misread tag that is on no list is often taken for a new one.
const NEWEST: f64 = 4.0;

/// For each record, how much likelier its value is on an individual's first record than on a later one.
pub fn newness(records: &Records, tracks: &Tracks, values: &Values) -> Vec<f32> {
    // A blank is a value too: many mark only the new, or only the recaptured.
    let told = |record: u32| {
        let row = records.get(record).row as usize;
        let value = values.number(row).map_or(0, |value| value as usize + 1);
        let is_first = tracks.first_record(tracks.of_record(record)) == record;
        (!values.is_lacking(row)).then_some((value, is_first))
    };
    let all = 0..records.all.len() as u32;
    // Later records, and first ones.
    let mut totals = [0.0; 2];
    let mut by_value = vec![[0.0; 2]; values.len() + 1];
    let mut firsts_by_visit: HashMap<(Option<usize>, Option<usize>), f64> = HashMap::new();
    for record in all.clone() {
        let Some((value, is_first)) = told(record) else { continue };
        totals[usize::from(is_first)] += 1.0;
        by_value[value][usize::from(is_first)] += 1.0;
        for value in [Some(value), None].into_iter().filter(|_| is_first) {
            *firsts_by_visit.entry((records.visit(record), value)).or_default() += 1.0;
        }
    }
    let newness = |record: u32| {
        let (value, is_first) = told(record)?;
        let overall = (by_value[value][0] + by_value[value][1]) / (totals[0] + totals[1]);
        // A record is no evidence of what records like it say.
        let own = [!is_first, is_first].map(f64::from);
        let [if_later, if_first] = [0, 1].map(|kind| {
            (by_value[value][kind] - own[kind] + overall) / (totals[kind] - own[kind] + 1.0)
        });
        let [alike, firsts] = [Some(value), None].map(|value| {
            firsts_by_visit.get(&(records.visit(record), value)).map_or(0.0, |count| count - own[1])
        });
        let if_first = (alike + PRIOR_RECORDS * if_first) / (firsts + PRIOR_RECORDS);
        Some(f64::min(if_first / if_later, NEWEST) as f32)
    };
    all.map(|record| newness(record).unwrap_or(1.0)).collect()
}
