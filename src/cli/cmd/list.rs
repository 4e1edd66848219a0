//! `halfturn list`: one label a line, in order, in constant memory.

use std::io::{self, Write};

use anyhow::Result;

use super::{Outcome, help};
use crate::cli::flags::{Format, SelectFlags, SetFlags};
use crate::cli::output::{self, Exact, Out, with_warnings};
use crate::cli::progress::{self, Progress};
use crate::job::{self, Listing};

#[derive(clap::Args)]
#[command(help_template = help("  halfturn list 0000..9999 --only cards
  halfturn list 1..999 -g print --only safe --from 501 --take 200
  halfturn list 31..599 -g print --only paired --format csv"))]
pub struct Flags {
    #[command(flatten)]
    set: SetFlags,

    #[command(flatten)]
    select: SelectFlags,

    /// How to write the labels; csv and json add each one's turn and class
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    let listing = with_warnings(job::list, flags.select.list(flags.set.set()?))?;
    if progress::is_wanted() {
        write(&listing, flags.format, Progress::new(&mut *out, listing.count()))?;
    } else {
        write(&listing, flags.format, &mut *out)?;
    }
    out.flush()?;
    let shortfall = listing.shortfall();
    shortfall.iter().for_each(|shortfall| output::say(shortfall.spelled(output::as_flag)));
    Ok(Outcome::finding_if(shortfall.is_some()))
}

fn write(listing: &Listing, format: Format, out: impl Write) -> io::Result<()> {
    match format {
        Format::Text => listing.labels().write_lines(Exact::text(out)),
        Format::Csv => listing.write_csv(Exact::text(out)),
        Format::Json => listing.write_json(Exact::json(out)),
    }
}
