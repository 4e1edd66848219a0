//! `halfturn count`: the answer, then the classes.

use std::io::Write;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{ONLY_WORDS, SetFlags};
use crate::cli::output;
use crate::{Error, Selection, job, msg};

#[derive(clap::Args, serde::Serialize)]
#[command(help_template = help(r"  halfturn count 0000..9999
  halfturn count --pattern '[A-Z]{2}\d{3}' -g print --only safe"))]
pub struct Flags {
    #[command(flatten)]
    #[serde(flatten)]
    set: SetFlags,

    #[arg(long, value_name = "WORD,...", help = format!("Print the bare number of these labels: {ONLY_WORDS}"))]
    #[serde(skip)]
    only: Vec<String>,

    /// How to write the counts
    #[arg(long, default_value = "text", ignore_case = true)]
    #[serde(skip)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    let only = (!flags.only.is_empty()).then(|| flags.only.join(",").parse::<Selection>());
    if only.is_some() && flags.format == Format::Json {
        return Err(Error::new(msg!("only-or-json")).into());
    }
    flags.set.check_names()?;
    let set = console.request(&flags, &[("issued", flags.set.issued())])?;
    let counts = console.run(job::count, set)?;
    match (flags.format, only.transpose()?) {
        (Format::Text, Some(only)) => writeln!(console.out, "{}", counts.of(only))?,
        (Format::Text, None) => console.print(&counts.report())?,
        (Format::Json, _) => output::json_line(&mut console.out, &counts)?,
    }
    Ok(Outcome::Clean)
}
