//! What the whole table says about each case, by expectation maximisation.
//!
//! Each round shares out every case among its hypotheses and a stranger. The sums give new rates
//! of slips, of other spellings and of strangers. Cases also compete: the more another case claims
//! a label that nobody read, the more that label counts as read (belief propagation).

use super::cases::{Case, Hypothesis, Readings};
use super::density;
use super::list::List;
use super::tally::Tally;
use crate::audit::misreading::trie::SortedLabels;
use crate::audit::misreading::{How, Misreading, shares};
use crate::audit::tuning::{MOST_SLIPS, RATE_PRIOR, STRANGERS};

/// It settles in fewer.
const ROUNDS: usize = 20;
/// Claims are added and taken away again, so none may be large enough to drown the others.
const GREATEST_CLAIM: f64 = 1e9;

/// How common each cause of a reading that is no label is, as a multiple of its fixed rate.
/// The same fields also count the cases of each cause.
#[derive(Clone, Copy, Default)]
struct Causes {
    slips: f64,
    /// Spellings, marks, a scanner's look-alikes and wrong groups, which all the rows of a table may share.
    habits: f64,
    strangers: f64,
}

impl Causes {
    const FIXED: Causes = Causes { slips: 1.0, habits: 1.0, strangers: 1.0 };

    /// The rates that these counts show, in so many rows.
    fn rates(self, rows: usize) -> Causes {
        let expected = rows as f64 / shares::AS_READ;
        let rate = |count: f64, expected: f64| (count + RATE_PRIOR) / (expected + RATE_PRIOR);
        let slips = rate(self.slips, expected).min(MOST_SLIPS * shares::AS_READ);
        Causes {
            slips,
            habits: rate(self.habits, expected).max(slips),
            strangers: rate(self.strangers, expected * STRANGERS),
        }
    }
}

/// Gives each hypothesis its weight, and each case the weight of a stranger.
pub fn weigh(cases: &mut [Case], list: &List, readings: &Readings, tally: &Tally) {
    let (mut rates, mut last) = (Causes::FIXED, Causes::FIXED);
    // For each hypothesis, the odds for it if no other case wanted its entry; and their sum for each entry.
    let mut claims = Vec::from_iter(cases.iter().map(|case| vec![0.0; case.hypotheses.len()]));
    let mut claimed = vec![0.0_f64; tally.len()];
    for _ in 0..ROUNDS {
        let mut counts = Causes::default();
        for (case, claims) in cases.iter_mut().zip(&mut claims) {
            let rivals = wrong_rows(case, readings.is_once);
            // A label that one row alone has is there, or not, just as one that nobody read.
            let has_all_readings = !case.is_repeated
                && case.entry.is_some_and(|it| tally.readings(it) == case.cells.len());
            let scaled = |it: &Hypothesis| match it.how {
                How::AsRead if !it.is_elsewhere => it.likelihood,
                // The turn of a reading that exists is no part of what is learned.
                How::Turned if case.entry.is_some() => it.likelihood,
                how if how.is_slip() => it.likelihood * rates.slips,
                _ => it.likelihood * rates.habits,
            };
            for (it, own_claim) in case.hypotheses.iter_mut().zip(&*claims) {
                let gain = tally.gain(list, it.entry);
                let others = (claimed[it.entry as usize] - own_claim).max(0.0);
                it.weight = scaled(it)
                    * match tally.is_read(it.entry) {
                        true if has_all_readings && Some(it.entry) == case.entry => gain,
                        true => tally.again,
                        false => (gain + tally.again * others) / (1.0 + others),
                    };
            }
            let stranger = case.stranger * if case.entry.is_some() { 1.0 } else { rates.strangers };
            let total = stranger + case.hypotheses.iter().map(|it| it.weight).sum::<f64>();
            for (it, claim) in
                case.hypotheses.iter().zip(claims).filter(|(it, _)| !tally.is_read(it.entry))
            {
                let odds = (scaled(it) * tally.gain(list, it.entry) / (total - it.weight).max(0.0))
                    .min(GREATEST_CLAIM);
                claimed[it.entry as usize] += rivals * (odds - std::mem::replace(claim, odds));
            }
            if case.entry.is_none() && total > 0.0 {
                counts.strangers += rivals * stranger / total;
                for it in &case.hypotheses {
                    let count =
                        if it.how.is_slip() { &mut counts.slips } else { &mut counts.habits };
                    *count += rivals * it.weight / total;
                }
            }
        }
        let learned = counts.rates(readings.cells.len());
        last = std::mem::replace(&mut rates, learned);
    }
    for case in cases.iter_mut().filter(|case| case.entry.is_none()) {
        case.stranger *= last.strangers;
    }
}

/// How many individuals a case's rows may wrongly stand for. A label's rows are one individual's,
/// unless each label is read once.
fn wrong_rows(case: &Case, is_once: bool) -> f64 {
    if is_once { (case.cells.len() - usize::from(case.is_repeated)).max(1) as f64 } else { 1.0 }
}

/// Where most readings miss the list, they may be a series of their own, such as another rack's tubes.
/// Each is then the likelier a stranger, the more of the others lie around it.
pub fn allow_for_other_series(
    cases: &mut [Case],
    readings: &Readings,
    misreading: &Misreading,
    labels: f64,
) {
    let text = |case: &Case| readings.cells.label(case.cells[0]);
    let unlisted =
        SortedLabels::new(cases.iter().filter(|it| it.entry.is_none()).map(|it| (0, text(it))));
    let series = unlisted.group(0);
    // The weight of a stranger is for a list of so many labels, and this series has its own size.
    let scale = (labels / series.len() as f64).min(1.0);
    for case in cases
        .iter_mut()
        .filter(|case| case.entry.is_none() && case.hypotheses.iter().all(|it| it.how.is_slip()))
    {
        let density = density::around(text(case), misreading, &series, |it| {
            f64::from(unlisted.count(it)).ln()
        });
        case.stranger = case.stranger.max(STRANGERS * scale * density.min(1.0));
    }
}
