//! The one error type.

use std::fmt;

use crate::{MAX_LABEL_LEN, Message, msg};

/// A refusal. A program can match on its [`kind`](Error::kind). Its text quotes the value, names the cause and shows a way out.
///
/// ```
/// let error = "500..1".parse::<halfturn::LabelSet>().unwrap_err();
/// assert_eq!(error.kind(), halfturn::ErrorKind::Request);
/// assert_eq!(error.to_string(), "'500..1' runs backwards\n  lowest first:  1..500");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Box<Message>,
    pattern: Option<String>,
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

impl ErrorKind {
    /// Its name in lower case, such as `too-few`.
    pub fn as_str(self) -> &'static str {
        match self {
            ErrorKind::Request => "request",
            ErrorKind::File => "file",
            ErrorKind::Limit => "limit",
            ErrorKind::Doubtful => "doubtful",
            ErrorKind::TooFew => "too-few",
        }
    }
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

    /// Its text, as data. With the feature `jobs`, that gives it in any language, and the setting at fault.
    pub fn message(&self) -> &Message {
        &self.message
    }

    #[doc(hidden)]
    pub fn of_kind(kind: ErrorKind, message: Message) -> Error {
        Error { kind, message: message.into(), pattern: None }
    }

    #[doc(hidden)]
    pub fn new(message: Message) -> Error {
        Error::of_kind(ErrorKind::Request, message)
    }

    #[doc(hidden)]
    pub fn file(message: Message) -> Error {
        Error::of_kind(ErrorKind::File, message)
    }

    #[doc(hidden)]
    pub fn limit(message: Message) -> Error {
        Error::of_kind(ErrorKind::Limit, message)
    }

    /// Ends the text with one more line.
    #[doc(hidden)]
    #[must_use]
    pub fn and(self, line: Message) -> Error {
        Error { message: self.message.and(line).into(), ..self }
    }

    /// Names the setting at fault, unless one is named already.
    #[doc(hidden)]
    #[must_use]
    pub fn concerning(self, setting: &'static str) -> Error {
        Error { message: self.message.concerning(setting).into(), ..self }
    }

    /// Opens the text with where it happened: a file, a worksheet or a line.
    #[cfg(feature = "jobs")]
    #[doc(hidden)]
    #[must_use]
    pub fn within(self, place: Message) -> Error {
        Error { message: self.message.within(place).into(), ..self }
    }

    pub(crate) fn too_long(label: &str) -> Error {
        Error::limit(msg!("label-too-long", label, limit = MAX_LABEL_LEN))
    }

    pub(crate) fn suggest_pattern(self, pattern: String) -> Error {
        Error { pattern: Some(pattern), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// `main` and `unwrap` show an error so.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind)
    }
}

impl std::error::Error for Error {}
