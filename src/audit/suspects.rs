//! Which records are wrongly labelled, and what their labels should be.
//!
//! It is record linkage, with every weight learned from the table itself.
//! `docs/suspects.md` tells the method. Each module uses only those above it.
//!
//! | module | its step |
//! |---|---|
//! | `positions`, `records` | sort the cells by label and time |
//! | `measurements`, `columns`, `comparisons` | compare two records, and find the u probabilities |
//! | `agreement`, `gaps`, `linkage` | the m probabilities, and the match weights of values and times |
//! | `tracks`, `training` | split each label's records by individual, and learn those weights |
//! | `placeholders` | finds the values that stand for no label |
//! | `density`, `recaptures`, `arrivals` | learn where and when a new label is to be expected |
//! | `sharing` | learns whether labels are shared on purpose |
//! | `candidates`, `study`, `odds` | weigh each account of some records |
//! | `ledger`, `verdicts`, `sweep` | keep the accounts that can stand together, and learn how common errors are |
//! | `evidence` | gives each suspect's reasons, as data |
//!
//! | word | is |
//! |---|---|
//! | bearer | an individual that has a label |
//! | track | the records of one label that seem to be of one bearer |
//! | piece | a track, or a run of its records, that may be wrong |
//! | account | one way to explain a piece, such as "it is 98's, misread" |
//! | weight | a ratio of chances, so weights multiply |
//!
//! Records, labels and tracks are known by their numbers.

mod agreement;
mod arrivals;
mod candidates;
mod columns;
mod comparisons;
mod density;
mod evidence;
mod gaps;
mod ledger;
mod linkage;
mod measurements;
mod odds;
mod placeholders;
mod positions;
mod recaptures;
mod records;
mod sharing;
mod study;
mod sweep;
mod tracks;
mod training;
mod verdicts;

use comparisons::Comparisons;
use evidence::Case;
pub use evidence::{Compared, Fact, History, Reason};
pub use records::Observations;
use records::Records;
use study::Study;
use tracks::Tracks;
pub use verdicts::{Level, as_score};

use super::misreading::How;
use crate::Turn;
use crate::table::Cells;

/// Some cells of one label that are probably wrong.
pub struct Finding {
    /// In the order of reading, as are `probably`.
    pub cells: Vec<usize>,
    /// The cells of the individual that they probably belong to, if one stands out.
    pub probably: Vec<usize>,
    pub how: Option<How>,
    pub level: Level,
    /// The odds as a power of two, to one decimal.
    pub score: f64,
    pub reasons: Vec<Reason>,
    pub history: Option<History>,
}

impl Finding {
    fn new(cells: &Cells, case: &Case) -> Finding {
        // A record is two cells if both ears have one number.
        let twins = |&record: &u32| {
            let cell = case.study.records.get(record).cell as usize;
            cells.in_row(cell).filter(move |&other| cells.label(other) == cells.label(cell))
        };
        let cells_of = |records: &[u32]| {
            let mut cells = Vec::from_iter(records.iter().flat_map(twins));
            cells.sort_unstable();
            cells
        };
        Finding {
            cells: cells_of(&case.verdict.records),
            probably: cells_of(case.target().unwrap_or_default()),
            how: case.verdict.target.map(|target| target.how),
            level: case.verdict.level(),
            score: as_score(case.verdict.odds),
            reasons: case.reasons(),
            history: case.history(),
        }
    }
}

pub struct Search {
    /// Best first.
    pub found: Vec<Finding>,
    pub placeholders: Vec<String>,
    /// How many labels have several bearers at once, if that is too many to be errors.
    pub clashes: Option<usize>,
}

impl Search {
    /// `progress` is told what share of the weighing is done.
    pub fn new(table: &Observations, turn: &Turn, progress: &(dyn Fn(f64) + Sync)) -> Search {
        let mut placeholders = Vec::new();
        // A placeholder has a hand in all that is learned, so the steps begin again without it.
        loop {
            let records = Records::new(table, &placeholders);
            let comparisons = Comparisons::new(table, &records);
            let linkage = training::train(&records, &comparisons);
            let tracks = Tracks::new(&linkage);
            if placeholders.is_empty() {
                placeholders = placeholders::find(&linkage, &tracks);
                if !placeholders.is_empty() {
                    continue;
                }
            }
            let study = &Study::new(&linkage, &tracks, table.recapture, turn);
            let (accounts, rate) = sweep::weigh(study, progress);
            let verdicts = verdicts::verdicts(study, &accounts, rate);
            let found = |verdict| Finding::new(table.cells, &Case { study, verdict, rate });
            let found = verdicts.iter().map(found).collect();
            return Search { found, placeholders, clashes: study.clashes.if_common() };
        }
    }

    /// How many of those found are likely.
    pub fn likely(&self) -> usize {
        self.found.partition_point(|found| found.level == Level::Likely)
    }
}
