//! How a reading's row compares with the list's, in the `--match` and `--varies` columns.

use hashbrown::HashSet;

use super::cases::Readings;
use super::list::List;
use super::tally::Tally;
use crate::audit::matching::{Agreement, Column, Comparisons, Kind, RecordPair};
use crate::audit::tuning::UNCOMMON;

/// This many pairs of rows are enough to learn from.
const SAMPLE: usize = 20_000;
/// The rounds of learning. The estimates converge in fewer.
const ROUNDS: usize = 5;
/// At most this many of the rows that share a reading or a label are compared.
const COMPARED: usize = 4;

/// The records that are compared are the cells of the list, and after them the readings.
pub fn comparisons(list: &List, readings: &Readings, tally: &Tally) -> Comparisons {
    let (listed, read) = (&list.cells, readings.cells);
    let pairs = exact_pairs(list, tally, usize::MAX);
    let columns = (0..readings.evidence).map(|nth| {
        let (theirs, ours) = (listed.beside(nth), read.beside(nth));
        // A value that only the readings have is numbered after those of the list.
        let shared = ours.numbers_in(theirs);
        let number = |own: u32| shared[own as usize].unwrap_or(theirs.len() as u32 + own);
        let of_list = (0..listed.len()).map(|cell| theirs.number(listed.row(cell)));
        let of_readings = (0..read.len()).map(|cell| ours.number(read.row(cell)).map(number));
        let texts = [theirs, ours]
            .into_iter()
            .flat_map(|it| (0..it.len() as u32).map(|number| it.text(number)));
        let labels = pairs.iter().map(|pair| [pair.b, pair.a].into_iter());
        Column::new(of_list.chain(of_readings).collect(), &Vec::from_iter(texts), labels)
    });
    // This pairs each row with a pseudo-random one, as a sample of unrelated labels.
    let apart = |cell: usize| (cell as u64 * 0x9E37_79B1 + 1) % listed.len() as u64;
    let cells = (0..listed.len()).step_by(listed.len().div_ceil(SAMPLE).max(1));
    let strangers = cells.map(|cell| [cell as u32, apart(cell) as u32]);
    Comparisons::new(
        columns,
        readings.evidence,
        strangers.filter(|&[a, b]| list.label(a) != list.label(b)),
    )
}

/// Up to `most` readings that are on the list, each with its entry.
fn exact_pairs(list: &List, tally: &Tally, most: usize) -> Vec<RecordPair> {
    let listed = list.cells.len() as u32;
    let readings =
        tally.entry_of.iter().zip(listed..).step_by(tally.entry_of.len().div_ceil(most).max(1));
    let pairs = readings.filter_map(|(entry, a)| Some(RecordPair { a, b: (*entry)?, count: 1.0 }));
    pairs.filter(|pair| pair.b < listed).collect()
}

pub struct Values<'a> {
    list: &'a List,
    agreement: Agreement<'a>,
    /// The `--match` columns that hold categories.
    fixed: Vec<usize>,
    /// Each column and value in the later rows of an entry that is listed more than once.
    listed_again: HashSet<(u32, usize, u32)>,
}

impl<'a> Values<'a> {
    /// The rows that are on the list show how often each column agrees.
    pub fn new(
        comparisons: &'a Comparisons,
        list: &'a List,
        readings: &Readings,
        tally: &Tally,
    ) -> Values<'a> {
        let mut agreement = Agreement::assuming(comparisons, 1.0 - UNCOMMON);
        let pairs = exact_pairs(list, tally, SAMPLE);
        (0..ROUNDS).for_each(|_| agreement.learn(&pairs));
        let fixed = Vec::from_iter(
            (0..readings.matched).filter(|&it| comparisons.kinds[it] == Kind::Category),
        );
        let mut listed_again = HashSet::new();
        for entry in list.listed_again() {
            for (cell, &column) in
                list.cells_of(entry).flat_map(|cell| fixed.iter().map(move |it| (cell, it)))
            {
                listed_again.extend(
                    comparisons.code(column, cell as u32).map(|code| (entry, column, code)),
                );
            }
        }
        Values { list, agreement, fixed, listed_again }
    }

    fn record(&self, reading: usize) -> u32 {
        (self.list.cells.len() + reading) as u32
    }

    /// A reading's values, as numbers. Its measurements are left out unless they are asked for.
    pub fn codes(&self, reading: usize, with_measurements: bool) -> Vec<Option<u32>> {
        let comparisons = self.agreement.comparisons;
        let columns = (0..comparisons.kinds.len())
            .filter(|&it| with_measurements || comparisons.kinds[it] == Kind::Category);
        columns.map(|column| comparisons.code(column, self.record(reading))).collect()
    }

    /// The `--match` columns in which a reading has another category than every row of its entry.
    pub fn conflicts(&self, reading: usize, entry: u32) -> Vec<usize> {
        let code = |column, record| self.agreement.comparisons.code(column, record);
        let differs = |&column: &usize| {
            let Some(own) = code(column, self.record(reading)) else { return false };
            let mut listed = self.list.cells_of(entry).filter_map(|cell| code(column, cell as u32));
            code(column, entry) != Some(own)
                && !self.listed_again.contains(&(entry, column, own))
                && listed.next().is_some()
        };
        self.fixed.iter().copied().filter(|_| self.list.has_rows(entry)).filter(differs).collect()
    }

    /// The match weight of some readings and an entry. It is 1 where nothing can be compared.
    pub fn weight(&self, readings: &[usize], entry: u32) -> f64 {
        if !self.list.has_rows(entry) || self.agreement.comparisons.kinds.is_empty() {
            return 1.0;
        }
        let rows = self.list.cells_of(entry).take(COMPARED);
        let pairs = readings.iter().take(COMPARED).flat_map(|&reading| {
            rows.clone().map(move |cell| RecordPair {
                a: self.record(reading),
                b: cell as u32,
                count: 1.0,
            })
        });
        self.agreement.of_pairs(&Vec::from_iter(pairs)).total()
    }
}
