//! `halfturn check`: the labels in people's own files that can be taken for each other.

use std::path::PathBuf;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{ColumnFlags, FileFlags, Format, GlyphFlags};
use crate::cli::output::{self, Exact};
use crate::job;

#[derive(clap::Args, serde::Serialize)]
#[command(
    help_template = help("  halfturn check tags.csv -c tag -g print
  halfturn check captures.csv -c left -c right --group-by site"),
    after_help = "Exit 1 if any pair is found."
)]
pub struct Flags {
    /// Delimited text, plain lists, .xlsx, .xls or .ods, pooled; - is standard input
    #[arg(value_name = "FILE", required = true)]
    #[serde(skip)]
    paths: Vec<PathBuf>,

    /// Only labels with the same value in this column can collide; a number beside --field; repeatable
    #[arg(long, value_name = "NAME")]
    group_by: Vec<String>,

    #[command(flatten)]
    #[serde(flatten)]
    columns: ColumnFlags,

    #[command(flatten)]
    #[serde(flatten)]
    glyphs: GlyphFlags,

    /// How to write the report
    #[arg(long, default_value = "text", ignore_case = true)]
    #[serde(skip)]
    format: Format,

    #[command(flatten)]
    #[serde(flatten)]
    files: FileFlags,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    let audit = console.run(job::check, console.request(&flags, &[("files", &flags.paths)])?)?;
    Outcome::finding_if(audit.pairs().len() > 0).once(match flags.format {
        Format::Text => console.print(&audit.report()),
        Format::Csv => audit.write_csv(Exact::text(&mut console.out)),
        Format::Json => output::json_line(&mut console.out, &audit),
    })
}
