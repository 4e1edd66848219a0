//! What `suspects` found.

use std::{fmt, io};

use hashbrown::HashSet;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::reasons::Wording;
use crate::audit::corrections::Applied;
use crate::audit::suspects::{Finding, Search};
use crate::job::check::Each;
use crate::job::{Candidate, How, Level, Place, csv};
use crate::table::Cells;
use crate::{Message, Turn, msg};

/// The report of [`suspects`](super::suspects). It serialises as the list of its suspects.
pub struct Findings {
    pub(super) cells: Cells,
    pub(super) doubtful: usize,
    pub(super) loose: usize,
    pub(super) search: Search,
    pub(super) applied: Vec<Applied>,
    /// Whether the times are one column of dates.
    pub(super) are_dates: bool,
    /// It holds the tables, for the flagged copy.
    pub(super) request: super::Suspects,
}

impl Findings {
    /// The suspects, best first.
    pub fn suspects(&self) -> impl ExactSizeIterator<Item = Suspect<'_>> + Clone {
        self.search.found.iter().map(|found| Suspect { findings: self, found })
    }

    /// How many of them are [likely](Level::Likely). Those come first.
    pub fn likely(&self) -> usize {
        self.search.count(Level::Likely)
    }

    /// Whether no suspect is [likely](Level::Likely) or a [conflict](Level::Conflict). The command then exits 0.
    pub fn is_clear(&self) -> bool {
        self.search.is_clear()
    }

    /// Each column that has a conflict, and how many labels have one in it.
    pub fn conflicts(&self) -> impl Iterator<Item = (&str, usize)> {
        let labels = |column: usize| {
            let suspects = self.suspects().filter(|it| it.found.conflicts.contains(&column));
            HashSet::<_>::from_iter(suspects.map(|it| (it.group(), it.label()))).len()
        };
        let columns = self.request.evidence_columns();
        let counts = columns.map(move |column| (self.cells.beside(column).name(), labels(column)));
        counts.filter(|&(_, labels)| labels > 0)
    }

    /// The columns that were taken for measurements. They are compared by nearness, and make no conflict.
    pub fn measurements(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.search.measurements.iter().map(|&column| self.cells.beside(column).name())
    }

    /// How many records the [corrections](super::Suspects::corrections) gave another label.
    pub fn corrected(&self) -> usize {
        self.applied.iter().filter(|applied| applied.is_change()).count()
    }

    /// How many records they confirmed.
    pub fn confirmed(&self) -> usize {
        self.applied.len() - self.corrected()
    }

    /// How many cells were read as labels.
    pub fn cells(&self) -> usize {
        self.cells.len()
    }

    /// How many cells were missing.
    pub fn skipped(&self) -> usize {
        self.cells.skipped
    }

    /// How many rows may hold a label that could not be read. A warning names them.
    pub fn doubtful(&self) -> usize {
        self.doubtful
    }

    /// How many other rows hold what may be a label, out of its place. A warning names them.
    pub fn loose(&self) -> usize {
        self.loose
    }

    /// The values that were set aside because they stand on very many individuals, as `0` for "no tag" does.
    pub fn placeholders(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.search.placeholders.iter().map(String::as_str)
    }

    /// The turn under which the labels were judged.
    pub fn turn(&self) -> &Turn {
        &self.request.glyphs
    }

    /// Writes a header, and a row for each record of a suspect.
    pub fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        writeln!(out, "{},label,probably,how,level,score,group,reasons", csv::PLACE)?;
        for suspect in self.suspects() {
            let score = format!("{:.1}", suspect.score());
            let reasons = suspect.reasons_on_one_line();
            let group = suspect.group().unwrap_or_default();
            let [how, level] = [suspect.how().map_or("", How::as_str), suspect.level().as_str()];
            let probably = suspect.probably().unwrap_or_default();
            let cells = [suspect.label(), probably, how, level, &score, group, &reasons];
            suspect.at().try_for_each(|place| csv::row(&mut out, Some(place), &cells))?;
        }
        Ok(())
    }
}

/// One individual's records, whose label may be wrong.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    findings: &'a Findings,
    pub(super) found: &'a Finding,
}

