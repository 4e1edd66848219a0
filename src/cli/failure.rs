//! Why a command stops.

use std::io;

use crate::{Error, Message};

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Refused(Error),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn message(&self) -> Message {
        match self {
            Failure::Refused(error) => error.message().clone(),
            Failure::Output(error) => error.to_string().into(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Refused(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}
