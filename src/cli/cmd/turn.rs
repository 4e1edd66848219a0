//! `halfturn turn`: one line out for each label in.

use std::io::Write;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{GlyphFlags, refuse_files};
use crate::cli::output::Exact;
use crate::cli::pipe;
use crate::front::Glyphs;
use crate::msg;

#[derive(clap::Args, serde::Serialize)]
#[command(
    help_template = help("  halfturn turn 0159 10 69\n  halfturn turn -g print < tags.txt"),
    after_help = "A label with no reading gives an empty line, and exit 1."
)]
pub struct Flags {
    /// The labels [default: the lines of standard input]
    #[arg(value_name = "LABEL")]
    #[serde(skip)]
    labels: Vec<String>,

    #[command(flatten)]
    #[serde(flatten)]
    glyphs: GlyphFlags,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    refuse_files(&flags.labels, |file| vec![msg!("file-to-turn", file)])?;
    let Glyphs { glyphs: turn } = console.request(&flags, &[])?;
    let mut unreadable = false;
    pipe::for_each(&flags.labels, console, |label, console| {
        if let Some(glyph) = label.chars().find(|&c| turn.glyph(c).is_none()) {
            unreadable = true;
            console.out.flush()?;
            console.say(&msg!("unreadable", label, glyph, glyphs = turn.describe()));
        }
        Ok(writeln!(Exact::text(&mut console.out), "{}", turn.label(label).unwrap_or_default())?)
    })?;
    Ok(Outcome::finding_if(unreadable))
}
