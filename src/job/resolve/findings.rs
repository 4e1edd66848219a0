//! The readings that need a look, each once, and as corrections that are yet to be decided.

use hashbrown::HashMap;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Answer, Resolver};
use crate::Error;
use crate::audit::corrections::Correction;
use crate::job::check::Each;
use crate::job::records::{Open, file};
use crate::job::{Candidate, How, Place, Status};

/// Of a reading on up to so many rows that may each be another label, each row gets a correction of its own.
const MOST_APART: usize = 100;

/// One reading that is not ok, with all the rows that have it. It serialises as its `answer` and its `places`.
#[derive(Debug)]
pub struct Finding<'a> {
    resolver: &'a Resolver,
    pub(super) answer: Answer<'a>,
    /// The cell that the answer is for.
    pub(super) cell: usize,
    pub(super) cells: Vec<usize>,
}

impl<'a> Finding<'a> {
    /// The answer for its rows. Of a repeated label's, it is for the one that is likeliest another label.
    pub fn answer(&self) -> &Answer<'a> {
        &self.answer
    }

    /// Where its rows stand, in the order of reading.
    pub fn places(&self) -> impl ExactSizeIterator<Item = Place<'a>> + Clone {
        self.cells.iter().map(|&cell| self.resolver.cells.place(cell))
    }

    /// Whether it is a label and is probably right, though its turn is a label too.
    pub fn is_probably_right(&self) -> bool {
        let is_own = |first: &Candidate| first.how() == How::AsRead && first.is_probable();
        self.answer.status == Status::Ambiguous
            && self.answer.candidates.first().is_some_and(is_own)
    }

    /// Its place in the report. Rows that can't be joined, or would be joined wrongly, come first.
    fn urgency(&self) -> u8 {
        match self.answer.status {
            _ if self.is_probably_right() => 5,
            Status::Repeated => 0,
            Status::Misplaced => 2,
            Status::Conflict => 3,
            Status::Accepted => 4,
            _ => 1,
        }
    }
}

impl Serialize for Finding<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut finding = serializer.serialize_struct("Finding", 2)?;
        finding.serialize_field("answer", &self.answer)?;
        finding.serialize_field("places", &Each(self.places()))?;
        finding.end()
    }
}

impl Resolver {
    /// One for each different reading that is not ok, worst first.
    pub fn findings(&self) -> Vec<Finding<'_>> {
        let cases = self.outcome.cases.iter().filter(|case| case.status != Status::Ok);
        let mut all = Vec::from_iter(cases.map(|case| {
            let mut answer = self.answer_at(case.cells[0]);
            // No report shows more, and a million findings with all their candidates would not fit in memory.
            answer.candidates.truncate(super::report::CANDIDATES_SHOWN + 1);
            answer.candidates.shrink_to_fit();
            Finding { resolver: self, answer, cell: case.cells[0], cells: case.cells.clone() }
        }));
        let share = |finding: &Finding| finding.answer.first_other().map_or(0.0, Candidate::share);
        all.sort_by(|a, b| a.urgency().cmp(&b.urgency()).then(share(b).total_cmp(&share(a))));

        // Rows with other values are other cases, but they are one finding if the same is said of them.
        let (mut merged, mut numbers) = (Vec::<Finding>::new(), HashMap::new());
        for finding in all {
            let Answer { status, candidates, conflicts, .. } = &finding.answer;
            let said = (*status != Status::Repeated)
                .then(|| (candidates.first().map(|it| it.label().to_owned()), conflicts.clone()));
            let key = (
                self.cells.group_number(finding.cell),
                self.cells.label(finding.cell),
                *status,
                said,
            );
            match *numbers.entry(key).or_insert(merged.len()) {
                number if number < merged.len() => merged[number].cells.extend(finding.cells),
                _ => merged.push(finding),
            }
        }
        merged.iter_mut().for_each(|finding| finding.cells.sort_unstable());
        merged
    }

    /// The findings as a file of [corrections](super::Resolve::corrections), in CSV, with `correct` left blank.
    pub fn corrections_csv(&self) -> Result<String, Error> {
        Ok(file::write(&self.records().label_names(), &self.undecided()?))
    }

    /// The same as a header and rows of cells.
    #[doc(hidden)]
    pub fn corrections_rows(&self) -> Result<Vec<Vec<String>>, Error> {
        Ok(file::rows(&self.records().label_names(), &self.undecided()?))
    }

    fn undecided(&self) -> Result<Vec<Correction>, Error> {
        let mut open = Vec::new();
        for Finding { answer, mut cells, .. } in self.findings() {
            cells.retain(|&cell| self.readings().decision(cell).is_none());
            let are_apart = self.request.once || answer.reading() == Some("");
            let size = if are_apart && cells.len() <= MOST_APART { 1 } else { cells.len().max(1) };
            open.extend(cells.chunks(size).map(|cells| self.open(cells)));
        }
        self.records().export(&open)
    }

    fn open(&self, cells: &[usize]) -> Open {
        let answer = self.answer_at(cells[0]);
        let notes = Correction {
            probably: answer.candidates.first().map_or("", Candidate::label).to_owned(),
            level: answer.status.as_str().to_owned(),
            reasons: self
                .with_rows(&answer, cells[0])
                .within(self.cells.describe(cells))
                .text(self.request.lang)
                .lines()
                .map(str::trim)
                .collect::<Vec<_>>()
                .join("; "),
            ..Correction::default()
        };
        Open { cells: cells.to_vec(), telling: Vec::new(), notes }
    }
}
