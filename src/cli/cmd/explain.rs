//! `halfturn explain`: the puzzle in three pictures and a sum.

use std::io::Write;
use std::path::PathBuf;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::SetFlags;
use crate::cli::save;
use crate::job::{self, Explain};
use crate::{Error, msg};

#[derive(clap::Args, serde::Serialize)]
#[command(
    help_template = help("  halfturn explain\n  halfturn explain 1..100 -g print -o tags.svg"),
    after_help = format!("With no SET, it is the puzzle's {}.", Explain::PUZZLE)
)]
pub struct Flags {
    #[command(flatten)]
    #[serde(flatten)]
    set: SetFlags,

    /// Show this many of the cards that take two labels out of the bag
    #[arg(long, value_name = "N", default_value_t = Explain::STEPS)]
    steps: usize,

    /// Write one .svg image instead
    #[arg(short, long, value_name = "FILE")]
    #[serde(skip)]
    output: Option<PathBuf>,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    if let Some(path) = flags.output.as_ref().filter(|path| !save::has_extension(path, "svg")) {
        return Err(Error::new(msg!("not-svg", file = save::shown(path))).into());
    }
    flags.set.check_names()?;
    let issued = flags.set.issued();
    let told = console.run(job::explain, console.request(&flags, &[("issued", issued)])?)?;
    match &flags.output {
        // This writer strips the colours off a terminal, and under NO_COLOR.
        None => writeln!(anstream::stdout(), "{}", told.coloured_text())?,
        Some(path) => {
            save::all([(path.clone(), told.svg())], issued)?;
            console.say(&msg!("wrote", file = save::shown(path)));
        }
    }
    Ok(Outcome::Clean)
}
