//! Cases: the readings that may be wrong, each with the labels that it could be.

use hashbrown::HashMap;

use super::list::{Among, List};
use super::search::{Search, Source, Sources};
use super::status::Status;
use super::tally::Tally;
use super::values::Values;
use crate::audit::corrections::Applied;
use crate::audit::misreading::How;
use crate::audit::threads::both;
use crate::audit::tuning::{MISPLACED, ODD_VALUES};
use crate::table::{Cells, MAX_COSTLY, too_many};
use crate::{Error, msg};

/// This many cases are searched between two reports of progress.
const BATCH: usize = 2048;
/// If many groups have the same label, at most this many of them give a candidate.
const MOST_NAMESAKES: usize = 5;

/// A whole table of readings.
pub struct Readings<'a> {
    pub cells: &'a Cells,
    /// For each of its groups, the number of that group in the list.
    pub groups: &'a [Option<u32>],
    /// Those that were corrected or confirmed, in order.
    pub applied: &'a [Applied],
    /// How many further columns both tables have, and how many of those are `--match` columns, which come first.
    pub evidence: usize,
    pub matched: usize,
    /// Whether each label should be read once.
    pub is_once: bool,
}

impl Readings<'_> {
    pub fn among(&self, cell: usize) -> Among {
        match self.cells.known_group(cell).and_then(|group| self.groups.get(group as usize)) {
            None => Among::AllGroups,
            Some(None) => Among::SetAlone,
            Some(&Some(group)) => Among::Group(group),
        }
    }

    pub fn decision(&self, cell: usize) -> Option<&Applied> {
        self.applied.binary_search_by_key(&cell, |it| it.cell).ok().map(|nth| &self.applied[nth])
    }
}

/// Some rows that have the same reading, group and values.
pub struct Case {
    pub cells: Vec<usize>,
    /// The entry that the reading is, if it exists.
    pub entry: Option<u32>,
    /// The `--match` columns in which they differ from that entry.
    pub conflicts: Vec<usize>,
    pub is_repeated: bool,
    /// Whether the user has said that the reading is right.
    pub is_confirmed: bool,
    pub(super) hypotheses: Vec<Hypothesis>,
    /// The weight of a stranger: that the reading is right, but its label is not on the list.
    pub(super) stranger: f64,
    pub status: Status,
    /// The entry that it is joined to because it was accepted or is misplaced.
    pub taken: Option<u32>,
}

impl Case {
    /// Whether the reading is not on the list in any spelling, so that only a slip can lead to it.
    pub(super) fn misses_list(&self) -> bool {
        self.entry.is_none() && self.hypotheses.iter().all(|it| it.how.is_slip())
    }
}

/// The hypothesis that a case's rows belong to one entry of the list.
pub struct Hypothesis {
    pub entry: u32,
    pub how: How,
    /// Whether the entry is in another group.
    pub is_elsewhere: bool,
    /// The way's share, times the match weight.
    pub likelihood: f64,
    /// The likelihood times the prior, which is the chance that the entry was there to be read. `learning` sets it.
    pub weight: f64,
    /// The odds for this hypothesis, if no other case competed for the entry.
    pub claim: f64,
}

/// The inputs of the search for cases and hypotheses.
pub struct Evidence<'a> {
    pub list: &'a List,
    pub search: &'a Search,
    pub readings: &'a Readings<'a>,
    pub values: &'a Values<'a>,
}

