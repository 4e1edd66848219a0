//! The flags that several commands share, so that they agree.

mod files;
mod guard;
mod select;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

pub use files::{ColumnFlags, FileFlags, IssuedFlags};
pub use guard::{ends_as_table, named_file, refuse_files};
pub use select::{ONLY_WORDS, SelectFlags};

use crate::job::Set;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
}

#[derive(Args)]
pub struct GlyphFlags {
    /// What each glyph becomes: presets (seven-segment, print, serif), glyphs that stay, and
    /// swaps, as in print,E=3 [default: seven-segment,print]
    #[arg(short, long, value_name = "ITEM,...", allow_hyphen_values = true)]
    pub glyphs: Vec<String>,
}

#[derive(Args)]
pub struct SetFlags {
    /// Ranges and labels, united: 1..500, 0000..9999, A001-A999, T-7
    #[arg(value_name = "SET")]
    pub items: Vec<String>,

    /// Add every whole match of a regular expression, as in '[A-Z]{2}\d{3}'; repeatable
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    pattern: Vec<String>,

    /// A range or label that does not exist; repeatable
    #[arg(long, value_name = "ITEM", allow_negative_numbers = true)]
    except: Vec<String>,

    #[command(flatten)]
    issued: IssuedFlags,

    #[command(flatten)]
    glyphs: GlyphFlags,

    #[command(flatten)]
    pub files: FileFlags,
}

impl SetFlags {
    /// The files that the set is read from.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.issued.paths.clone()
    }

    pub fn set(self) -> Result<Set> {
        let leave_out = "to leave out its labels:  --issued";
        refuse_files(&self.items, &[leave_out, "to find pairs in it:      halfturn check"])?;
        refuse_files(&self.except, &[leave_out])?;
        Ok(Set::new(self.items)
            .pattern(self.pattern)
            .except(self.except)
            .issued(self.issued.source(&self.files)?)
            .glyphs(self.glyphs.glyphs))
    }
}

/// A number that counts from 1.
pub fn positive(text: &str) -> Result<usize, String> {
    let number = text.parse::<u32>().ok().filter(|&number| number > 0);
    number
        .map(|number| number as usize)
        .ok_or_else(|| format!("give a whole number from 1 to {}", u32::MAX))
}
