//! `halfturn list`: one label a line, in order, in constant memory.

use std::borrow::Cow;
use std::io::{self, Write};

use anyhow::Result;
use halfturn::{Census, Class, Labels};

use super::{Outcome, help};
use crate::flags::{SelectFlags, SetFlags};
use crate::output::{self, LabelLines, Out};
use crate::progress::{self, Progress};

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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

#[derive(serde::Serialize)]
struct Row {
    label: String,
    turned: Option<String>,
    class: &'static str,
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    let census = flags.set.census()?;
    let (labels, shortfall) = flags.select.labels(&census)?;
    if progress::is_wanted() {
        let mut out = Progress::new(&mut *out, &labels.remaining());
        write(&census, labels, flags.format, &mut out)?;
    } else {
        write(&census, labels, flags.format, out)?;
    }
    out.flush()?;
    shortfall.iter().for_each(output::say);
    Ok(Outcome::finding_if(shortfall.is_some()))
}

fn write(
    census: &Census,
    mut labels: Labels,
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    let lines = LabelLines::new();
    let row = |label: String| Row {
        turned: census.turn().label(&label),
        class: census.class_of(&label).map_or("", Class::as_str),
        label,
    };
    match format {
        Format::Text if lines.terminal => labels.try_for_each(|label| lines.write(out, &label)),
        Format::Text => labels.write_lines(out),
        Format::Json => labels.try_for_each(|label| output::json_line(out, &row(label))),
        Format::Csv => {
            lines.write(out, "label,turned,class")?;
            labels.map(row).try_for_each(|Row { label, turned, class }| {
                lines.write(
                    out,
                    &[&cell(&label), &cell(&turned.unwrap_or_default()), class].join(","),
                )
            })
        }
    }
}

/// A CSV cell that a spreadsheet will not take for a formula.
fn cell(text: &str) -> Cow<'_, str> {
    let mut cell = Cow::from(text);
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        cell = format!("'{cell}").into();
    }
    // In some countries a spreadsheet splits at semicolons too.
    if text.contains([',', ';', '"', '\r']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\"")).into();
    }
    cell
}
