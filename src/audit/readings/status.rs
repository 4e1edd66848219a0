//! What a reading is found to be.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::audit::misreading::How;
use crate::audit::misreading::candidates::Candidate;

/// What a reading is found to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It exists, and can be no other label.
    Ok,
    /// It is probably the turn of a label.
    Turned,
    /// Its turn is a candidate, but with a share of less than 0.9.
    Ambiguous,
    /// It has candidates, but its turn is not among them.
    Near,
    /// It has no candidate.
    Unknown,
    /// Each label should be read once, and this one was read more often.
    Repeated,
    /// Each label should be read once, and the one candidate was never read.
    Absent,
    /// It exists, but its row differs from the list's in a column that should match.
    Conflict,
    /// It is a label of another group, where nobody read it.
    Misplaced,
    /// It is no label, and its first candidate was taken for it.
    Accepted,
}

impl Status {
    /// Its name in reports, in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Status::Ok => "ok",
            Status::Turned => "turned",
            Status::Ambiguous => "ambiguous",
            Status::Near => "near",
            Status::Unknown => "unknown",
            Status::Repeated => "repeated",
            Status::Absent => "absent",
            Status::Conflict => "conflict",
            Status::Misplaced => "misplaced",
            Status::Accepted => "accepted",
        }
    }

    /// Whether it needs no further look: it is ok, or was accepted.
    pub fn is_settled(self) -> bool {
        matches!(self, Status::Ok | Status::Accepted)
    }

    pub(crate) fn of(candidates: &[Candidate]) -> Status {
        match candidates {
            [] => Status::Unknown,
            [best, ..] if best.group().is_some() => Status::Misplaced,
            [only] if only.how() == How::AsRead => Status::Ok,
            [best, ..] if best.how() == How::Turned && best.is_probable() => Status::Turned,
            _ if candidates.iter().any(|candidate| candidate.how() == How::Turned) => {
                Status::Ambiguous
            }
            _ => Status::Near,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
