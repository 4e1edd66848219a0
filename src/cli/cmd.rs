//! The commands. Each has one file: its flags, then `run`.

mod check;
mod count;
mod explain;
mod generate;
mod list;
mod resolve;
mod sheet;
mod suspects;
mod turn;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};

/// How a command that did its job ends.
pub enum Outcome {
    Clean,
    Finding,
}

impl Outcome {
    fn finding_if(found: bool) -> Outcome {
        if found { Outcome::Finding } else { Outcome::Clean }
    }

    /// This outcome, once its report is `written`. A reader that closes the pipe
    /// early must not turn a finding into an all-clear.
    pub fn once(self, written: std::result::Result<(), impl Into<Failure>>) -> Result<Outcome> {
        match written.map_err(Into::into) {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ => Ok(self),
        }
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the cards and the classes of a set, exactly, at any size
    Count(count::Flags),
    /// Read labels upside down
    Turn(turn::Flags),
    /// List a set's labels in order: all, the cards, the safe ones or a class
    List(list::Flags),
    /// Find the labels in your files that can be taken for each other
    Check(check::Flags),
    /// Find the records in your files that are probably wrongly labelled
    Suspects(suspects::Flags),
    /// Work out which label a reading was
    Resolve(resolve::Flags),
    /// Lay out labels or cards for a printer, as PDF or SVG
    Sheet(Box<sheet::Flags>),
    /// Show the puzzle in pictures, for any set
    Explain(explain::Flags),
    /// Write shell completions, the man page or the font's licence
    Generate(generate::Flags),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Outcome> {
        match self {
            Command::Count(flags) => count::run(flags, console),
            Command::Turn(flags) => turn::run(flags, console),
            Command::List(flags) => list::run(flags, console),
            Command::Check(flags) => check::run(flags, console),
            Command::Suspects(flags) => suspects::run(flags, console),
            Command::Resolve(flags) => resolve::run(flags, console),
            Command::Sheet(flags) => sheet::run(*flags, console),
            Command::Explain(flags) => explain::run(flags, console),
            Command::Generate(flags) => generate::run(flags, console),
        }
    }
}

/// A command's help, which opens with its examples.
fn help(examples: &str) -> String {
    format!(
        "{{about}}\n\nExamples:\n{examples}\n\n{{usage-heading}} {{usage}}\n\n{{all-args}}{{after-help}}"
    )
}
