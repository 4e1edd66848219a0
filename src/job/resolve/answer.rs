//! The answer for one reading.

use std::borrow::Cow;
use std::io;

use crate::job::{Candidate, How, Place, Status, csv};

/// What a reading could have been.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Answer<'a> {
    pub(super) reading: Option<Cow<'a, str>>,
    pub(super) status: Status,
    pub(super) candidates: Vec<Candidate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) conflicts: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) at: Option<Place<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<&'a str>,
}

impl<'a> Answer<'a> {
    /// Writes a row for each candidate, or one row if there is none.
    pub fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        let mut row = |label, how, share: &str| {
            let cells =
                [self.reading().unwrap_or_default(), self.status.as_str(), label, how, share];
            csv::row(&mut out, self.at, &Vec::from_iter(cells.into_iter().chain(self.group)))
        };
        if self.candidates.is_empty() {
            return row("", "", "");
        }
        self.candidates.iter().try_for_each(|candidate| {
            row(candidate.label(), candidate.how().as_str(), &candidate.share().to_string())
        })
    }

    /// What was written down, less outer spaces and wrappers, or else its correction. An absent label has none.
    pub fn reading(&self) -> Option<&str> {
        self.reading.as_deref()
    }

    /// Its group, if there are groups. It is empty for rows with no value.
    pub fn group(&self) -> Option<&'a str> {
        self.group
    }

    /// What it is found to be.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The labels that it could be, likeliest first.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// The [`match`](super::Resolve::match) columns in which its row differs from the list's.
    pub fn conflicts(&self) -> &[&'a str] {
        &self.conflicts
    }

    /// The likeliest label that it could be, other than itself.
    pub(super) fn first_other(&self) -> Option<&Candidate> {
        self.candidates.iter().find(|it| it.how() != How::AsRead)
    }

    /// Where it stands, if it came from a table. An absent label stands among the labels in use.
    pub fn at(&self) -> Option<Place<'a>> {
        self.at
    }
}
