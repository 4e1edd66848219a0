//! A whole table of readings, set against the list.

use hashbrown::HashSet;

use super::cases::{Case, Evidence, Readings};
use super::list::{Among, List};
use super::search::{Search, Sources};
use super::status::Status;
use super::tally::Tally;
use super::values::{self, Values};
use super::{learning, ranking};
use crate::audit::matching::Kind;
use crate::audit::misreading::How;
use crate::audit::misreading::candidates::Candidate;
use crate::audit::tuning::{MANY_READINGS, MOST_SLIPS};
use crate::{Census, Error, Selection, Turn, msg};

/// The most labels that may each be expected once.
const MAX_EXPECTED: usize = 20_000_000;
/// So many readings that miss the list are quick to search in any case.
const FEW_UNLISTED: usize = 1000;

pub struct Reconciliation {
    tally: Tally,
    pub cases: Vec<Case>,
    /// For each reading, the number of its case. One that has none is ok.
    case_of: Vec<Option<u32>>,
    /// The entries that nobody read, but that a misplaced or an accepted reading is joined to.
    taken: HashSet<u32>,
    /// The set, if each of its labels should be read once.
    expected: Option<Census>,
    /// The further columns that were taken for measurements.
    pub measurements: Vec<usize>,
}

impl Reconciliation {
    /// An unlisted reading is joined to its first candidate, if that has a share of at least `accepted`.
    pub fn new(
        (list, search): (&List, &Search),
        readings: &Readings,
        accepted: Option<f64>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Reconciliation, Error> {
        let mut tally = Tally::new(list, search.set_size(), readings);
        if readings.is_once && tally.labels() > MAX_EXPECTED as f64 {
            return Err(
                Error::limit(msg!("once-too-many", limit = MAX_EXPECTED)).concerning("once")
            );
        }
        let comparisons = values::comparisons(list, readings, &tally);
        let values = &Values::new(&comparisons, list, readings, &tally);
        let evidence = Evidence { list, search, readings, values };
        let mut cases = evidence.cases(&tally)?;
        let is_far_off =
            is_most(tally.entry_of.iter().filter(|it| it.is_none()).count(), readings.cells.len());
        // Where far more readings miss the list than can be slips, the search for two slips is slow and finds only coincidences.
        let unlisted = cases.iter().filter(|case| case.entry.is_none()).count();
        let are_few =
            unlisted <= FEW_UNLISTED || unlisted as f64 <= MOST_SLIPS * readings.cells.len() as f64;
        evidence.search(&mut cases, &mut tally, are_few && !is_far_off, progress);
        if is_far_off && search.misreading.is_typed {
            learning::allow_for_other_series(
                &mut cases,
                readings,
                &search.misreading,
                tally.labels(),
            );
        }
        learning::weigh(&mut cases, list, readings, &tally);

        let mut case_of = vec![None; readings.cells.len()];
        for (case, number) in cases.iter().zip(0..) {
            case.cells.iter().for_each(|&cell| case_of[cell] = Some(number));
        }
        let measurements = (0..readings.evidence)
            .filter(|&it| comparisons.kinds[it] == Kind::Measurement)
            .collect();
        let expected = readings.is_once.then(|| list.set.census(&Turn::print())).transpose()?;
        let mut outcome =
            Reconciliation { tally, cases, case_of, taken: HashSet::new(), expected, measurements };
        outcome.settle(&evidence, accepted);
        Ok(outcome)
    }

    /// Gives each case its status, and joins those that are misplaced or accepted.
    fn settle(&mut self, evidence: &Evidence, accepted: Option<f64>) {
        let mut unlisted = Vec::new();
        for number in 0..self.cases.len() {
            let candidates = self.candidates(evidence.list, &self.cases[number]);
            let case = &mut self.cases[number];
            case.status = match case {
                Case { is_repeated: true, .. } => Status::Repeated,
                _ if !case.conflicts.is_empty() => Status::Conflict,
                _ => Status::of(&candidates),
            };
            let first = candidates.into_iter().next().filter(|_| case.entry.is_none());
            unlisted.extend(first.map(|first| (number, first)));
        }
        // The surest go first, since a label that is read once can be taken only once.
        unlisted.sort_by(|(_, a), (_, b)| b.share().total_cmp(&a.share()));
        for (number, first) in unlisted {
            let case = &self.cases[number];
            let among = evidence.readings.among(case.cells[0]);
            let found = || self.tally.find(evidence.list, first.label(), among);
            let Some(entry) = first.listed.or_else(found) else { continue };
            let is_sure = accepted.is_some_and(|least| first.share() >= least);
            let status = match case.status {
                Status::Misplaced => Status::Misplaced,
                _ if is_sure && self.may_accept(evidence, case, entry) => Status::Accepted,
                _ => continue,
            };
            (self.cases[number].status, self.cases[number].taken) = (status, Some(entry));
            self.taken.extend((!self.tally.is_read(entry)).then_some(entry));
        }
    }

    /// A candidate is not accepted if that would hide a conflict or a repeated label.
    fn may_accept(&self, evidence: &Evidence, case: &Case, entry: u32) -> bool {
        let is_only_reading =
            case.cells.len() == 1 && !self.tally.is_read(entry) && !self.taken.contains(&entry);
        evidence.values.conflicts(case.cells[0], entry).is_empty()
            && (is_only_reading || !evidence.readings.is_once)
    }

    pub fn case_of(&self, cell: usize) -> Option<&Case> {
        self.case_of[cell].map(|number| &self.cases[number as usize])
    }

    /// The entry of a reading that is on the list.
    pub fn listed_entry(&self, list: &List, cell: usize) -> Option<u32> {
        listed(list, self.tally.entry_of[cell]?)
    }

    /// The label that a cell's `reading` is joined to, and its entry if the list has rows for it.
    pub fn joined<'a>(
        &'a self,
        list: &'a List,
        cell: usize,
        reading: &'a str,
    ) -> Option<(&'a str, Option<u32>)> {
        let taken =
            || self.case_of(cell)?.taken.map(|entry| (self.tally.label(list, entry), entry));
        let (label, entry) =
            self.tally.entry_of[cell].map(|entry| (reading, entry)).or_else(taken)?;
        Some((label, listed(list, entry)))
    }

