//! `halfturn explain`: the puzzle in three pictures and a sum.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Outcome, help};
use crate::draw::save;
use crate::explain::{Story, picture, terminal};
use crate::flags::SetFlags;
use crate::output;

const PUZZLE: &str = "0000..9999";
const MAX_STEPS: usize = 10_000;

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn explain\n  halfturn explain 1..100 -g print -o tags.svg"),
    after_help = format!("With no SET, it is the puzzle's {PUZZLE}.")
)]
pub struct Flags {
    #[command(flatten)]
    set: SetFlags,

    /// Show this many of the cards that take two labels out of the bag
    #[arg(long, value_name = "N", default_value = "5")]
    steps: usize,

    /// Write one .svg image instead
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(flags: Flags) -> Result<Outcome> {
    ensure!(
        flags.steps <= MAX_STEPS,
        "--steps {} passes the limit of {MAX_STEPS}; `halfturn list --only paired` has them all",
        flags.steps
    );
    if let Some(path) = &flags.output {
        ensure!(
            save::has_extension(path, "svg"),
            "'{}' is not an .svg, the one format of this picture",
            save::shown(path)
        );
    }
    let set_flags = flags.set.or(PUZZLE);
    let set = set_flags.set()?;
    let census = set_flags.census_of(&set)?;
    let story = Story::new(&census, &set.glyphs(), flags.steps)?;
    match flags.output {
        // This writer strips the colours off a terminal, and under NO_COLOR.
        None => writeln!(anstream::stdout(), "{}", terminal::render(&story))?,
        Some(path) => {
            save::all([(path.clone(), picture::render(&story, census.turn()))])?;
            output::say(format!("wrote {}", save::shown(&path)));
        }
    }
    Ok(Outcome::Clean)
}
