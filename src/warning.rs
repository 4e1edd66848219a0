//! What a job has to say without stopping.

use std::fmt;

use crate::message;

/// Something that looks wrong, but does not stop a job.
///
/// Each job adds its warnings to a list that the caller holds, so they arrive
/// even when an error follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    text: String,
    setting: Option<&'static str>,
}

impl Warning {
    pub(crate) fn new(text: impl Into<String>) -> Warning {
        Warning { text: text.into(), setting: None }
    }

    pub(crate) fn concerning(self, setting: &'static str) -> Warning {
        Warning { setting: Some(setting), ..self }
    }

    /// The setting that it concerns, if there is one.
    pub fn setting(&self) -> Option<&str> {
        self.setting.or_else(|| message::first_setting(&self.text))
    }

    /// The text, with its settings written as [`Error::spelled`](crate::Error::spelled) writes them.
    pub fn spelled(&self, spell: impl Fn(&str, Option<&str>) -> String) -> String {
        message::spelled(&self.text, spell)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(message::as_method))
    }
}