    /// The labels that a case could be, likeliest first.
    pub fn candidates(&self, list: &List, case: &Case) -> Vec<Candidate> {
        let labels = case.hypotheses.iter().map(|it| {
            let mut candidate = self.candidate(list, it.entry, it.how);
            candidate.group = it
                .is_elsewhere
                .then(|| list.cells.group(it.entry as usize).unwrap_or_default().to_owned());
            (candidate, it.weight)
        });
        ranking::ranked(labels.collect(), case.stranger)
    }

    /// The one candidate of a reading that has no case.
    pub fn as_read(
        &self,
        (list, search): (&List, &Search),
        cell: usize,
        among: Among,
    ) -> Vec<Candidate> {
        let Some(entry) = self.tally.entry_of[cell] else { return Vec::new() };
        let own = self.candidate(list, entry, How::AsRead);
        let Sources { labels, stranger } = search.as_read(own.label(), among, Vec::new());
        ranking::ranked(vec![(own, labels[0].weight)], stranger)
    }

    fn candidate(&self, list: &List, entry: u32, how: How) -> Candidate {
        let mut candidate = Candidate::new(self.tally.label(list, entry).to_owned(), how, 1.0);
        candidate.listed = listed(list, entry);
        candidate
    }

    /// Whether the candidate is a listed label that nobody read.
    pub fn is_unread(&self, candidate: &Candidate) -> bool {
        candidate.listed.is_some_and(|entry| !self.tally.is_read(entry))
    }

    /// How many labels are repeated.
    pub fn repeated(&self) -> usize {
        HashSet::<u32>::from_iter(
            self.cases.iter().filter(|it| it.is_repeated).flat_map(|it| it.entry),
        )
        .len()
    }

    /// The number of readings that are not on the list in any spelling, if it is so high that the
    /// list may be the wrong one.
    pub fn far_off(&self) -> Option<usize> {
        let count =
            self.cases.iter().filter(|case| case.misses_list()).map(|case| case.cells.len()).sum();
        is_most(count, self.case_of.len()).then_some(count)
    }

    /// Where each label should be read once, how many there are, and how many of them are absent.
    pub fn expected(&self) -> Option<[usize; 2]> {
        let labels = self.expected.as_ref().map(|_| self.tally.labels() as usize)?;
        Some([labels, labels - self.tally.labels_read() - self.taken.len()])
    }

    /// The labels that should have been read, and were not: those of the set in order, and then the list's as they stand.
    pub fn absentees<'a>(&'a self, list: &'a List) -> impl Iterator<Item = Candidate> {
        let is_absent =
            move |entry: &u32| !self.tally.is_read(*entry) && !self.taken.contains(entry);
        self.expected.iter().flat_map(move |set| {
            let of_set = set.list(Selection::ALL).filter(move |label| {
                list.first(label).is_none()
                    && self.tally.find(list, label, Among::AllGroups).as_ref().is_none_or(is_absent)
            });
            let of_list = list
                .entries()
                .filter(is_absent)
                .map(move |entry| self.candidate(list, entry, How::AsRead));
            of_set.map(|label| Candidate::new(label, How::AsRead, 1.0)).chain(of_list)
        })
    }
}

fn listed(list: &List, entry: u32) -> Option<u32> {
    list.has_rows(entry).then_some(entry)
}

fn is_most(count: usize, readings: usize) -> bool {
    readings >= MANY_READINGS && 2 * count > readings
}
