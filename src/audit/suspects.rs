//! Which records are wrongly labelled, and what their labels should be.
//!
//! Conflicts are facts, and are always reported. A model ranks them and the other suspects, and
//! names the right labels. It is record linkage, learned from the table itself.
//! `docs/suspects.md` gives its formula, and [`tuning`](super::tuning) its tuned values.
//! Each module uses only those above it.
//!
//! | module | its step |
//! |---|---|
//! | `positions`, `records`, `columns` | sort the cells by label and time, and code their values |
//! | `gaps`, `linkage` | compare some records by their values and their times |
//! | `tracks`, `training` | split each label's records by individual, and learn how one individual's compare |
//! | `placeholders` | find the values that stand for no label |
//! | `conflicts`, `confusions` | find the labels whose records differ, and the values that many of them mix up |
//! | `density`, `arrivals`, `recaptures`, `sharing` | learn where and when a right label is to be expected |
//! | `originals` | find the labels that could have been misread as another |
//! | `odds`, `model` | give the terms of one piece's odds |
//! | `pieces`, `weighing` | choose the pieces of each label, and weigh them all |
//! | `ranking` | keep the suspects that do not contradict each other, and learn how common errors are |
//! | `reasons`, `finding` | give each suspect with its terms, as data |
//!
//! | word | is |
//! |---|---|
//! | individual | one animal or plant |
//! | track | the records of one label that seem to be of one individual |
//! | piece | records of one individual that are weighed together: all of them, or an odd run |
//! | owner | the individual to which a label most likely belongs |
//! | visit | one time in one group |
//!
//! Records, labels and tracks are known by their numbers.

mod arrivals;
mod columns;
mod conflicts;
mod confusions;
mod density;
mod finding;
mod gaps;
mod linkage;
mod model;
mod odds;
mod originals;
mod pieces;
mod placeholders;
mod positions;
mod ranking;
mod reasons;
mod recaptures;
mod records;
mod sharing;
mod tracks;
mod training;
mod weighing;

use density::Density;
pub use finding::{Finding, History, Level};
use model::Model;
use originals::Originals;
pub use reasons::{Compared, Fact, Reason};
pub use records::Observations;
use records::Records;
use tracks::Tracks;

use super::matching::Kind;
use crate::Turn;
use crate::audit::threads::join;

pub struct Search {
    /// Best first.
    pub found: Vec<Finding>,
    pub placeholders: Vec<String>,
    /// The columns of evidence that were taken for measurements.
    pub measurements: Vec<usize>,
}

impl Search {
    /// `progress` is told what share of the weighing is done.
    pub fn new(table: &Observations, turn: &Turn, progress: &(dyn Fn(f64) + Sync)) -> Search {
        let mut placeholders = Vec::new();
        // A placeholder distorts all that is learned, so the steps are repeated without it.
        loop {
            let records = Records::new(table, &placeholders);
            let of_labels = || {
                let originals = Originals::new(&records, turn);
                let density = Density::learn(&records, &originals.misreading);
                (originals, density)
            };
            let (comparisons, of_labels) =
                join(|| columns::comparisons(table, &records), of_labels);
            let linkage = training::train(&records, &comparisons);
            let tracks = Tracks::new(&linkage);
            if placeholders.is_empty() {
                placeholders = placeholders::find(&records, &tracks);
                if !placeholders.is_empty() {
                    continue;
                }
            }
            let (measurements, mut strict): (Vec<_>, Vec<_>) = (0..table.evidence.len())
                .partition(|&column| comparisons.kinds[column] == Kind::Measurement);
            strict.retain(|&column| column < table.matched);

            let model = &Model::learn(&linkage, &tracks, &strict, table, of_labels);
            let weighed = weighing::weigh_all(model, progress);
            let rate = ranking::error_rate(model, &weighed);
            let suspects = ranking::rank(model, weighed.into_iter(), rate);
            let found = suspects.into_iter().map(|it| Finding::new(table.cells, model, &it, rate));
            return Search { found: found.collect(), placeholders, measurements };
        }
    }

    /// Whether none of those found is likely, or a conflict.
    pub fn is_clear(&self) -> bool {
        self.found.iter().all(|found| found.level == Level::Possible)
    }

    /// How many of those found have this level.
    pub fn count(&self, level: Level) -> usize {
        self.found.iter().filter(|found| found.level == level).count()
    }
}
