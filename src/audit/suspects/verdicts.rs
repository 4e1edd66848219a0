//! From odds to suspects: how common errors are here, and how sure each suspect is.

use hashbrown::HashMap;

use super::ledger::{Verdict, standing};
use super::odds::Accounts;
use super::study::Study;

/// The least score of a likely suspect. It is judged as shown, so that none reads "possible (3.0)".
const LIKELY: f64 = 3.0;
/// The share of records at which an error begins. The learning starts as if one was seen in so many.
pub const ASSUMED_RATE: f64 = 1.0 / 200.0;
/// More suspects than this show that the table is not what the method takes it for.
const HIGHEST_RATE: f64 = 1.0 / 50.0;
/// About this share of errors leave enough of a trace to be found.
const FOUND: f64 = 0.6;
const ROUNDS: usize = 5;

/// How sure a suspect is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The score is at least 3: odds of 8 to 1.
    Likely,
    /// Worth a look at the field sheet.
    Possible,
}

impl Level {
    /// Its name in reports, in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Level::Likely => "likely",
            Level::Possible => "possible",
        }
    }
}

impl Verdict<'_> {
    pub fn level(&self) -> Level {
        if as_score(self.odds) >= LIKELY { Level::Likely } else { Level::Possible }
    }
}

/// Odds or a weight as a power of two, to one decimal.
pub fn as_score(odds: f64) -> f64 {
    // Adding zero turns -0.0 into 0.0.
    (odds.clamp(f64::MIN_POSITIVE, f64::MAX).log2() * 10.0).round() / 10.0 + 0.0
}

/// The share of `records` that are wrong, to judge by the accounts of their pieces. A table
/// with many clear errors makes its unclear ones likelier, and a clean one makes them less so.
pub fn rate(study: &Study, all: &[Accounts], records: usize) -> f64 {
    (0..ROUNDS).fold(ASSUMED_RATE, |rate, _| {
        // Weak suspects are many, and show more of the method's faults than of the table's.
        let odds = standing(study, all, rate).into_iter().map(|verdict| verdict.odds);
        let chances = odds.filter(|&odds| odds >= 1.0).map(|odds| odds / (1.0 + odds));
        f64::min(
            (1.0 + chances.sum::<f64>() / FOUND) / (records as f64 + 1.0 / ASSUMED_RATE),
            HIGHEST_RATE,
        )
    })
}

/// The suspects, best first. Pieces of one label, target and level make one, with the best one's odds.
pub fn verdicts<'a>(study: &Study, all: &'a [Accounts<'a>], rate: f64) -> Vec<Verdict<'a>> {
    let mut verdicts: Vec<Verdict> = Vec::new();
    let mut places = HashMap::new();
    for verdict in standing(study, all, rate) {
        let target = verdict.target.map(|target| target.track);
        let key = target.map(|track| (study.label_of(&verdict.records), track, verdict.level()));
        match key.map(|key| *places.entry(key).or_insert(verdicts.len())) {
            Some(place) if place < verdicts.len() => {
                verdicts[place].records.extend(verdict.records)
            }
            _ => verdicts.push(verdict),
        }
    }
    verdicts.iter_mut().for_each(|verdict| verdict.records.sort_unstable());
    verdicts
}
