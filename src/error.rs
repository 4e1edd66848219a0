//! The one error type, and the manner of its messages.

use std::fmt;

use crate::MAX_LABEL_LEN;

/// A refusal. Its text quotes the value, names the cause and shows a way out.
///
/// ```
/// let error = "500..1".parse::<halfturn::LabelSet>().unwrap_err();
/// assert!(error.to_string().contains("1..500"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: String,
    hints: Vec<(String, String)>,
    pattern: Option<String>,
}

impl Error {
    /// Where a range was refused but a pattern may say what was meant, an
    /// example for [`LabelSet::pattern`](crate::LabelSet::pattern).
    pub fn suggested_pattern(&self) -> Option<&str> {
        self.pattern.as_deref()
    }

    pub(crate) fn new(cause: impl Into<String>) -> Error {
        Error { cause: cause.into(), hints: Vec::new(), pattern: None }
    }

    /// An error that opens with the value at fault.
    pub(crate) fn about(value: &str, cause: impl fmt::Display) -> Error {
        Error::new(format!("'{}' {cause}", shown(value)))
    }

    pub(crate) fn too_long(value: &str) -> Error {
        let cause = format!("passes the limit of {MAX_LABEL_LEN} characters in a label");
        Error::about(value, cause)
    }

    /// Adds a line that offers `spelling` to one who wanted `meaning`.
    pub(crate) fn hint(mut self, meaning: impl fmt::Display, spelling: &str) -> Error {
        self.hints.push((format!("{meaning}:"), shown(spelling)));
        self
    }

    pub(crate) fn suggest_pattern(mut self, pattern: String) -> Error {
        self.pattern = Some(pattern);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        let meanings = self.hints.iter().map(|(meaning, _)| meaning.chars().count());
        let width = meanings.max().unwrap_or(0);
        for (meaning, spelling) in &self.hints {
            write!(f, "\n  {meaning:width$}  {spelling}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// A user's text as a message may hold it: no control characters, and no more
/// than a screen line or two.
pub(crate) fn shown(text: &str) -> String {
    const END: usize = 60;
    let len = text.chars().count();
    let mut shown = String::new();
    for (i, c) in text.chars().enumerate() {
        if i == END && len > 2 * END {
            shown.push('…');
        } else if i > END && i + END < len {
            continue;
        } else if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
