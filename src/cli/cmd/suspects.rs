//! `halfturn suspects`: the records in people's own files that are probably wrongly labelled.

use std::path::PathBuf;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{ColumnFlags, FileFlags, GlyphFlags};
use crate::cli::output::{self, Exact};
use crate::cli::progress;
use crate::cli::tables::{Format, Output, write_corrections};
use crate::job::{self, Findings};

#[derive(clap::Args, serde::Serialize)]
#[command(
    help_template = help("  halfturn suspects voles.csv -c tag --match species --match sex --when date
  halfturn suspects voles.csv -c tag --group-by plot --when date --format csv
  halfturn suspects voles.csv -c tag --when date --corrections corrections.csv -o corrected.xlsx"),
    after_help = "Give --match, --when or both. Besides your own columns, @file and @worksheet say where a row is from.\nExit 1 if any suspect is likely, or is a conflict."
)]
pub struct Flags {
    /// Delimited text, .xlsx, .xls or .ods, pooled; - is standard input
    #[arg(value_name = "FILE", required = true)]
    #[serde(skip)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    #[serde(flatten)]
    columns: ColumnFlags,

    /// A column that tends to stay the same for one animal or plant, such as sex, or to change little, such as weight. A label with two of its categories is a conflict; repeatable
    #[arg(long, value_name = "NAME")]
    r#match: Vec<String>,

    /// As --match, but a difference is no conflict: a trap, or any column where tags are used again; repeatable
    #[arg(long, value_name = "NAME")]
    varies: Vec<String>,

    /// The column of census numbers, years or dates; repeat it for year, month and day
    #[arg(long, value_name = "NAME")]
    when: Vec<String>,

    /// The column that says whether the animal or plant was seen before
    #[arg(long, value_name = "NAME")]
    recapture: Option<String>,

    /// How to read a date such as 1/2/24, where the column does not show it
    #[arg(long, value_name = "ORDER", value_parser = ["dmy", "mdy", "ymd"], ignore_case = true, requires = "when")]
    date_order: Option<String>,

    /// A value that means "not known" in any column, as a blank and NA do; repeatable
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    missing: Vec<String>,

    /// Labels with different values in this column never meet; repeatable
    #[arg(long, value_name = "NAME")]
    group_by: Vec<String>,

    #[command(flatten)]
    #[serde(flatten)]
    glyphs: GlyphFlags,

    /// Apply this table of corrections first: the labels' column, `correct`, and any columns that tell the records; repeatable
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    corrections: Vec<PathBuf>,

    /// How to write the report
    #[arg(long, default_value = "text", ignore_case = true)]
    #[serde(skip)]
    format: Format,

    /// Also write your table again, as .xlsx or .csv: corrected, and with the suspects beside their rows
    #[arg(short, long, value_name = "FILE")]
    #[serde(skip)]
    output: Option<PathBuf>,

    #[command(flatten)]
    #[serde(flatten)]
    files: FileFlags,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    let files = [("files", &*flags.paths), ("corrections", &*flags.corrections)];
    let output =
        flags.output.as_ref().map(|path| Output::new(path, flags.format, &files)).transpose()?;
    let search = |request, warnings: &mut _| {
        progress::during(console, |done| job::suspects_with_progress(request, warnings, done))
    };
    let findings = console.run(search, console.request(&flags, &files)?)?;
    if let Some(output) = output.as_ref().filter(|output| output.is_for_copy) {
        output.save_copy(
            |warnings| findings.flagged_csv(warnings),
            || findings.flagged_xlsx(),
            console,
        )?;
    }
    Outcome::finding_if(!findings.is_clear()).once(write(
        &findings,
        flags.format,
        output.as_ref(),
        console,
    ))
}

fn write(
    findings: &Findings,
    format: Format,
    output: Option<&Output>,
    console: &mut Console,
) -> Result<()> {
    match format {
        Format::Text => console.print(&findings.report())?,
        Format::Csv => findings.write_csv(Exact::text(&mut console.out))?,
        Format::Json => {
            findings.suspects().try_for_each(|it| output::json_line(&mut console.out, &it))?
        }
        Format::Corrections => write_corrections(&findings.corrections_csv()?, output, console)?,
    }
    Ok(())
}
