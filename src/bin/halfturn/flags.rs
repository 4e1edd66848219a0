//! The flags that several commands share, so that they agree.

mod files;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use halfturn::{Census, Count, LabelSet, Labels, Selection, Turn};

pub use files::{ColumnFlags, FileFlags, IssuedFlags};

use crate::audit::issued;
use crate::output::{self, escaped};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Args)]
pub struct GlyphFlags {
    /// What each glyph becomes: presets (seven-segment, print, serif), glyphs that stay, and
    /// swaps, as in print,E=3 [default: seven-segment,print]
    #[arg(short, long, value_name = "ITEM,...", allow_hyphen_values = true)]
    glyphs: Option<String>,
}

impl GlyphFlags {
    pub fn turn(&self) -> Result<Turn> {
        Ok(self.glyphs.as_deref().map(str::parse).transpose()?.unwrap_or_default())
    }

    /// The last lines of a report on labels in use, which are most often printed ones.
    pub fn footer(&self) -> Result<String> {
        let table = output::glyphs(&self.turn()?);
        Ok(match self.glyphs {
            Some(_) => table,
            None => {
                table
                    + "\nfor printed labels -g print is closer, since a printed 2 or 5 does not turn"
            }
        })
    }
}

#[derive(Args)]
pub struct SetFlags {
    /// Ranges and labels, united: 1..500, 0000..9999, A001-A999, T-7
    #[arg(value_name = "SET")]
    items: Vec<String>,

    /// Add every whole match of a regular expression, as in '[A-Z]{2}\d{3}'; repeatable
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    pattern: Vec<String>,

    /// A range or label that does not exist; repeatable
    #[arg(long, value_name = "ITEM")]
    except: Vec<String>,

    #[command(flatten)]
    issued: IssuedFlags,

    #[command(flatten)]
    glyphs: GlyphFlags,

    #[command(flatten)]
    reading: FileFlags,
}

impl SetFlags {
    /// These flags, with `item` as the set if they name none.
    pub fn or(mut self, item: &str) -> SetFlags {
        if self.items.is_empty() && self.pattern.is_empty() {
            self.items.push(item.to_owned());
        }
        self
    }

    pub fn census(&self) -> Result<Census> {
        self.census_of(&self.set()?)
    }

    /// The set before `--issued`.
    pub fn set(&self) -> Result<LabelSet> {
        if self.items.is_empty() && self.pattern.is_empty() {
            bail!(
                "no set is named\n  a range, as in:    0000..9999\n  a pattern, as in:  --pattern '[A-Z]\\d{{3}}'"
            );
        }
        let mut set = union(&self.items, &self.pattern)?;
        for item in &self.except {
            if !set.remove(item.parse()?)? {
                output::warn(format!("--except '{}' removes nothing from the set", escaped(item)));
            }
        }
        Ok(set)
    }

    pub fn census_of(&self, set: &LabelSet) -> Result<Census> {
        let turn = self.glyphs.turn()?;
        let issued = self.issued.read(&self.reading.reader()?)?;
        issued::check_spelling(&issued, set)?;
        Ok(set.census(&turn)?.without(issued.labels()))
    }
}

pub fn union(items: &[String], patterns: &[String]) -> Result<LabelSet> {
    let mut set = LabelSet::new();
    let patterns = patterns.iter().map(|pattern| LabelSet::pattern(pattern));
    for part in items.iter().map(|item| item.parse()).chain(patterns) {
        set.insert(part?)?;
    }
    Ok(set)
}

pub const ONLY_WORDS: &str = "cards, or any of safe, unreadable, same, paired, stray";

#[derive(Args)]
pub struct SelectFlags {
    #[arg(long, value_name = "WORD,...", help = format!("Keep only these labels: {ONLY_WORDS}"))]
    only: Option<String>,

    /// Start at the first label that is not before this one
    #[arg(long, value_name = "LABEL")]
    from: Option<String>,

    /// Then pass over N labels
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    skip: Option<String>,

    /// Then keep N labels; exit 1 if fewer remain
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    take: Option<String>,
}

impl SelectFlags {
    pub fn only(&self) -> Result<Selection> {
        Ok(self.only.as_deref().map_or(Ok(Selection::ALL), str::parse)?)
    }

    /// The chosen labels, and what to say if `--take` asks for more.
    pub fn labels<'a>(&self, census: &'a Census) -> Result<(Labels<'a>, Option<String>)> {
        let mut labels = census.list(self.only()?);
        if let Some(from) = &self.from {
            labels = labels.starting_at(from)?;
        }
        if let Some(skip) = &self.skip {
            labels = labels.skipping(&skip.parse()?)?;
        }
        let Some(take) = self.take.as_deref().map(str::parse::<Count>).transpose()? else {
            return Ok((labels, None));
        };
        let remaining = labels.remaining();
        let shortfall = (remaining < take).then(|| {
            format!(
                "--take asks for {take}, but the selection has only {}",
                output::some(remaining, "label")
            )
        });
        Ok((labels.taking(&take), shortfall))
    }
}
