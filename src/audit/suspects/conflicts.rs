//! Labels whose records differ in a `--match` column of categories. These are facts, and no model decides them.

use hashbrown::HashMap;

use super::linkage::Linkage;
use super::tracks::{MOST_OPEN, Splitter, Tracks};
use crate::audit::matching::Comparisons;

/// The columns of `strict` in which `records` have more than one value.
pub fn columns(
    comparisons: &Comparisons,
    strict: &[usize],
    records: impl Iterator<Item = u32> + Clone,
) -> Vec<usize> {
    let differs = |&column: &usize| {
        let mut codes = records.clone().filter_map(|record| comparisons.code(column, record));
        codes.next().is_some_and(|first| codes.any(|code| code != first))
    };
    strict.iter().copied().filter(differs).collect()
}

/// An individual's value in a column. Its records all agree, so the first that has one gives it.
pub fn value(comparisons: &Comparisons, column: usize, records: &[u32]) -> Option<u32> {
    records.iter().find_map(|&record| comparisons.code(column, record))
}

/// Records of one label that agree wherever they have a value.
struct Agreeing {
    values: Vec<Option<u32>>,
    records: Vec<u32>,
}

/// Splits a label's records by individual, so that no two records of one differ in any of `columns`.
pub fn individuals(
    linkage: &Linkage,
    tracks: &Tracks,
    label: usize,
    columns: &[usize],
) -> Vec<Vec<u32>> {
    let mut individuals = Vec::new();
    let mut splitter = Splitter::new(linkage);
    // Records that agree may still be of two individuals, as when they lie ten years apart.
    for Agreeing { mut records, .. } in agreeing(linkage, tracks, label, columns) {
        records.sort_unstable();
        let first = individuals.len();
        splitter.split(&records, |record, track, _| {
            let individual = first + track as usize;
            individuals.resize(individuals.len().max(individual + 1), Vec::new());
            individuals[individual].push(record);
        });
    }
    individuals.iter_mut().for_each(|records| records.sort_unstable());
    individuals
}

fn agreeing(linkage: &Linkage, tracks: &Tracks, label: usize, columns: &[usize]) -> Vec<Agreeing> {
    let comparisons = linkage.agreement.comparisons;
    let values = |record| Vec::from_iter(columns.iter().map(|&it| comparisons.code(it, record)));
    let records = linkage.records.labels[label].records.clone();
    let mut records = Vec::from_iter(records.map(|record| (values(record), record)));
    // A record with a missing value may agree with several sets, so it chooses last.
    records.sort_by_key(|(values, _)| values.iter().filter(|value| value.is_none()).count());

    let mut sets: Vec<Agreeing> = Vec::new();
    let mut begun_by = HashMap::new();
    for (values, record) in records {
        let agrees = |&set: &usize| {
            let mut both = sets[set].values.iter().zip(&values);
            both.all(|(a, b)| a.is_none() || b.is_none() || a == b)
        };
        let fit = |&set: &usize| {
            let others = &sets[set].records;
            (tracks.of_record(others[0]) == tracks.of_record(record), others.len())
        };
        let tried = begun_by.get(&values).copied().into_iter().chain(0..sets.len().min(MOST_OPEN));
        let set = tried.filter(agrees).max_by_key(fit).unwrap_or_else(|| {
            begun_by.insert(values.clone(), sets.len());
            sets.push(Agreeing { values: values.clone(), records: Vec::new() });
            sets.len() - 1
        });
        sets[set].values.iter_mut().zip(values).for_each(|(known, own)| *known = known.or(own));
        sets[set].records.push(record);
    }
    sets
}
