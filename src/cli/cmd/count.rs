//! `halfturn count`: the answer, then the classes.

use std::io::Write;

use anyhow::{Result, ensure};

use super::{Outcome, help};
use crate::cli::flags::{ONLY_WORDS, SetFlags};
use crate::cli::output::{self, Out, with_warnings};
use crate::job::{self, Counts};
use crate::{Selection, words};

#[derive(clap::Args)]
#[command(help_template = help(r"  halfturn count 0000..9999
  halfturn count --pattern '[A-Z]{2}\d{3}' -g print --only safe"))]
pub struct Flags {
    #[command(flatten)]
    set: SetFlags,

    #[arg(long, value_name = "WORD,...", help = format!("Print the bare number of these labels: {ONLY_WORDS}"))]
    only: Vec<String>,

    /// How to write the counts
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

const ROWS: [(&str, &str); 5] = [
    ("unreadable", "no reading when turned"),
    ("same", "read as themselves"),
    ("paired", "read as another label of the set"),
    ("stray", "read as something outside the set"),
    ("safe", "all but the paired"),
];

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    ensure!(
        flags.only.is_empty() || flags.format == Format::Text,
        "--only prints one bare number, and --format json prints every count: give one of them"
    );
    let only =
        (!flags.only.is_empty()).then(|| flags.only.join(",").parse::<Selection>()).transpose()?;
    let counts = with_warnings(job::count, flags.set.set()?)?;
    match (flags.format, only) {
        (Format::Text, Some(only)) => writeln!(out, "{}", counts.of(only))?,
        (Format::Text, None) => write_report(&counts, out)?,
        (Format::Json, _) => output::json_line(out, &counts)?,
    }
    Ok(Outcome::Clean)
}

fn write_report(counts: &Counts, out: &mut Out) -> Result<()> {
    writeln!(out, "{}\n", words::answer(&counts.cards(), &counts.labels()))?;
    // Past a line's width, padding would only add blank lines.
    let width = counts.labels().to_string().len().min(40);
    for (word, meaning) in ROWS {
        writeln!(out, "  {word:10}  {:>width$}  {meaning}", counts.of(word.parse::<Selection>()?))?;
    }
    Ok(writeln!(out, "\n{}", words::glyphs(counts.turn()))?)
}
