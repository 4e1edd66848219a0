//! Which labels a reading could have been.

use std::collections::BTreeSet;
use std::fmt;

use hashbrown::HashSet;
use serde::{Serialize, Serializer};

use super::zero_variants;
use crate::{LabelSet, Turn};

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
    /// The label, which exists.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// How it would have become the reading.
    pub fn how(&self) -> How {
        self.how
    }
}

/// The labels that exist.
pub struct Existing {
    set: LabelSet,
    issued: HashSet<Box<str>>,
    lengths: BTreeSet<usize>,
    glyphs: BTreeSet<char>,
}

impl Existing {
    pub fn new<'a>(set: LabelSet, issued: impl Iterator<Item = &'a str>) -> Existing {
        let mut lengths = BTreeSet::from_iter(set.lengths());
        let mut glyphs = BTreeSet::from_iter(set.glyphs());
        let issued = HashSet::from_iter(issued.map(Box::<str>::from));
        for label in &issued {
            lengths.insert(label.chars().count());
            glyphs.extend(label.chars());
        }
        Existing { set, issued, lengths, glyphs }
    }

    pub fn contains(&self, label: &str) -> bool {
        self.issued.contains(label) || self.set.contains(label)
    }

    /// The labels that `reading` could be, likeliest first.
    pub fn candidates(&self, reading: &str, turn: &Turn) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let mut offer = |how: How, label: String| {
            if self.contains(&label) {
                candidates.push(Candidate { label, how });
            }
        };
        let exists = self.contains(reading);
        offer(How::AsRead, reading.to_owned());
        if !exists {
            for label in zero_variants(reading, self.lengths.iter().copied()) {
                offer(How::Zeros, label);
            }
        }
        if let Some(turned) = turn.label(reading).filter(|turned| turned != reading) {
            offer(How::Turned, turned);
        }
        let turned = reading.chars().rev().map(|c| turn.glyph(c));
        if !exists && turned.clone().filter(Option::is_none).count() == 1 {
            for &any in &self.glyphs {
                offer(How::TurnedButOne, turned.clone().map(|c| c.unwrap_or(any)).collect());
            }
        }
        candidates
    }
}
