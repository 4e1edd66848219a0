//! A label that a reading or a suspect could have been.

use serde::Serialize;

use super::How;
use crate::{Message, msg};

/// From this share on, a candidate is probably the label.
const PROBABLE: f64 = 0.9;

/// A label that a reading or a suspect could have been.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Candidate {
    label: String,
    how: How,
    share: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) group: Option<String>,
    /// Its first cell among the labels in use.
    #[serde(skip)]
    pub(crate) listed: Option<u32>,
}

impl Candidate {
    pub(crate) fn new(label: String, how: How, share: f64) -> Candidate {
        Candidate { label, how, share, group: None, listed: None }
    }

    pub(crate) fn with_share(self, share: f64) -> Candidate {
        Candidate { share, ..self }
    }

    /// `660 (turned, 93%)`.
    pub(crate) fn report(&self) -> Message {
        let percent = (self.share * 1000.0).round() as u32 / 10;
        let how = if self.group.is_some() { "misplaced" } else { self.how.as_str() };
        msg!("candidate", label = &self.label, how, percent)
    }

    /// The label, which exists.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// How it would have become the reading.
    pub fn how(&self) -> How {
        self.how
    }

    /// The probability that it is the right label. The shares add up to less than 1, since no candidate may be right.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// The group in which it is listed, if that is not the reading's own.
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    /// Whether its share is 0.9 or more.
    pub fn is_probable(&self) -> bool {
        self.share >= PROBABLE
    }
}
