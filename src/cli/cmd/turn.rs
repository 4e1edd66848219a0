//! `halfturn turn`: one line out for each label in.

use std::io::Write;

use anyhow::Result;

use super::{Outcome, help};
use crate::cli::flags::{GlyphFlags, refuse_files};
use crate::cli::output::{self, Exact, Out};
use crate::cli::pipe;
use crate::job;
use crate::words::escaped;

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn turn 0159 10 69\n  halfturn turn -g print < tags.txt"),
    after_help = "A label with no reading gives an empty line, and exit 1."
)]
pub struct Flags {
    /// The labels [default: the lines of standard input]
    #[arg(value_name = "LABEL")]
    labels: Vec<String>,

    #[command(flatten)]
    glyphs: GlyphFlags,
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    refuse_files(&flags.labels, &["to turn each of its lines:  halfturn turn <"])?;
    let turn = job::glyph_table(&flags.glyphs.glyphs)?;
    let mut unreadable = false;
    pipe::for_each(&flags.labels, out, |label, out| {
        if let Some(glyph) = label.chars().find(|&c| turn.glyph(c).is_none()) {
            unreadable = true;
            out.flush()?;
            let cause =
                format!("'{label}' is unreadable: '{glyph}' has no reading (glyphs: {turn})");
            output::say(escaped(&cause));
        }
        Ok(writeln!(Exact::text(out), "{}", turn.label(label).unwrap_or_default())?)
    })?;
    Ok(Outcome::finding_if(unreadable))
}
