//! Why a workbook can't be read.

use crate::{Error, Message, msg};

/// `format` names a variant of the message.
pub fn unreadable(format: &str) -> Error {
    Error::file(msg!("other-format", format))
}

pub fn locked() -> Error {
    Error::file(msg!("workbook-locked"))
}

pub fn damaged(cause: Message) -> Error {
    Error::file(msg!("workbook-damaged", cause))
}

/// The same for a parser's complaint.
pub fn broken(cause: impl std::fmt::Display) -> Error {
    damaged(cause.to_string().into())
}
