//! Which records were probably read upside down.
//!
//! It is record linkage, with every weight learned from the table itself.
//! `docs/suspects.md` tells the method; the modules are its steps.
//!
//! | module | its step |
//! |---|---|
//! | `records` | sorts the cells by label and time, and drops placeholders |
//! | `matches`, `habits` | learn what values and times say of two records being one individual's |
//! | `tracks` | splits each label's records by individual |
//! | `series` | learns where and when a new label is to be expected |
//! | `index`, `candidates`, `odds` | weigh some records as misreads of another label, against being right |
//! | `verdicts` | learns how common misreads are, and keeps the doubts that can stand together |
//! | `reasons` | puts the evidence into words |
//!
//! Records, labels and tracks are known by their numbers. A weight is a ratio of
//! chances, so weights multiply.

mod candidates;
mod gaps;
mod habits;
mod index;
mod matches;
mod odds;
mod reasons;
mod records;
mod series;
mod tracks;
mod verdicts;

use candidates::Candidates;
use habits::Habits;
use matches::Matches;
use odds::Study;
use reasons::Case;
use records::Records;
use series::Series;
use tracks::Tracks;
pub use verdicts::Level;

use super::misreading::How;
use super::when::Times;
use crate::Turn;
use crate::table::{Cells, Values};

/// Some cells of one label that probably belong to another.
pub struct Found {
    /// In the order of reading, as are `probably`.
    pub doubted: Vec<usize>,
    /// The cells of the individual that they probably belong to.
    pub probably: Vec<usize>,
    pub how: How,
    pub level: Level,
    /// The odds as a power of two, to one decimal.
    pub score: f64,
    pub reasons: Vec<String>,
    pub history: Option<String>,
}

pub struct Search {
    /// Best first.
    pub found: Vec<Found>,
    pub placeholders: Vec<String>,
}

impl Search {
    pub fn new(cells: &Cells, matched: &[&Values], times: &Times, turn: &Turn) -> Search {
        let records = &Records::new(cells, |row| times.rank(row));
        let mut matches = Matches::new(cells, records, matched);
        let habits = &Habits::learn(records, &mut matches);
        let tracks = &Tracks::new(records, &matches, habits);
        let series = &Series::learn(records, tracks);
        let candidates = &Candidates::new(records, turn);
        let study = &Study { records, matches: &matches, habits, tracks, series, candidates };

        let cells_of = |some: &[u32]| {
            let mut cells =
                Vec::from_iter(some.iter().map(|&record| records.get(record).cell as usize));
            cells.sort_unstable();
            cells
        };
        let found = Vec::from_iter(verdicts::verdicts(study).iter().map(|verdict| {
            let case = Case { study, cells, matched, times, verdict };
            Found {
                doubted: cells_of(&verdict.records),
                probably: cells_of(tracks.records(verdict.target)),
                how: verdict.how,
                level: verdict.level,
                score: verdict.score,
                reasons: case.reasons(),
                history: case.history(),
            }
        }));
        Search {
            found,
            placeholders: records.placeholders.iter().map(|&text| text.to_owned()).collect(),
        }
    }

    /// How many of those found are likely.
    pub fn likely(&self) -> usize {
        self.found.partition_point(|found| found.level == Level::Likely)
    }
}
