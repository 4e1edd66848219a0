//! What speaks for a suspect and what against, as data. Records are known by their cells here.

use super::columns::Kind;
use super::comparisons::SAME;
use super::ledger::Verdict;
use super::linkage::Separation;
use super::study::Study;

/// A history shows so many records before and after the suspect's, and so many in all.
const AROUND: usize = 4;
const LONGEST_HISTORY: usize = 16;
/// Evidence is worth a word if it changes the odds by this factor.
const TELLING: f64 = 3.0;
/// Another label is worth a word if it has this share of the chance.
const RIVAL: f64 = 0.15;

/// A `--match` column, with a cell of the suspect and one of another individual.
#[derive(Clone, Copy)]
pub struct Compared {
    pub column: usize,
    pub here: usize,
    pub there: usize,
    pub is_same: bool,
}

pub enum Fact {
    /// These values go with those of the probable label's individual, or this one does not.
    Agree(Vec<Compared>),
    Differ(Compared),
    /// The other label of the suspect's row, and the one that goes with the probable label.
    OtherLabel {
        here: usize,
        there: usize,
        are_turns: bool,
    },
    /// At the time of this cell the probable label is missing, and it is recorded before and after.
    FillsGap(usize),
    /// The probable label stops with the first cell, and the suspect begins with the second.
    Follows(usize, usize),
    /// The suspect ends with the first cell, and the probable label begins with the second.
    Precedes(usize, usize),
    /// The probable label is recorded at the time of this cell too.
    Beside(usize),
    /// The label has no records but the suspect's.
    Alone,
    /// No label of its series is close to it.
    OutOfSeries,
    /// Whether it came into use along with the labels next to it.
    InOrder(bool),
    /// This first record is marked as a recapture.
    Recapture(usize),
    /// The label has these other records, which differ in these columns.
    Shared {
        others: Vec<usize>,
        differing: Vec<Compared>,
        at_once: Option<usize>,
        is_clash: bool,
    },
    /// The table can't tell which of the label's two individuals is wrong.
    EitherIndividual,
    /// The table can't tell which of the two labels is wrong.
    EitherLabel,
    /// The labels of these cells fit too.
    MayBe(Vec<usize>),
}

pub struct Reason {
    pub fact: Fact,
    /// The factor by which it changes the odds. It is 1 for a remark.
    pub weight: f64,
}

impl Reason {
    /// Whether it speaks against the suspect, or against the probable label.
    pub fn is_against(&self) -> bool {
        match self.fact {
            Fact::Differ(_) | Fact::OtherLabel { .. } | Fact::InOrder(_) => self.weight < 1.0,
            Fact::Beside(_) | Fact::EitherLabel | Fact::EitherIndividual => true,
            _ => false,
        }
    }
}

/// An individual's cells in order of time, each with whether it is the suspect's.
pub struct History {
    pub cells: Vec<(usize, bool)>,
    /// Whether earlier ones are left out, and later ones.
    pub is_cut: [bool; 2],
}

/// One suspect, with all that is needed to tell of it.
pub struct Case<'a> {
    pub study: &'a Study<'a>,
    pub verdict: &'a Verdict<'a>,
    pub rate: f64,
}

