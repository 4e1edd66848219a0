//! The answer for one reading.

use std::borrow::Cow;
use std::io;

use crate::job::{Candidate, Place, Status, csv};

/// What a reading could have been.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Answer<'a> {
    pub(super) reading: Cow<'a, str>,
    pub(super) status: Status,
    pub(super) candidates: Vec<Candidate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) at: Option<Place<'a>>,
}

impl<'a> Answer<'a> {
    /// The header of the rows that [`write_csv`](Answer::write_csv) writes.
    pub const CSV_HEADER: &'static str =
        "file,worksheet,line,column,reading,status,label,how,share";

    /// Writes a row for each candidate, or one row if there is none.
    pub fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        let mut row = |label, how, share: &str| {
            csv::row(&mut out, self.at, &[&self.reading, self.status.as_str(), label, how, share])
        };
        if self.candidates.is_empty() {
            return row("", "", "");
        }
        self.candidates.iter().try_for_each(|candidate| {
            row(candidate.label(), candidate.how().as_str(), &candidate.share().to_string())
        })
    }

    /// What was written down, less outer spaces and wrappers.
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// The verdict.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The labels that it could be, likeliest first.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Where it stands, if it came from a table.
    pub fn at(&self) -> Option<Place<'a>> {
        self.at
    }
}
