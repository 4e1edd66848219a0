//! The terms of a suspect's odds, each with the fact that it stands for. Records are known by their cells here.

use super::conflicts;
use super::model::Model;
use super::odds::{Candidate, Weighed};
use super::ranking::Ranked;
use crate::audit::matching::Kind;
use crate::audit::tuning::ODD_VALUES;

/// A column of evidence, with a cell of the suspect and a cell of other records.
#[derive(Clone, Copy)]
pub struct Compared {
    pub column: usize,
    pub here: usize,
    pub there: usize,
    pub is_same: bool,
}

/// "The candidate" is the individual that the suspect probably belongs to.
pub enum Fact {
    /// The rate of errors, as the N of "1 record in N".
    Rate(f64),
    /// The error would have lasted for all of the suspect's records.
    Run,
    /// The N of "1 misread in N of the candidate's label gives the suspect's label".
    Way(f64),
    /// These values go with the candidate's, and these do not.
    Agree(Vec<Compared>),
    Differ(Vec<Compared>),
    /// At the time of this cell the candidate is missing, and it is recorded before and after.
    FillsGap(usize),
    /// The candidate stops with the first cell, and the suspect begins with the second.
    Follows(usize, usize),
    /// The suspect ends with the first cell, and the candidate begins with the second.
    Precedes(usize, usize),
    /// The candidate has a record of its own too, at the time of this cell if it has one.
    ListedTwice(Option<usize>),
    /// The right label may be another than the candidate's.
    OtherLabels,
    /// No label stands out as the right one.
    Untraced,
    /// The label has no other record. It begins at the time of this cell.
    Alone(Option<usize>),
    /// The N of "where this label lies, 1 number in N is in use".
    InSeries(f64),
    /// The label has other records. `differing` has, for each column, how many of them have the other value.
    /// That is 0 for a measurement, where the value is that of the nearest record.
    Shared {
        others: usize,
        differing: Vec<(Compared, usize)>,
        at_once: Option<usize>,
        /// How many labels differ in the same way, if that is too many to be chance.
        confused_in: Option<u32>,
    },
    /// What the recapture column says in this cell's row.
    Marked(usize),
    /// The table can't tell which of the label's two individuals is wrong.
    EitherIndividual,
    /// The table can't tell which of the two labels is wrong.
    EitherLabel,
}

impl Fact {
    /// Whether it quotes the value of `cell` as one of the label's other records.
    pub fn cites(&self, cell: usize) -> bool {
        matches!(self, Fact::Shared { differing, .. } if differing.iter().any(|it| it.0.there == cell))
    }
}

pub struct Reason {
    pub fact: Fact,
    /// What it adds to the score. That is 0 for a remark.
    pub weight: f64,
}

/// The reasons of a suspect, whose weights add up to its score. `others` are its label's other records. The strongest
/// comes first, unless a wrong value is likelier than a wrong label.
pub fn of(model: &Model, suspect: &Ranked, others: &[u32], rate: f64) -> Vec<Reason> {
    let weighed = &suspect.weighed;
    let facts = Facts { model, piece: &weighed.piece };
    let mut terms = facts.if_right(weighed, others, rate);
    match weighed.probably() {
        Some(candidate) => {
            terms.extend(facts.if_candidate(candidate));
            terms.push((Fact::OtherLabels, 1.0 / weighed.share(candidate)));
        }
        None => terms.push((Fact::Untraced, weighed.if_wrong())),
    }
    terms.push((Fact::Rate(1.0 / rate), rate));

    let same_individual = weighed.right.same_individual;
    let is_odd_value = !weighed.conflicts.is_empty()
        && weighed.odds(rate) < 1.0
        && 2.0 * same_individual > weighed.if_right(rate, weighed.right.newness);
    terms[usize::from(is_odd_value)..].sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut reasons = rounded(terms, weighed.odds(rate));

    let mut remark = |fact| reasons.push(Reason { fact, weight: 0.0 });
    if weighed.may_be_owner && !is_odd_value {
        remark(Fact::EitherIndividual);
    }
    if suspect.is_reversible {
        remark(Fact::EitherLabel);
    }
    reasons
}

/// Odds as a power of two, to one decimal.
pub fn as_score(odds: f64) -> f64 {
    // Adding zero turns -0.0 into 0.0.
    (odds.clamp(f64::MIN_POSITIVE, f64::MAX).log2() * 10.0).round() / 10.0 + 0.0
}

/// The terms as powers of two, without those that are nearly 0. The error of rounding is added to the term for the rate
/// of errors, since that is only roughly known.
fn rounded(terms: Vec<(Fact, f64)>, odds: f64) -> Vec<Reason> {
    let reasons = terms.into_iter().map(|(fact, term)| Reason { fact, weight: as_score(term) });
    let is_always_told = |fact: &Fact| {
        matches!(fact, Fact::Way(_) | Fact::Untraced | Fact::Shared { .. } | Fact::Alone(_))
    };
    let mut reasons =
        Vec::from_iter(reasons.filter(|it| it.weight != 0.0 || is_always_told(&it.fact)));
    let left_over = as_score(odds) - reasons.iter().map(|reason| reason.weight).sum::<f64>();
    for reason in reasons.iter_mut().filter(|reason| matches!(reason.fact, Fact::Rate(_))) {
        reason.weight = as_score((reason.weight + left_over).exp2());
    }
    reasons
}

/// Looks up the records that show each term of one piece.
struct Facts<'a> {
    model: &'a Model<'a>,
    piece: &'a [u32],
}