impl Evidence<'_> {
    /// The cases in the order of reading, with no hypotheses yet.
    pub fn cases(&self, tally: &Tally) -> Result<Vec<Case>, Error> {
        let Evidence { readings, values, .. } = self;
        let (mut cases, mut numbers) = (Vec::<Case>::new(), HashMap::new());
        for (cell, &entry) in tally.entry_of.iter().enumerate() {
            let decision = readings.decision(cell);
            let is_confirmed = decision.is_some_and(|it| !it.is_change());
            let conflicts = entry
                .filter(|_| !is_confirmed)
                .map(|it| values.conflicts(cell, it))
                .unwrap_or_default();
            let is_repeated = readings.is_once && entry.is_some_and(|it| tally.readings(it) > 1);
            let is_plain = |entry| decision.is_some() || !self.may_be_turned(tally, cell, entry);
            if conflicts.is_empty() && !is_repeated && entry.is_some_and(is_plain) {
                continue;
            }
            // Where each row is another individual, its own measurements tell which.
            let values = values.codes(cell, readings.is_once);
            let key = (
                readings.cells.group_number(cell),
                readings.cells.label(cell),
                entry,
                values,
                is_confirmed,
            );
            let number = *numbers.entry(key).or_insert(cases.len());
            if number == cases.len() {
                let (cells, hypotheses, status) = (Vec::new(), Vec::new(), Status::Unknown);
                cases.push(Case {
                    cells,
                    entry,
                    conflicts,
                    is_repeated,
                    is_confirmed,
                    hypotheses,
                    stranger: 0.0,
                    status,
                    taken: None,
                });
            }
            cases[number].cells.push(cell);
            if cases.len() > MAX_COSTLY {
                return Err(too_many(MAX_COSTLY, msg!("limit-cases")).concerning("readings"));
            }
        }
        Ok(cases)
    }

    /// Whether a reading that is on the list may be the turn of another label. It is not, if its values fit its own label.
    fn may_be_turned(&self, tally: &Tally, cell: usize, entry: u32) -> bool {
        !self.turns(tally, cell).is_empty() && self.values.weight(&[cell], entry) <= 1.0
    }

    /// The labels whose turn this reading may be. With `--once`, a label that was itself read is left out.
    fn turns(&self, tally: &Tally, cell: usize) -> Vec<Source> {
        let among = self.readings.among(cell);
        let mut turns = self.search.turns(self.list, self.readings.cells.label(cell), among);
        turns.retain(|turn| !self.readings.is_once || self.is_unread(tally, &turn.label, among));
        turns
    }

    fn is_unread(&self, tally: &Tally, label: &str, among: Among) -> bool {
        tally.find(self.list, label, among).is_none_or(|entry| !tally.is_read(entry))
    }

    /// Gives each case its hypotheses. `progress` is told what share of them is done.
    pub fn search(
        &self,
        cases: &mut [Case],
        tally: &mut Tally,
        tries_two_slips: bool,
        progress: &(dyn Fn(f64) + Sync),
    ) {
        let all = cases.len();
        for (batch, done) in cases.chunks_mut(BATCH).zip((0..).step_by(BATCH)) {
            progress(done as f64 / all as f64);
            let halves = batch.split_at(batch.len() / 2);
            let found = both(|half| {
                let cases = [halves.0, halves.1][half].iter();
                Vec::from_iter(cases.map(|case| self.sources(tally, case, tries_two_slips)))
            });
            for (case, sources) in batch.iter_mut().zip(found.into_iter().flatten()) {
                case.hypotheses = self.hypotheses(tally, case, sources.labels);
                // A text such as `lost` is like no label at all, and says nothing of how common strangers are.
                let length = self.readings.cells.label(case.cells[0]).chars().count();
                let is_remark =
                    case.hypotheses.is_empty() && !self.search.misreading.lengths.contains(&length);
                case.stranger = if is_remark { 0.0 } else { sources.stranger };
            }
        }
    }

    fn sources(&self, tally: &Tally, case: &Case, tries_two_slips: bool) -> Sources {
        let Evidence { list, search, readings, .. } = self;
        let (reading, among) = (readings.cells.label(case.cells[0]), readings.among(case.cells[0]));
        match case.entry {
            Some(_) if case.is_confirmed => search.as_read(reading, among, Vec::new()),
            // The label is right, but it may still be in the wrong group.
            None if case.is_confirmed => {
                let labels = self.of_other_groups(reading, among);
                Sources { labels, ..search.as_read(reading, among, Vec::new()) }
            }
            Some(_) if case.conflicts.is_empty() && !case.is_repeated => {
                search.as_read(reading, among, self.turns(tally, case.cells[0]))
            }
            Some(_) => {
                let mut others = search.misread(list, reading, among).labels;
                others.retain(|it| !readings.is_once || self.is_unread(tally, &it.label, among));
                search.as_read(reading, among, others)
            }
            None => {
                let mut sources = search.misread(list, reading, among);
                let is_good = |source: &Source| {
                    let entry = tally.find(list, &source.label, among);
                    let is_free =
                        !source.how.is_slip() || entry.is_none_or(|it| !tally.is_read(it));
                    is_free
                        && entry.is_none_or(|it| self.values.weight(&case.cells, it) > ODD_VALUES)
                };
                if tries_two_slips && !sources.labels.iter().any(is_good) {
                    let mut distant = search.distant(list, reading, among);
                    distant.retain(|it| self.is_unread(tally, &it.label, among));
                    distant.retain(|it| {
                        sources.labels.binary_search_by(|near| near.label.cmp(&it.label)).is_err()
                    });
                    sources.labels.extend(distant);
                }
                sources.labels.extend(self.of_other_groups(reading, among));
                sources
            }
        }
    }

    /// The labels of other groups that are the reading, as it stands or in another spelling.
    fn of_other_groups(&self, reading: &str, among: Among) -> Vec<Source> {
        let list = self.list;
        if !list.has_groups() || among == Among::AllGroups {
            return Vec::new();
        }
        let mut labels = match list.first(reading) {
            Some(_) => vec![Source { label: reading.to_owned(), how: How::AsRead, weight: 1.0 }],
            None => self.search.misread(list, reading, Among::AllGroups).labels,
        };
        let is_same_label =
            |how| matches!(how, How::AsRead | How::Spelled | How::Zeros | How::Marked);
        labels.retain(|it| is_same_label(it.how) && !list.contains(&it.label, among));
        labels
    }

    fn hypotheses(&self, tally: &mut Tally, case: &Case, sources: Vec<Source>) -> Vec<Hypothesis> {
        let (mut all, among) = (Vec::new(), self.readings.among(case.cells[0]));
        let hypothesis = |entry, how, is_elsewhere, share: f64| {
            let likelihood = share * self.values.weight(&case.cells, entry);
            Hypothesis { entry, how, is_elsewhere, likelihood, weight: 0.0, claim: 0.0 }
        };
        for Source { label, how, weight } in sources {
            let own = case.entry.filter(|_| how == How::AsRead);
            if let Some(entry) = own.or_else(|| tally.entry(self.list, &label, among)) {
                all.push(hypothesis(entry, how, false, weight));
            } else if let Some(first) = self.list.first(&label) {
                // The more groups have this label, the weaker is the evidence that it was not read in one of them.
                let (groups, unread) = tally.unread_namesakes(first);
                let share = MISPLACED / groups as f64;
                all.extend(
                    unread.take(MOST_NAMESAKES).map(|entry| hypothesis(entry, how, true, share)),
                );
            }
        }
        all
    }
}
