//! A label that a reading could have been, and the verdict on all such.

use std::fmt;

use serde::{Serialize, Serializer};

use super::How;
use crate::{Message, label_order, msg};

/// From this share on, a candidate is probably the label.
const PROBABLE: f64 = 0.9;
/// A candidate that is so much less likely than the best is left out.
const FAR_BEHIND: f64 = 0.02;
/// Where each label should be read once, this share are read again.
const READ_AGAIN: f64 = 0.01;
/// Nobody would look at more.
const MOST_CANDIDATES: usize = 100;

/// The verdict on a reading.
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
        }
    }

    pub(crate) fn of(candidates: &[Candidate]) -> Status {
        match candidates {
            [] => Status::Unknown,
            [Candidate { how: How::AsRead, .. }] => Status::Ok,
            [best, ..] if best.how == How::Turned && best.is_probable() => Status::Turned,
            _ if candidates.iter().any(|candidate| candidate.how == How::Turned) => {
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

/// A label that a reading or a suspect could have been.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Candidate {
    label: String,
    how: How,
    share: f64,
}

impl Candidate {
    pub(crate) fn new(label: String, how: How, share: f64) -> Candidate {
        Candidate { label, how, share }
    }

    pub(crate) fn certain(label: String) -> Candidate {
        Candidate::new(label, How::AsRead, 1.0)
    }

    /// `660 (turned, 93%)`.
    pub(crate) fn report(&self) -> Message {
        let percent = (self.share * 1000.0).round() as u32 / 10;
        msg!("candidate", label = &self.label, how = self.how.as_str(), percent)
    }

    /// The label, which exists.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// How it would have become the reading.
    pub fn how(&self) -> How {
        self.how
    }

    /// Its part of the chance, from 0 to 1. Some is kept for a label that is none of the candidates.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// Whether its share is 0.9 or more.
    pub fn is_probable(&self) -> bool {
        self.share >= PROBABLE
    }
}

/// A label, and how often it gives the reading.
pub struct Weighed {
    pub label: String,
    pub how: How,
    pub weight: f64,
}

/// Makes the absent labels `gain` times as likely, and puts the others behind all that are worth naming.
pub fn favour(labels: &mut [Weighed], is_absent: impl Fn(&str) -> bool, gain: f64) {
    let (mut absent, read): (Vec<_>, Vec<_>) =
        labels.iter_mut().partition(|it| is_absent(&it.label));
    absent.iter_mut().for_each(|label| label.weight *= gain);
    let weights = absent.iter().map(|label| label.weight);
    let best = weights.clone().fold(0.0, f64::max);
    let least = weights.filter(|&it| it >= best * FAR_BEHIND).fold(f64::INFINITY, f64::min);
    let heaviest = read.iter().map(|label| label.weight).fold(0.0, f64::max);
    let factor = READ_AGAIN.min(least / heaviest / 2.0);
    read.into_iter().for_each(|label| label.weight *= factor);
}

/// Shares out the chance among `labels` and none of them, and keeps those worth naming, best first.
pub fn ranked(mut labels: Vec<Weighed>, of_none: f64) -> Vec<Candidate> {
    labels.sort_by(|a, b| {
        let is_misread = |label: &Weighed| label.how != How::AsRead;
        let by_weight = b.weight.total_cmp(&a.weight).then(is_misread(a).cmp(&is_misread(b)));
        by_weight.then_with(|| label_order(&a.label, &b.label))
    });
    let total = of_none + labels.iter().map(|label| label.weight).sum::<f64>();
    let least = labels.first().map_or(0.0, |best| best.weight * FAR_BEHIND);
    let is_kept = |(rank, label): &(usize, Weighed)| {
        (label.weight >= least && *rank < MOST_CANDIDATES)
            || matches!(label.how, How::AsRead | How::Turned)
    };
    let candidate = |(_, Weighed { label, how, weight })| Candidate {
        label,
        how,
        share: three_digits(weight / total),
    };
    labels.into_iter().enumerate().filter(is_kept).map(candidate).collect()
}

/// Rounds down, so that the shares never add up to more than 1. A share is judged as it is shown.
fn three_digits(share: f64) -> f64 {
    // A float holds the powers of ten exactly up to the 22nd.
    let scale = 10_f64.powi((2.0 - share.log10().floor()).min(22.0) as i32);
    (share * scale).floor() / scale
}
