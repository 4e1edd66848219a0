//! `halfturn count`: the answer, then the classes.

use std::io::Write;

use anyhow::{Result, ensure};
use halfturn::{Census, Class, Selection};

use super::{Outcome, help};
use crate::flags::{self, Format, ONLY_WORDS, SetFlags};
use crate::output::{self, Out};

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

const ROWS: [(&str, &str); 5] = [
    ("unreadable", "no reading when turned"),
    ("same", "read as themselves"),
    ("paired", "read as another label of the set"),
    ("stray", "read as something outside the set"),
    ("safe", "all but the paired"),
];

/// Decimal strings, since counts pass what a JSON number holds.
#[derive(serde::Serialize)]
struct Counts {
    labels: String,
    cards: String,
    safe: String,
    unreadable: String,
    same: String,
    paired: String,
    stray: String,
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    ensure!(
        flags.only.is_empty() || flags.format == Format::Text,
        "--only prints one bare number, and --format json prints every count: give one of them"
    );
    let only = flags::selection(&flags.only)?;
    let census = flags.set.census()?;
    match flags.format {
        Format::Text if !flags.only.is_empty() => writeln!(out, "{}", census.count(only))?,
        Format::Text => report(&census, out)?,
        Format::Json => {
            let count = |only: Selection| census.count(only).to_string();
            let counts = Counts {
                labels: count(Selection::ALL),
                cards: count(Selection::CARDS),
                safe: count(Selection::SAFE),
                unreadable: count(Class::Unreadable.into()),
                same: count(Class::Same.into()),
                paired: count(Class::Paired.into()),
                stray: count(Class::Stray.into()),
            };
            output::json_line(out, &counts)?;
        }
    }
    Ok(Outcome::Clean)
}

fn report(census: &Census, out: &mut Out) -> Result<()> {
    writeln!(out, "{}\n", output::answer(census))?;
    // Past a line's width, padding would only add blank lines.
    let width = census.labels().to_string().len().min(40);
    for (word, meaning) in ROWS {
        writeln!(
            out,
            "  {word:10}  {:>width$}  {meaning}",
            census.count(word.parse::<Selection>()?)
        )?;
    }
    Ok(writeln!(out, "\n{}", output::glyphs(census.turn()))?)
}
