//! `halfturn list`: one label a line, in order, in constant memory.

use std::io::{self, Write};

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{Format, SelectFlags, SetFlags};
use crate::cli::output::Exact;
use crate::cli::progress::{self, Progress};
use crate::job::{self, Listing};

#[derive(clap::Args, serde::Serialize)]
#[command(help_template = help("  halfturn list 0000..9999 --only cards
  halfturn list 1..999 -g print --only safe --from 501 --take 200
  halfturn list 31..599 -g print --only paired --format csv"))]
pub struct Flags {
    #[command(flatten)]
    #[serde(flatten)]
    set: SetFlags,

    #[command(flatten)]
    #[serde(flatten)]
    select: SelectFlags,

    /// How to write the labels; csv and json add each one's turn and class
    #[arg(long, default_value = "text", ignore_case = true)]
    #[serde(skip)]
    format: Format,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    flags.set.check_names()?;
    let request = console.request(&flags, &[("issued", flags.set.issued())])?;
    let listing = console.run(job::list, request)?;
    if progress::is_wanted() {
        let bar = progress::of_lines(listing.count(), console);
        write(&listing, flags.format, Progress::new(&mut console.out, bar))?;
    } else {
        write(&listing, flags.format, &mut console.out)?;
    }
    console.out.flush()?;

    let shortfall = listing.shortfall();
    shortfall.iter().for_each(|shortfall| console.say(shortfall));
    Ok(Outcome::finding_if(shortfall.is_some()))
}

fn write(listing: &Listing, format: Format, out: impl Write) -> io::Result<()> {
    match format {
        Format::Text => listing.labels().write_lines(Exact::text(out)),
        Format::Csv => listing.write_csv(Exact::text(out)),
        Format::Json => listing.write_json(Exact::json(out)),
    }
}