impl Facts<'_> {
    /// The inverses of the denominator's terms. The first is about the label's other records.
    fn if_right(&self, weighed: &Weighed, others: &[u32], rate: f64) -> Vec<(Fact, f64)> {
        let (records, right) = (self.model.records, weighed.right);
        let unmarked = weighed.if_right(rate, 1.0);
        let mut terms = if others.is_empty() {
            let first = records.dated(self.piece).first().map(|&first| self.cell(first));
            let rarity = 1.0 / right.in_series;
            vec![(Fact::Alone(first), 1.0 / right.arrival), (Fact::InSeries(rarity), rarity)]
        } else {
            vec![(self.shared(weighed, others), 1.0 / unmarked)]
        };
        let marked = Fact::Marked(self.cell(self.piece[0]));
        terms.push((marked, unmarked / weighed.if_right(rate, right.newness)));
        terms
    }

    fn if_candidate(&self, candidate: &Candidate) -> [(Fact, f64); 5] {
        let track = self.model.tracks.records(candidate.track);
        let compared = self.compare(track).into_iter();
        let [agreeing, differing] = [true, false].map(|agrees| {
            let columns =
                compared.clone().filter(|&(_, weight)| weight != 1.0 && agrees == (weight > 1.0));
            columns.map(|(compared, _)| compared).collect()
        });
        [
            (Fact::Agree(agreeing), candidate.values.agreeing),
            (Fact::Differ(differing), candidate.values.differing),
            (self.timing(track), candidate.timing),
            (Fact::Run, candidate.run),
            (Fact::Way(1.0 / candidate.way), candidate.way),
        ]
    }

    /// Each column's match weight with `others`, and the pair of records that shows it best.
    fn compare(&self, others: &[u32]) -> Vec<(Compared, f64)> {
        let agreement = &self.model.linkage.agreement;
        let pairs = self.model.linkage.nearest_pairs(self.piece, others);
        let of_column = |column| {
            let mean = agreement.mean_weight(column, &pairs)?;
            let is_typical = |a, b| {
                agreement.column_weight(column, a, b).is_some_and(|it| (it > 1.0) == (mean > 1.0))
            };
            let typical = pairs.iter().rev().filter(|pair| is_typical(pair.a, pair.b));
            let nearest = typical.max_by(|a, b| a.count.total_cmp(&b.count))?;
            Some((self.compared(column, nearest.a, nearest.b), mean))
        };
        (0..agreement.comparisons.kinds.len()).filter_map(of_column).collect()
    }

    fn compared(&self, column: usize, here: u32, there: u32) -> Compared {
        let comparisons = self.model.linkage.agreement.comparisons;
        let is_same = comparisons.code(column, here) == comparisons.code(column, there);
        Compared { column, here: self.cell(here), there: self.cell(there), is_same }
    }

    fn timing(&self, track: &[u32]) -> Fact {
        let records = self.model.records;
        let (own, track) = (records.dated(self.piece), records.dated(track));
        let at_once = self.at_once(track);
        let Some(&first) = own.first().filter(|_| at_once.is_none()) else {
            return Fact::ListedTwice(at_once);
        };
        let (earlier, later) = track.split_at(records.before(track, records.time(first)));
        match [earlier.last(), later.first()] {
            [Some(_), Some(_)] => Fact::FillsGap(self.cell(first)),
            [Some(&last), None] => Fact::Follows(self.cell(last), self.cell(first)),
            [None, Some(&next)] => {
                let last = own[records.before(own, records.time(next)) - 1];
                Fact::Precedes(self.cell(last), self.cell(next))
            }
            [None, None] => Fact::ListedTwice(None),
        }
    }

    fn shared(&self, weighed: &Weighed, others: &[u32]) -> Fact {
        let comparisons = self.model.linkage.agreement.comparisons;
        let odd = self.compare(others).into_iter().filter(|&(_, weight)| weight < ODD_VALUES);
        let mut differing = Vec::from_iter(odd.map(|(compared, _)| (compared, 0)));
        let odd_categories =
            differing.extract_if(.., |it| comparisons.kinds[it.0.column] == Kind::Category);
        let mut columns = Vec::from_iter(odd_categories.map(|(compared, _)| compared.column));
        columns.extend(&weighed.conflicts);
        columns.sort_unstable();
        columns.dedup();
        differing.splice(
            ..0,
            columns.into_iter().filter_map(|column| self.commonest_other(column, others)),
        );
        Fact::Shared {
            others: others.len(),
            differing,
            at_once: self.at_once(others),
            confused_in: weighed.confused_in,
        }
    }

    /// The commonest category of `others` that is not the piece's, and how many of them have it.
    fn commonest_other(&self, column: usize, others: &[u32]) -> Option<(Compared, usize)> {
        let comparisons = self.model.linkage.agreement.comparisons;
        let own = conflicts::value(comparisons, column, self.piece)?;
        let here = *self.piece.iter().find(|&&it| comparisons.code(column, it) == Some(own))?;
        let coded = others.iter().filter_map(|&it| Some((comparisons.code(column, it)?, it)));
        let mut coded = Vec::from_iter(coded.filter(|&(code, _)| code != own));
        coded.sort_unstable();
        let alike = coded.chunk_by(|a, b| a.0 == b.0).max_by_key(|it| (it.len(), it[0].1))?;
        Some((self.compared(column, here, alike[0].1), alike.len()))
    }

    /// The first of the piece's cells at whose time one of `others` stands.
    fn at_once(&self, others: &[u32]) -> Option<usize> {
        let records = self.model.records;
        let is_doubled = |&&record: &&u32| {
            let other = others.get(records.before(others, records.time(record)));
            other.is_some_and(|&other| records.gap(record, other) == Some(0))
        };
        self.piece.iter().find(is_doubled).map(|&record| self.cell(record))
    }

    fn cell(&self, record: u32) -> usize {
        self.model.records.get(record).cell as usize
    }
}
