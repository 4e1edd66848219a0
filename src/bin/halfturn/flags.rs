//! The flags that several commands share, so that they agree.

mod files;
mod select;

use anyhow::{Result, anyhow, bail};
use clap::{Args, ValueEnum};
use halfturn::{Census, LabelSet, Turn};

pub use files::{ColumnFlags, FileFlags, IssuedFlags};
pub use select::{ONLY_WORDS, SelectFlags, selection};

use crate::audit::issued;
use crate::output::{self, clipped, escaped};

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
    glyphs: Vec<String>,
}

impl GlyphFlags {
    pub fn turn(&self) -> Result<Turn> {
        Ok(if self.glyphs.is_empty() { Turn::default() } else { self.glyphs.join(",").parse()? })
    }

    /// The last lines of a report on labels in use, which are most often printed ones.
    pub fn footer(&self) -> Result<String> {
        let table = output::glyphs(&self.turn()?);
        let advice =
            "\nfor printed labels -g print is closer, since a printed 2 or 5 does not turn";
        Ok(if self.glyphs.is_empty() { table + advice } else { table })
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
    #[arg(long, value_name = "ITEM", allow_negative_numbers = true)]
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
            let part = item
                .parse()
                .map_err(|error| anyhow!("{error}\n  give each range or label its own --except"))?;
            if !set.remove(part)? {
                output::warn(format!("--except '{}' removes nothing from the set", escaped(item)));
            }
        }
        Ok(set)
    }

    pub fn census_of(&self, set: &LabelSet) -> Result<Census> {
        let turn = self.glyphs.turn()?;
        let issued = self.issued.read(&self.reading.reader()?)?;
        issued::check_spelling(&issued, set)?;
        let census = set.census(&turn)?;
        if self.issued.files.is_empty() {
            self.reading.warn_if_given();
            return Ok(census);
        }
        let (before, census) = (census.labels(), census.without(issued.labels()));
        if census.labels() == before {
            output::warn(format!(
                "--issued removes nothing from the set; its first label is '{}'",
                clipped(issued.label(0))
            ));
        }
        Ok(census)
    }
}

pub fn union(items: &[String], patterns: &[String]) -> Result<LabelSet> {
    let mut set = LabelSet::new();
    let patterns = patterns.iter().map(|pattern| Ok(LabelSet::pattern(pattern)?));
    for part in items.iter().map(|text| item(text)).chain(patterns) {
        set.insert(part?)?;
    }
    Ok(set)
}

/// A range or label, with a word on what it may have been meant for.
fn item(text: &str) -> Result<LabelSet> {
    let set: LabelSet =
        text.parse().map_err(|error: halfturn::Error| match error.suggested_pattern() {
            Some(pattern) => anyhow!(
                "{error}\n  or a pattern, as in:  --pattern '{}'",
                escaped(pattern).replace('\'', r"'\''")
            ),
            None => error.into(),
        })?;
    if text.contains(['\\', '[', '{', ' ']) && set.contains(text) {
        output::warn(format!(
            "'{}' is read as one label; a pattern needs --pattern, and several labels no quotes",
            clipped(text)
        ));
    }
    Ok(set)
}

/// A number that counts from 1.
pub fn positive(text: &str) -> Result<usize, String> {
    let number = text.parse::<u32>().ok().filter(|&number| number > 0);
    number
        .map(|number| number as usize)
        .ok_or_else(|| format!("give a whole number from 1 to {}", u32::MAX))
}
