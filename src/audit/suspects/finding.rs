//! A suspect as the job reports it. Records are known by their cells here.

use super::model::Model;
use super::odds::as_share;
use super::ranking::Ranked;
use super::reasons::{self, Reason, as_score};
use super::records::Records;
use crate::audit::misreading::How;
use crate::audit::misreading::candidates::Candidate;
use crate::table::Cells;

/// The least score of a likely suspect. The rounded score is compared, so that no report says "possible (3.0)".
const LIKELY: f64 = 3.0;
const CANDIDATES: usize = 3;
/// The most other records that are given for a label or a candidate. The nearest in time are kept. Without a limit, a
/// label on a thousand individuals would have a million places.
const MOST_OTHERS: usize = 100;
/// How many records a history shows before and after the suspect's, and how many it shows in all.
const AROUND: usize = 4;
const LONGEST_HISTORY: usize = 16;
/// How many rows of each individual a report shows.
const ROWS: usize = 3;
/// A candidate with less than this share has no rows there.
const SHOWN_SHARE: f64 = 0.1;

/// How sure a suspect is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The score is at least 3: odds of 8 to 1.
    Likely,
    /// The score is less, but the label's records differ in a column that should stay the same.
    Conflict,
    /// Worth a look at the field sheet.
    Possible,
}

impl Level {
    /// Its name in reports, in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Level::Likely => "likely",
            Level::Conflict => "conflict",
            Level::Possible => "possible",
        }
    }
}

/// An individual's cells in order of time, each with whether it is the suspect's.
pub struct History {
    pub cells: Vec<(usize, bool)>,
    /// Whether earlier ones are left out, and later ones.
    pub is_cut: [bool; 2],
}

/// One individual's cells, whose label may be wrong.
pub struct Finding {
    /// In the order of reading, as are `others` and `probably`.
    pub cells: Vec<usize>,
    /// The other cells of its label.
    pub others: Vec<usize>,
    /// The cells of the first candidate's individual, if that has a share of a half or more.
    pub probably: Vec<usize>,
    pub candidates: Vec<Candidate>,
    /// The `--match` columns in which it differs from the label's owner.
    pub conflicts: Vec<usize>,
    pub level: Level,
    /// The odds as a power of two, to one decimal.
    pub score: f64,
    pub reasons: Vec<Reason>,
    pub history: Option<History>,
    /// A few cells of the suspect, of its label's other records and of its first candidate, in order of time.
    pub shown: Vec<usize>,
}

impl Finding {
    /// The way in which its probable label was misread.
    pub fn how(&self) -> Option<How> {
        self.candidates.first().filter(|_| !self.probably.is_empty()).map(Candidate::how)
    }

    pub(super) fn new(cells: &Cells, model: &Model, suspect: &Ranked, rate: f64) -> Finding {
        let (records, weighed) = (model.records, &suspect.weighed);
        let (piece, score) = (&weighed.piece[..], as_score(weighed.odds(rate)));
        let cell = |record: u32| records.get(record).cell as usize;
        // A record is two cells if both ears have one number.
        let cells_of = |some: &[u32]| {
            let twins =
                |it| cells.in_row(it).filter(move |&twin| cells.label(twin) == cells.label(it));
            let mut all = Vec::from_iter(some.iter().copied().map(cell).flat_map(twins));
            all.sort_unstable();
            all
        };

        let label = records.label_number(piece[0]);
        let near = records.of_label_around(label, piece[0], piece.len() + MOST_OTHERS);
        let others = near.filter(|record| piece.binary_search(record).is_err());
        let others = Vec::from_iter(others.take(MOST_OTHERS));
        let probably = weighed.probably().map_or(&[][..], |it| model.tracks.records(it.track));
        let candidates = weighed.candidates.iter().take(CANDIDATES).map(|candidate| {
            let label = records.label(model.tracks.first_record(candidate.track)).text;
            Candidate::new(label.to_owned(), candidate.how, as_share(weighed.share(candidate)))
        });
        let candidates = Vec::from_iter(candidates.filter(|candidate| candidate.share() > 0.0));

        let best = weighed.candidates.first().filter(|best| weighed.share(best) >= SHOWN_SHARE);
        let best = best.map_or(&[][..], |it| model.tracks.records(it.track));
        let own =
            records.around(piece, *best.first().or(others.first()).unwrap_or(&piece[0]), ROWS);
        let beside = [&others, best].map(|some| records.around(some, own[0], ROWS));
        let reasons = reasons::of(model, suspect, &others, rate);
        let is_cited = |it: &u32| reasons.iter().any(|reason| reason.fact.cites(cell(*it)));
        let mut shown = [own, beside[0], beside[1]].concat();
        shown.extend(others.iter().copied().filter(is_cited).take(ROWS));
        shown.sort_by_key(|&record| (records.time(record), cell(record)));
        shown.dedup_by_key(|record| records.get(*record).row);

        Finding {
            cells: cells_of(piece),
            others: cells_of(&others),
            probably: cells_of(records.around(probably, piece[0], MOST_OTHERS)),
            candidates,
            conflicts: weighed.conflicts.clone(),
            level: match weighed.conflicts.is_empty() {
                _ if score >= LIKELY => Level::Likely,
                false => Level::Conflict,
                true => Level::Possible,
            },
            score,
            reasons,
            history: history(records, piece, if probably.is_empty() { &others } else { probably }),
            shown: shown.into_iter().map(cell).collect(),
        }
    }
}

/// The records of `piece` among those of `others`.
fn history(records: &Records, piece: &[u32], others: &[u32]) -> Option<History> {
    let (own, others) = (records.dated(piece), records.dated(others));
    let from = records.before(others, records.time(*own.first()?)).saturating_sub(AROUND + 1);
    let own = own.iter().take(LONGEST_HISTORY + 1).map(|&record| (record, true));
    let others = others[from..].iter().take(2 * LONGEST_HISTORY).map(|&record| (record, false));
    let mut all = Vec::from_iter(own.chain(others));
    all.sort_by_key(|&(record, is_own)| (records.time(record), is_own));
    let start = all.iter().position(|entry| entry.1)?.saturating_sub(AROUND);
    let end = (all.iter().rposition(|entry| entry.1)? + 1 + AROUND).min(start + LONGEST_HISTORY);
    let shown = all[start..end.min(all.len())].iter();
    let cells = shown.map(|&(record, is_own)| (records.get(record).cell as usize, is_own));
    Some(History { cells: cells.collect(), is_cut: [start > 0, end < all.len()] })
}
