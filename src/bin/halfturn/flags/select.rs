//! The flags that choose a part of a list.

use anyhow::Result;
use halfturn::{Census, Count, Labels, Selection};

use crate::output::{self, clipped, some};

pub const ONLY_WORDS: &str = "cards, or any of safe, unreadable, same, paired, stray";

/// What the values of `--only` select together.
pub fn selection(only: &[String]) -> Result<Selection> {
    Ok(if only.is_empty() { Selection::ALL } else { only.join(",").parse()? })
}

#[derive(clap::Args)]
pub struct SelectFlags {
    #[arg(long, value_name = "WORD,...", help = format!("Keep only these labels: {ONLY_WORDS}"))]
    only: Vec<String>,

    /// Start at the first label that is not before this one
    #[arg(long, value_name = "LABEL", allow_negative_numbers = true)]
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
        selection(&self.only)
    }

    /// The chosen labels, and what to say if `--take` asks for more.
    pub fn labels<'a>(&self, census: &'a Census) -> Result<(Labels<'a>, Option<String>)> {
        let mut labels = census.list(self.only()?);
        if let Some(from) = self.from.as_deref().map(str::trim) {
            warn_of_length(census, from)?;
            labels = labels.starting_at(from)?;
        }
        if let Some(skip) = &self.skip {
            labels = labels.skipping(&skip.parse()?)?;
        }
        let Some(take) = self.take.as_deref().map(str::parse::<Count>).transpose()? else {
            return Ok((labels, None));
        };
        let remaining = labels.remaining();
        let shortfall = format!(
            "--take asks for {take}, but the selection has only {}",
            some(&remaining, "label")
        );
        Ok((labels.taking(&take), (remaining < take).then_some(shortfall)))
    }
}

/// Length counts first, so `501` comes before all of `0001..0999`: rarely what was meant.
fn warn_of_length(census: &Census, from: &str) -> Result<()> {
    let len = from.chars().count();
    let shortest = census.list(Selection::ALL).starting_at(&"\0".repeat(len))?.next();
    if shortest.is_none_or(|label| label.chars().count() != len) {
        output::warn(format!(
            "no label has the length of --from '{}', and length counts first; write it as the set does",
            clipped(from)
        ));
    }
    Ok(())
}
