//! The one error type, and the manner of its messages.

use std::fmt;

use crate::{MAX_LABEL_LEN, message};

/// A refusal. Its text quotes the value, names the cause and shows a way out.
///
/// ```
/// let error = "500..1".parse::<halfturn::LabelSet>().unwrap_err();
/// assert_eq!(error.kind(), halfturn::ErrorKind::Request);
/// assert_eq!(error.to_string(), "'500..1' runs backwards\n  lowest first:  1..500");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    hints: Vec<Hint>,
    pattern: Option<String>,
    setting: Option<&'static str>,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A range, a pattern or another setting can't be used as it was given.
    Request,
    /// A file can't be read, or lacks what was asked for.
    File,
    /// The work would pass a stated limit.
    Limit,
    /// A label may have gone unread, so that no all-clear can be given.
    Doubtful,
    /// The selection has fewer labels than were asked for.
    TooFew,
}

/// A line that offers `spelling` to one who wanted `meaning`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Hint {
    meaning: String,
    spelling: String,
}

impl Error {
    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where a range was refused but a pattern may say what was meant, an
    /// example for [`LabelSet::pattern`](crate::LabelSet::pattern).
    pub fn suggested_pattern(&self) -> Option<&str> {
        self.pattern.as_deref()
    }

    /// The setting of a job that is at fault, such as `glyphs`, if there is one.
    pub fn setting(&self) -> Option<&str> {
        self.setting.or_else(|| message::first_setting(&self.cause))
    }

    /// The text, with each setting that it names written by `spell`, which is given
    /// the setting's name and perhaps a value. So a command can say `--width 4`
    /// where `Display` says `width(4)`. A switch that is on has the value `true`.
    pub fn spelled(&self, spell: impl Fn(&str, Option<&str>) -> String) -> String {
        let mut text = self.cause.clone();
        let meanings = self.hints.iter().map(|hint| hint.meaning.chars().count());
        let width = meanings.max().unwrap_or(0);
        for Hint { meaning, spelling } in &self.hints {
            text += &format!("\n  {meaning:width$}  {spelling}");
        }
        message::spelled(&text, spell)
    }

    pub(crate) fn of_kind(kind: ErrorKind, cause: impl Into<String>) -> Error {
        Error { kind, cause: cause.into(), hints: Vec::new(), pattern: None, setting: None }
    }

    pub(crate) fn new(cause: impl Into<String>) -> Error {
        Error::of_kind(ErrorKind::Request, cause)
    }

    pub(crate) fn limit(cause: impl Into<String>) -> Error {
        Error::of_kind(ErrorKind::Limit, cause)
    }

    /// An error that opens with the value at fault.
    pub(crate) fn about(value: &str, cause: impl fmt::Display) -> Error {
        Error::new(format!("'{}' {cause}", shown(value)))
    }

    pub(crate) fn too_long(value: &str) -> Error {
        let value = shown(value);
        Error::limit(format!("'{value}' passes the limit of {MAX_LABEL_LEN} characters in a label"))
    }

    /// Adds a line that offers `spelling` to one who wanted `meaning`.
    pub(crate) fn hint(mut self, meaning: impl fmt::Display, spelling: &str) -> Error {
        self.hints.push(Hint { meaning: format!("{meaning}:"), spelling: shown(spelling) });
        self
    }

    pub(crate) fn suggest_pattern(mut self, pattern: String) -> Error {
        self.pattern = Some(pattern);
        self
    }
}

#[cfg(feature = "jobs")]
impl Error {
    pub(crate) fn file(cause: impl Into<String>) -> Error {
        Error::of_kind(ErrorKind::File, cause)
    }

    /// Opens the text with where it happened: a file, a worksheet or a line.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Error {
        self.cause = format!("{place}: {}", self.cause);
        self
    }

    /// Ends the text with one more line.
    pub(crate) fn and(self, line: impl fmt::Display) -> Error {
        let cause = format!("{}\n  {line}", self.unspelled());
        Error { cause, hints: Vec::new(), ..self }
    }

    /// Names the setting at fault, unless one is named already.
    pub(crate) fn concerning(mut self, setting: &'static str) -> Error {
        self.setting = self.setting.or(Some(setting));
        self
    }

    /// The text, to be quoted in another message.
    pub(crate) fn unspelled(&self) -> String {
        self.spelled(|name, value| match value {
            Some(value) => message::set_to(name, value),
            None => message::setting(name),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(message::as_method))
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