impl<'a> Suspect<'a> {
    /// The label as it was written down.
    pub fn label(self) -> &'a str {
        self.findings.cells.label(self.found.cells[0])
    }

    /// Its first candidate, if that has a share of a half or more.
    pub fn probably(self) -> Option<&'a str> {
        self.found.probably.first().map(|&cell| self.findings.cells.label(cell))
    }

    /// How that label came to be written as this one.
    pub fn how(self) -> Option<How> {
        self.found.how()
    }

    /// Up to three labels that it may really have, best first. Their shares hold if its own label is wrong.
    pub fn candidates(self) -> &'a [Candidate] {
        &self.found.candidates
    }

    /// The [`match`](super::Suspects::match) columns in which it differs from the other records of its label.
    pub fn conflicts(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.found.conflicts.iter().map(move |&column| self.findings.cells.beside(column).name())
    }

    /// How sure it is.
    pub fn level(self) -> Level {
        self.found.level
    }

    /// The odds that there is a wrong label here, as a power of two: 0 is even, and 3 is 8 to 1.
    pub fn score(self) -> f64 {
        self.found.score
    }

    /// Its group, if there are groups. It is empty for rows with no value.
    pub fn group(self) -> Option<&'a str> {
        self.findings.cells.group(self.found.cells[0])
    }

    /// The places of its records, in the order of reading. No place is in two suspects.
    pub fn at(self) -> impl ExactSizeIterator<Item = Place<'a>> + Clone {
        self.places(&self.found.cells)
    }

    /// The places of its label's other records: the nearest 100 in time, if there are more.
    pub fn other_at(self) -> impl ExactSizeIterator<Item = Place<'a>> + Clone {
        self.places(&self.found.others)
    }

    /// The places of the individual that it probably belongs to. Other individuals with that label are left out.
    /// They are the nearest 100 in time, if there are more.
    pub fn probably_at(self) -> impl ExactSizeIterator<Item = Place<'a>> + Clone {
        self.places(&self.found.probably)
    }

    fn places(self, cells: &'a [usize]) -> impl ExactSizeIterator<Item = Place<'a>> + Clone {
        cells.iter().map(move |&cell| self.findings.cells.place(cell))
    }

    /// The evidence in plain words, strongest first. What speaks against starts with "but".
    pub fn reasons(self) -> impl ExactSizeIterator<Item = Message> + Clone {
        (0..self.found.reasons.len()).map(move |nth| self.wording().reason(nth))
    }

    /// What each of the reasons weighs. They add up to the score, and a mere remark weighs 0.
    pub fn weights(self) -> impl ExactSizeIterator<Item = f64> + Clone {
        self.found.reasons.iter().map(|reason| reason.weight)
    }

    /// The individual's labels in order of time, with the suspect's in brackets:
    /// `98 98 [86] 98 98`. A long one is cut with `…`. Records with no time have none.
    pub fn history(self) -> Option<String> {
        self.found.history.as_ref().map(|history| self.wording().history(history))
    }

    pub(super) fn reasons_on_one_line(self) -> String {
        Message::joined(msg!("semicolon"), self.reasons()).text(self.findings.request.lang)
    }

    fn wording(self) -> Wording<'a> {
        Wording { findings: self.findings, found: self.found }
    }
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.suspects())
    }
}

impl Serialize for Suspect<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut suspect = serializer.serialize_struct("Suspect", 14)?;
        suspect.serialize_field("label", self.label())?;
        suspect.serialize_field("probably", &self.probably())?;
        suspect.serialize_field("how", &self.how())?;
        suspect.serialize_field("level", self.level().as_str())?;
        suspect.serialize_field("score", &self.score())?;
        suspect.serialize_field("group", &self.group())?;
        suspect.serialize_field("at", &Each(self.at()))?;
        suspect.serialize_field("probably_at", &Each(self.probably_at()))?;
        let reasons = self.reasons().map(|reason| reason.text(self.findings.request.lang));
        suspect.serialize_field("reasons", &Each(reasons))?;
        suspect.serialize_field("history", &self.history())?;
        suspect.serialize_field("weights", &Each(self.weights()))?;
        suspect.serialize_field("conflicts", &Each(self.conflicts()))?;
        suspect.serialize_field("other_at", &Each(self.other_at()))?;
        suspect.serialize_field("candidates", self.candidates())?;
        suspect.end()
    }
}

impl fmt::Debug for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut findings = f.debug_struct("Findings");
        findings.field("cells", &self.cells()).field("suspects", &self.suspects().len());
        findings.finish_non_exhaustive()
    }
}

impl fmt::Debug for Suspect<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut suspect = f.debug_struct("Suspect");
        suspect.field("label", &self.label()).field("probably", &self.probably());
        suspect.field("score", &self.score()).finish_non_exhaustive()
    }
}
