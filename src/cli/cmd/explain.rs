//! `halfturn explain`: the puzzle in three pictures and a sum.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Outcome, help};
use crate::cli::flags::SetFlags;
use crate::cli::output::{self, with_warnings};
use crate::cli::save;
use crate::job::{self, Explain};

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn explain\n  halfturn explain 1..100 -g print -o tags.svg"),
    after_help = format!("With no SET, it is the puzzle's {}.", Explain::PUZZLE)
)]
pub struct Flags {
    #[command(flatten)]
    set: SetFlags,

    /// Show this many of the cards that take two labels out of the bag
    #[arg(long, value_name = "N", default_value_t = Explain::STEPS)]
    steps: usize,

    /// Write one .svg image instead
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(flags: Flags) -> Result<Outcome> {
    if let Some(path) = &flags.output {
        ensure!(
            save::has_extension(path, "svg"),
            "'{}' is not an .svg, the one format of this picture",
            save::shown(path)
        );
    }
    let inputs = flags.set.paths();
    let told = with_warnings(job::explain, Explain::new(flags.set.set()?).steps(flags.steps))?;
    match flags.output {
        // This writer strips the colours off a terminal, and under NO_COLOR.
        None => writeln!(anstream::stdout(), "{}", told.coloured_text())?,
        Some(path) => {
            save::all([(path.clone(), told.svg())], &inputs)?;
            output::say(format!("wrote {}", save::shown(&path)));
        }
    }
    Ok(Outcome::Clean)
}
