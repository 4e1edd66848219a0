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

/// The estimates converge in fewer rounds than this.
const ROUNDS: usize = 20;
/// Claims are added to a sum and later subtracted. A larger one would make the sum lose the small ones to rounding.
const GREATEST_CLAIM: f64 = 1e9;

/// How common each cause of an unlisted reading is, as a multiple of its fixed rate. The same
/// fields also count the cases of each cause.
#[derive(Clone, Copy, Default)]
struct Causes {
    slips: f64,
    /// Spellings, marks, a scanner's look-alikes and wrong groups, which all the rows of a table may share.
    habits: f64,
    strangers: f64,
}

impl Causes {
    const FIXED: Causes = Causes { slips: 1.0, habits: 1.0, strangers: 1.0 };

    /// The rates that these counts show, in a table of `rows` rows.
    fn rates(self, rows: usize) -> Causes {
        let expected = rows as f64 / shares::AS_READ;
        let rate = |count: f64| (count + RATE_PRIOR) / (expected + RATE_PRIOR);
        let slips = rate(self.slips).min(MOST_SLIPS * shares::AS_READ);
        Causes {
            slips,
            habits: rate(self.habits).max(slips),
            strangers: rate(self.strangers / STRANGERS),
        }
    }
}

/// Gives each hypothesis its weight, and each case the weight of a stranger.
pub fn weigh(cases: &mut [Case], list: &List, readings: &Readings, tally: &Tally) {
    let claimed = vec![0.0; tally.len()];
    let mut model = Model { list, tally, is_once: readings.is_once, rates: Causes::FIXED, claimed };
    let mut counts = None;
    for _ in 0..ROUNDS {
        model.rates =
            counts.map_or(Causes::FIXED, |counts: Causes| counts.rates(readings.cells.len()));
        let counts = counts.insert(Causes::default());
        for case in cases.iter_mut() {
            model.weigh(case);
            model.claim(case);
            model.count(case, counts);
        }
    }
    cases.iter_mut().for_each(|case| case.stranger = model.stranger(case));
}

struct Model<'a> {
    list: &'a List,
    tally: &'a Tally,
    is_once: bool,
    rates: Causes,
    /// For each entry that nobody read, the sum of the claims on it.
    claimed: Vec<f64>,
}

impl Model<'_> {
    fn weigh(&self, case: &mut Case) {
        let (tally, own) = (self.tally, case.entry);
        // Whether this case holds the only readings of its label.
        let is_only_reader =
            !case.is_repeated && own.is_some_and(|it| tally.readings(it) == case.cells.len());
        for hypothesis in &mut case.hypotheses {
            let (entry, times) = (hypothesis.entry, tally.readings(hypothesis.entry));
            let if_unread = tally.if_unread(self.list, entry);
            let if_read = tally.if_read(self.list, entry, times.max(1));
            let rivals = (self.claimed[entry as usize] - hypothesis.claim).max(0.0);
            let prior = match times {
                0 => (if_unread + if_read * rivals) / (1.0 + rivals),
                _ if is_only_reader && Some(entry) == own => if_unread,
                _ => if_read,
            };
            hypothesis.weight = prior * self.likelihood(hypothesis, own);
        }
        put_absent_labels_first(case);
    }

    /// The rates are learned from unlisted readings, so they apply only to those.
    fn likelihood(&self, hypothesis: &Hypothesis, own: Option<u32>) -> f64 {
        let rate = if hypothesis.how.is_slip() { self.rates.slips } else { self.rates.habits };
        hypothesis.likelihood * if own.is_none() { rate } else { 1.0 }
    }

    fn stranger(&self, case: &Case) -> f64 {
        case.stranger * if case.entry.is_none() { self.rates.strangers } else { 1.0 }
    }

    fn total(&self, case: &Case) -> f64 {
        self.stranger(case) + case.hypotheses.iter().map(|it| it.weight).sum::<f64>()
    }

    fn claim(&mut self, case: &mut Case) {
        let (total, individuals) = (self.total(case), self.individuals(case));
        for hypothesis in case.hypotheses.iter_mut().filter(|it| !self.tally.is_read(it.entry)) {
            let alone = self.likelihood(hypothesis, case.entry)
                * self.tally.if_unread(self.list, hypothesis.entry);
            let odds = (alone / (total - hypothesis.weight).max(0.0)).min(GREATEST_CLAIM);
            self.claimed[hypothesis.entry as usize] += individuals * (odds - hypothesis.claim);
            hypothesis.claim = odds;
        }
    }

    fn count(&self, case: &Case, counts: &mut Causes) {
        let total = self.total(case);
        if case.entry.is_some() || total == 0.0 {
            return;
        }
        let unit = self.individuals(case) / total;
        counts.strangers += unit * self.stranger(case);
        for hypothesis in &case.hypotheses {
            let count =
                if hypothesis.how.is_slip() { &mut counts.slips } else { &mut counts.habits };
            *count += unit * hypothesis.weight;
        }
    }

    /// How many individuals a case's rows stand for: one for each row if each label is read once, and otherwise one.
    fn individuals(&self, case: &Case) -> f64 {
        if self.is_once {
            (case.cells.len() - usize::from(case.is_repeated)).max(1) as f64
        } else {
            1.0
        }
    }
}

/// A repeated label is either a row that was entered twice, or a slip for an absent label. The table does not show
/// which is commoner. The second needs the user's attention, so it comes first, unless other columns say otherwise.
fn put_absent_labels_first(case: &mut Case) {
    let others = case.hypotheses.iter().filter(|it| it.how != How::AsRead);
    let best = others.map(|it| it.weight).reduce(f64::max).filter(|_| case.is_repeated);
    let is_by_text_alone =
        |it: &&mut Hypothesis| it.how == How::AsRead && it.likelihood == shares::AS_READ;
    if let Some((own, best)) = case.hypotheses.iter_mut().find(is_by_text_alone).zip(best) {
        own.weight = own.weight.min(best / 2.0);
    }
}

/// If most readings are not on the list, they may be a series of their own, such as another rack's tubes. A reading is
/// then more likely to be a stranger if many of the others lie near it.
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
    // The weight of a stranger assumes a series as large as the list, so it is scaled for this one.
    let scale = (labels / series.len() as f64).min(1.0);
    for case in cases.iter_mut().filter(|case| case.misses_list()) {
        let density = density::around(text(case), misreading, &series, |it| {
            f64::from(unlisted.count(it)).ln()
        });
        case.stranger = case.stranger.max(STRANGERS * scale * density.min(1.0));
    }
}