impl Case<'_> {
    pub fn reasons(&self) -> Vec<Reason> {
        let mut reasons = Vec::new();
        let mut add = |fact, weight| reasons.push(Reason { fact, weight });
        if let Some(target) = self.target() {
            self.values(target, &mut add);
            if let Some(fact) = self.timing(target) {
                add(fact, self.study.linkage.timing(self.piece(), target, Separation::Misread));
            }
        }
        self.own_label(&mut add);
        self.alternatives(&mut add);
        reasons.sort_by_key(Reason::is_against);
        reasons
    }

    /// The history of the probable label's individual, or if there is none, of the label itself.
    pub fn history(&self) -> Option<History> {
        let records = self.study.records;
        let own = records.dated(&self.verdict.records);
        let first = *own.first()?;
        let mut others = self.target().map_or_else(|| self.others(), <[u32]>::to_vec);
        others.retain(|record| own.binary_search(record).is_err());
        let others = records.dated(&others);
        let from = records.before(others, records.time(first)).saturating_sub(AROUND + 1);
        let near = own
            .iter()
            .take(LONGEST_HISTORY + 1)
            .chain(others[from..].iter().take(2 * LONGEST_HISTORY));
        let mut all =
            Vec::from_iter(near.map(|&record| (record, own.binary_search(&record).is_ok())));
        all.sort_by_key(|&(record, is_own)| (records.time(record), is_own));
        let start = all.iter().position(|entry| entry.1)?.saturating_sub(AROUND);
        let end =
            (all.iter().rposition(|entry| entry.1)? + 1 + AROUND).min(start + LONGEST_HISTORY);
        let shown = all[start..end.min(all.len())].iter();
        let cells = shown.map(|&(record, is_own)| (self.cell(record), is_own)).collect();
        Some(History { cells, is_cut: [start > 0, end < all.len()] })
    }

    fn values(&self, target: &[u32], add: &mut impl FnMut(Fact, f64)) {
        let agreement = &self.study.linkage.agreement;
        let comparisons = agreement.comparisons;
        let (mut agreeing, mut weights, mut rest) = (Vec::new(), Vec::new(), Vec::new());
        for column in 0..comparisons.columns.len() {
            let Some((compared, [a, b], weight)) = self.compare(column, target) else { continue };
            let other_labels = comparisons.value(column, a).zip(comparisons.value(column, b));
            match (comparisons.columns[column].kind, other_labels) {
                (Kind::OtherLabel, Some((a, _)))
                    if a as usize == self.study.label_of(self.piece()) => {}
                (Kind::OtherLabel, Some((a, b))) => {
                    let are_turns = a != b && self.study.candidates.are_turns(a, b);
                    let [here, there] = [a, b].map(|label| self.cell_of_label(label as usize));
                    rest.push((Fact::OtherLabel { here, there, are_turns }, weight));
                }
                _ if weight >= 1.0 || compared.is_same => {
                    agreeing.push(compared);
                    weights.push((column, weight));
                }
                _ => rest.push((Fact::Differ(compared), weight)),
            }
        }
        if !agreeing.is_empty() {
            add(Fact::Agree(agreeing), agreement.joint(weights.into_iter()));
        }
        rest.into_iter().for_each(|(fact, weight)| add(fact, weight));
    }

    /// A column's weight between the suspect and `others`, with the pair of records that shows it best.
    fn compare(&self, column: usize, others: &[u32]) -> Option<(Compared, [u32; 2], f64)> {
        let agreement = &self.study.linkage.agreement;
        let pairs = self.study.linkage.pairs(self.piece(), others);
        let is_borne_out = self.piece().len() > 1 && others.len() > 1;
        let weight = self.study.column_weight(column, &pairs, is_borne_out)?;
        let levels = pairs.iter().filter_map(|pair| {
            Some((agreement.comparisons.compare(column, pair.a, pair.b)?.level, pair))
        });
        let is_measured = agreement.comparisons.columns[column].kind == Kind::Measurement;
        let (level, pair) = levels.min_by(|a, b| {
            let by_level = if weight >= 1.0 { a.0.cmp(&b.0) } else { b.0.cmp(&a.0) };
            let by_time = b.1.say.total_cmp(&a.1.say);
            if is_measured { by_time.then(by_level) } else { by_level.then(by_time) }
        })?;
        let [here, there] = [pair.a, pair.b].map(|record| self.cell(record));
        Some((Compared { column, here, there, is_same: level == SAME }, [pair.a, pair.b], weight))
    }

    fn timing(&self, target: &[u32]) -> Option<Fact> {
        let records = self.study.records;
        let (own, target) = (records.dated(self.piece()), records.dated(target));
        if let Some([record, other]) = self.at_once(target) {
            return (!records.share_a_row(record, other)).then(|| Fact::Beside(self.cell(record)));
        }
        let (earlier, later) = target.split_at(records.before(target, records.time(*own.first()?)));
        match [earlier.last(), later.first()].map(|record| record.map(|&record| self.cell(record)))
        {
            [Some(_), Some(_)] => Some(Fact::FillsGap(self.cell(own[0]))),
            [Some(last), None] => Some(Fact::Follows(last, self.cell(own[0]))),
            [None, Some(first)] => {
                let last = own[records.before(own, records.time(later[0])) - 1];
                Some(Fact::Precedes(self.cell(last), first))
            }
            [None, None] => None,
        }
    }

    /// Why the records are not simply what they say.
    fn own_label(&self, add: &mut impl FnMut(Fact, f64)) {
        let study = self.study;
        let (first, label) = (self.piece()[0], study.label_of(self.piece()));
        let arrivals = &study.arrivals;
        let (at_random, newness) = (arrivals.share_of_firsts(first), arrivals.newness(first));
        let others = self.others();
        if others.is_empty() {
            add(Fact::Alone, 1.0 / at_random);
            let density = f64::from(study.density[label]);
            let order = at_random / arrivals.placement(label, first);
            if study.is_out_of_series(label) {
                add(Fact::OutOfSeries, order / density);
            } else if !(1.0 / TELLING..TELLING).contains(&order) {
                add(Fact::InOrder(order < 1.0), order);
            }
        } else {
            let columns = study.linkage.agreement.comparisons.columns.iter().enumerate();
            let compared = columns.filter(|(_, column)| column.kind != Kind::OtherLabel);
            let compared = compared.filter_map(|(column, _)| self.compare(column, &others));
            let differing =
                compared.filter(|&(compared, _, weight)| weight < 1.0 && !compared.is_same);
            let fact = Fact::Shared {
                differing: differing.map(|(compared, ..)| compared).collect(),
                at_once: self.at_once(&others).map(|[record, _]| self.cell(record)),
                is_clash: study.tracks.overlap(self.piece(), &others),
                others: others.iter().map(|&record| self.cell(record)).collect(),
            };
            add(fact, f64::max(newness / self.verdict.accounts.as_right(self.rate), 1.0));
        }
        if study.is_recapture(first) {
            add(Fact::Recapture(self.cell(first)), 1.0 / newness);
        }
    }

    fn alternatives(&self, add: &mut impl FnMut(Fact, f64)) {
        let Verdict { accounts, target, .. } = self.verdict;
        if self.verdict.has_both || (target.is_some() && accounts.rival.is_some()) {
            add(Fact::EitherIndividual, 1.0);
        }
        if self.verdict.is_reversible {
            add(Fact::EitherLabel, 1.0);
        }
        let others = accounts.targets.iter().skip(usize::from(target.is_some()));
        let others =
            others.filter(|other| other.weight >= RIVAL * (accounts.traced + accounts.untraced));
        let cells = Vec::from_iter(
            others.map(|other| self.cell(self.study.tracks.first_record(other.track))),
        );
        if !cells.is_empty() {
            add(Fact::MayBe(cells), 1.0);
        }
    }

    /// The records of the label's other individual that is nearest in time, if it has any.
    fn others(&self) -> Vec<u32> {
        let (records, tracks) = (self.study.records, self.study.tracks);
        let piece = if self.verdict.has_both { self.piece() } else { &self.verdict.records };
        let time = records.time(piece[0]);
        let others = tracks.near(self.study.label_of(piece), time).map(|track| {
            let track = tracks.records(track);
            let near = track[records.before(track, time).saturating_sub(LONGEST_HISTORY)..].iter();
            let rest = near.take(piece.len() + 2 * LONGEST_HISTORY).copied();
            Vec::from_iter(rest.filter(|record| piece.binary_search(record).is_err()))
        });
        let distance = |others: &Vec<u32>| {
            let gap = others.iter().filter_map(|&record| records.time(record).gap(time)).min();
            (!tracks.overlap(piece, others), gap, std::cmp::Reverse(others.len()))
        };
        others.filter(|others| !others.is_empty()).min_by_key(distance).unwrap_or_default()
    }

    /// The first of the suspect's records at whose time one of `others` stands, and that one.
    fn at_once(&self, others: &[u32]) -> Option<[u32; 2]> {
        let records = self.study.records;
        records.dated(self.piece()).iter().find_map(|&record| {
            let other = *others.get(records.before(others, records.time(record)))?;
            (records.time(other) == records.time(record)).then_some([record, other])
        })
    }

    fn piece(&self) -> &[u32] {
        self.verdict.accounts.piece
    }

    pub fn target(&self) -> Option<&[u32]> {
        self.verdict.target.map(|target| self.study.tracks.records(target.track))
    }

    fn cell(&self, record: u32) -> usize {
        self.study.records.get(record).cell as usize
    }

    fn cell_of_label(&self, label: usize) -> usize {
        self.cell(self.study.records.labels[label].records.start)
    }
}
