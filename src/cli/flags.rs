//! The flags that several commands share, so that they agree.

mod files;
mod guard;
mod select;

use std::path::PathBuf;

use clap::{Args, ValueEnum};

pub use files::{ColumnFlags, FileFlags, IssuedFlags};
pub use guard::{ends_as_table, named_file, refuse_files};
pub use select::{ONLY_WORDS, SelectFlags};

use crate::{Error, msg};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
}

#[derive(Args, serde::Serialize)]
pub struct GlyphFlags {
    /// What each glyph becomes: presets (seven-segment, print, serif, none), glyphs that stay, and
    /// swaps, as in print,E=3 [default: seven-segment,print]
    #[arg(short, long, value_name = "ITEM,...", allow_hyphen_values = true)]
    glyphs: Vec<String>,
}

#[derive(Args, serde::Serialize)]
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

    /// Keep only the labels whose digits pass Damm's check, so that no changed digit or swap gives another
    #[arg(long)]
    check_digit: bool,

    #[command(flatten)]
    #[serde(flatten)]
    issued: IssuedFlags,

    #[command(flatten)]
    #[serde(flatten)]
    glyphs: GlyphFlags,

    #[command(flatten)]
    #[serde(flatten)]
    files: FileFlags,
}

impl SetFlags {
    /// The files that the set is read from.
    pub fn issued(&self) -> &[PathBuf] {
        &self.issued.paths
    }

    /// Catches a file's name where a label belongs.
    pub fn check_names(&self) -> Result<(), Error> {
        refuse_files(&self.items, |file| {
            vec![msg!("file-as-issued", file), msg!("file-to-check", file)]
        })?;
        refuse_files(&self.except, |file| vec![msg!("file-as-issued", file)])
    }
}

/// A number that counts from 1.
pub fn positive(text: &str) -> Result<usize, String> {
    let number = text.parse::<u32>().ok().filter(|&number| number > 0);
    number
        .map(|number| number as usize)
        .ok_or_else(|| format!("give a whole number from 1 to {}", u32::MAX))
}
