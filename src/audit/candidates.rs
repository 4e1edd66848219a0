//! A label that a reading could have been, and the verdict on all such.

use std::fmt;

use serde::{Serialize, Serializer};

/// How a label came to be written down as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum How {
    /// It was read rightly.
    AsRead,
    /// It gained or lost leading zeros.
    Zeros,
    /// It was read upside down.
    Turned,
    /// It was read upside down, and it or its turn lost leading zeros.
    TurnedZeros,
    /// Some characters were taken for their look-alikes, as `O` for `0`.
    LookAlike,
    /// It was read upside down, and with look-alikes.
    TurnedLookAlike,
    /// It was read upside down, with one glyph taken for another.
    TurnedButOne,
}

impl How {
    /// Its name in reports, such as `turned-but-one`.
    pub fn as_str(self) -> &'static str {
        match self {
            How::AsRead => "as-read",
            How::Zeros => "zeros",
            How::Turned => "turned",
            How::TurnedZeros => "turned-zeros",
            How::LookAlike => "look-alike",
            How::TurnedLookAlike => "turned-look-alike",
            How::TurnedButOne => "turned-but-one",
        }
    }
}

/// The verdict on a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It exists, and can be no other label.
    Ok,
    /// Its turn is the one candidate.
    Turned,
    /// Its turn is one of several candidates.
    Ambiguous,
    /// It has candidates, but its turn is not among them.
    Near,
    /// It has no candidate.
    Unknown,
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
        }
    }

    pub(crate) fn of(candidates: &[Candidate]) -> Status {
        match candidates {
            [] => Status::Unknown,
            [Candidate { how: How::AsRead, .. }] => Status::Ok,
            [Candidate { how: How::Turned, .. }] => Status::Turned,
            _ if candidates.iter().any(|candidate| candidate.how == How::Turned) => {
                Status::Ambiguous
            }
            _ => Status::Near,
        }
    }
}

impl fmt::Display for How {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for How {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// A label that a reading could have been.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Candidate {
    label: String,
    how: How,
}

impl Candidate {
    pub(crate) fn new(label: String, how: How) -> Candidate {
        Candidate { label, how }
    }

    /// The label, which exists.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// How it would have become the reading.
    pub fn how(&self) -> How {
        self.how
    }
}
