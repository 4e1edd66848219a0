//! From doubts to suspects: how common misreads are here, and which doubts can stand together.

use hashbrown::{HashMap, HashSet};

use super::candidates::Look;
use super::odds::{Doubt, Study};
use crate::audit::misreading::How;

/// The least score of a likely suspect. It is judged as shown, so that none reads "possible (3.0)".
const LIKELY: f64 = 3.0;
/// The least odds of a possible one.
const POSSIBLE: f64 = 1.0 / 64.0;
/// The rates settle within so many rounds of learning.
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

/// Records of one label that probably belong to the track `target`.
pub struct Verdict {
    /// In order of time.
    pub records: Vec<u32>,
    pub target: usize,
    pub how: How,
    pub level: Level,
    /// The odds as a power of two, to one decimal.
    pub score: f64,
}

/// The share of records that are read upside down, for each look.
#[derive(Clone, Copy)]
struct Rates {
    plain: f64,
    awkward: f64,
}

impl Rates {
    /// Where the learning starts. Each counts as one misread seen in so many records.
    const ASSUMED: Rates = Rates { plain: 1.0 / 200.0, awkward: 1.0 / 500.0 };

    fn odds(self, doubt: &Doubt) -> f64 {
        match doubt.look {
            Look::Plain => doubt.weight * self.plain,
            Look::Awkward => doubt.weight * self.awkward,
        }
    }
}

/// The suspects, best first. A table with many clear misreads makes its unclear
/// ones likelier, and a clean one makes them less so.
pub fn verdicts(study: &Study) -> Vec<Verdict> {
    let doubts = study.doubts();
    // How many records could have been misread.
    let mut plain = 1.0 / Rates::ASSUMED.plain;
    let mut awkward = 1.0 / Rates::ASSUMED.awkward;
    for label in &study.records.labels {
        match study.candidates.look(label.text) {
            Some(Look::Plain) => plain += label.records.len() as f64,
            Some(Look::Awkward) => awkward += label.records.len() as f64,
            None => {}
        }
    }
    let mut rates = Rates::ASSUMED;
    for _ in 0..ROUNDS {
        let standing = standing(study, &doubts, rates);
        let misread = |look: Look| {
            let of_look = standing.iter().filter(|weighed| weighed.doubt.look == look);
            1.0 + of_look.map(|weighed| weighed.odds / (1.0 + weighed.odds)).sum::<f64>()
        };
        rates = Rates {
            plain: misread(Look::Plain) / plain,
            awkward: misread(Look::Awkward) / awkward,
        };
    }
    gathered(study, &standing(study, &doubts, rates))
}

struct Weighed<'a> {
    doubt: &'a Doubt<'a>,
    odds: f64,
}

/// The best doubts that don't contradict each other. No record is doubted twice,
/// and if 86 is put down to 98, that 98 is not also put down to 86.
fn standing<'a>(study: &Study, doubts: &'a [Doubt<'a>], rates: Rates) -> Vec<Weighed<'a>> {
    let mut weighed = Vec::new();
    for rivals in doubts.chunk_by(|a, b| std::ptr::eq(a.piece, b.piece)) {
        let Some(doubt) = rivals.iter().max_by(|a, b| rates.odds(a).total_cmp(&rates.odds(b)))
        else {
            continue;
        };
        // A rival track of the same label leads to the same correction.
        let label = study.target_label(doubt);
        let others = rivals.iter().filter(|rival| study.target_label(rival) != label);
        let mut against = 1.0 + others.map(|rival| rates.odds(rival)).sum::<f64>();
        // However sure it is that the record is the other's, a slip explains that as well as a turn.
        if study.may_be_slip(doubt.piece[0], study.tracks.records(doubt.target)[0], doubt.how) {
            against += rates.odds(doubt);
        }
        let odds = rates.odds(doubt) / against;
        if odds >= POSSIBLE {
            weighed.push(Weighed { doubt, odds });
        }
    }
    // Of two that are alike in every way, the later is doubted.
    let cell = |weighed: &Weighed| study.records.get(weighed.doubt.piece[0]).cell;
    weighed.sort_by(|a, b| b.odds.total_cmp(&a.odds).then(cell(b).cmp(&cell(a))));

    let mut is_doubted = vec![false; study.records.all.len()];
    let mut left_of_track =
        Vec::from_iter((0..study.tracks.len()).map(|track| study.tracks.records(track).len()));
    let mut is_target = vec![false; study.tracks.len()];
    let mut left_of_label =
        Vec::from_iter(study.records.labels.iter().map(|label| label.records.len()));
    // Each row with a label that one of its cells is put down to. There, that label is right.
    let mut trusted = HashSet::new();
    weighed.retain_mut(|Weighed { doubt, odds }| {
        let own = study.tracks.of_record(doubt.piece[0]);
        let label = study.records.get(doubt.piece[0]).label as usize;
        // Two bearers cast doubt on each other, until one of them is explained.
        if left_of_label[label] == doubt.piece.len() {
            *odds *= doubt.if_last;
        }
        let rows = doubt.piece.iter().map(|&record| study.records.get(record).row);
        let stands = *odds >= POSSIBLE
            && !rows.clone().any(|row| trusted.contains(&(row, label as u32)))
            && left_of_track[doubt.target] > 0
            && !(is_target[own] && left_of_track[own] == doubt.piece.len())
            && !doubt.piece.iter().any(|&record| is_doubted[record as usize]);
        if stands {
            doubt.piece.iter().for_each(|&record| is_doubted[record as usize] = true);
            left_of_track[own] -= doubt.piece.len();
            left_of_label[label] -= doubt.piece.len();
            is_target[doubt.target] = true;
            trusted.extend(rows.map(|row| (row, study.target_label(doubt))));
        }
        stands
    });
    weighed.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    weighed
}

/// Doubts of one label, target and level make one suspect, with the best one's score.
fn gathered(study: &Study, standing: &[Weighed]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    let mut indices = HashMap::new();
    for &Weighed { doubt, odds } in standing {
        // Adding zero turns -0.0 into 0.0.
        let score = (odds.log2() * 10.0).round() / 10.0 + 0.0;
        let level = if score >= LIKELY { Level::Likely } else { Level::Possible };
        let label = study.records.get(doubt.piece[0]).label;
        let index = *indices.entry((label, doubt.target, level)).or_insert_with(|| {
            verdicts.push(Verdict {
                records: Vec::new(),
                target: doubt.target,
                how: doubt.how,
                level,
                score,
            });
            verdicts.len() - 1
        });
        verdicts[index].records.extend(doubt.piece);
    }
    verdicts.iter_mut().for_each(|verdict| verdict.records.sort_unstable());
    verdicts
}
