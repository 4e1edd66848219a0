//! `halfturn check`: the labels in people's own files that can be taken for each other.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::{Outcome, help};
use crate::cli::flags::{ColumnFlags, FileFlags, Format, GlyphFlags};
use crate::cli::output::{self, Exact, Out, with_warnings};
use crate::job::{self, Audit, Check, Pair};
use crate::words::{self, aligned, clipped, some};

/// How many pairs of each kind the report for people shows.
const PAIRS_SHOWN: usize = 100;

/// More pairs than anyone would look up one by one.
const MANY_PAIRS: usize = 10;

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn check tags.csv -c tag -g print
  halfturn check captures.csv -c left -c right --group-by site"),
    after_help = "Exit 1 if any pair is found."
)]
pub struct Flags {
    /// Delimited text, plain lists, .xlsx, .xls or .ods, pooled; - is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,

    /// Only labels with the same value in this column can collide; a number beside --field; repeatable
    #[arg(long, value_name = "NAME")]
    group_by: Vec<String>,

    #[command(flatten)]
    columns: ColumnFlags,

    #[command(flatten)]
    glyphs: GlyphFlags,

    /// How to write the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    files: FileFlags,
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    let request = Check::new(flags.columns.source(&flags.paths, &flags.files)?)
        .group_by(&flags.group_by)
        .glyphs(&flags.glyphs.glyphs);
    let audit = with_warnings(job::check, request)?;
    Outcome::finding_if(audit.pairs().len() > 0).once(write(&audit, &flags, out))
}

fn write(audit: &Audit, flags: &Flags, out: &mut Out) -> Result<()> {
    match flags.format {
        Format::Csv => audit.write_csv(Exact::text(out))?,
        Format::Json => output::json_line(out, audit)?,
        Format::Text => {
            let group_by = (!flags.group_by.is_empty()).then(|| flags.group_by.join("/"));
            write_report(audit, group_by.as_deref(), out)?;
            writeln!(out, "{}", words::glyphs(audit.turn()))?;
        }
    }
    Ok(())
}

fn write_report(audit: &Audit, group_by: Option<&str>, out: &mut Out) -> Result<()> {
    match audit.pairs().len() {
        0 if group_by.is_some() => {
            writeln!(out, "no pairs found: no label turns into another of its group\n")?
        }
        0 => writeln!(out, "no pairs found: no label turns into another\n")?,
        pairs => writeln!(out, "{} of labels can be taken for each other\n", some(pairs, "pair"))?,
    }
    write_pairs(audit, audit.pairs(), "↔", group_by, out)?;
    if let pairs @ 1.. = audit.zero_pairs().len() {
        let pairs = some(pairs, "zero pair");
        writeln!(out, "{pairs}, a risk only where leading zeros are dropped\n")?;
        write_pairs(audit, audit.zero_pairs(), "→", group_by, out)?;
    }
    if audit.pairs().len() >= MANY_PAIRS {
        writeln!(
            out,
            "these could be confused; `halfturn suspects` uses other columns to say which probably were\n"
        )?;
    }
    let labels = some(audit.distinct(), "label");
    let cells = some(audit.cells(), "cell");
    let found = format!("{labels} in {cells}, starting with '{}'", clipped(audit.cells.label(0)));
    Ok(writeln!(out, "{}", output::what_was_read(&found, &audit.cells, audit.doubtful()))?)
}

fn write_pairs<'a>(
    audit: &Audit,
    pairs: impl ExactSizeIterator<Item = Pair<'a>>,
    arrow: &str,
    group_by: Option<&str>,
    out: &mut Out,
) -> Result<()> {
    let row = |pair: Pair| {
        let group = group_by.zip(pair.group()).map(|(name, group)| match group {
            "" => "no group".to_owned(),
            _ => format!("{} {}", clipped(name), clipped(group)),
        });
        let labels = format!("{} {arrow} {}", clipped(pair.a()), clipped(pair.b()));
        let places = [pair.a_cells(), pair.b_cells()].map(|cells| audit.cells.describe(cells));
        Vec::from_iter(
            [labels].into_iter().chain(group).chain([places.join(&format!(" {arrow} "))]),
        )
    };
    let count = pairs.len();
    for line in aligned(&Vec::from_iter(pairs.take(PAIRS_SHOWN).map(row))) {
        writeln!(out, "  {line}")?;
    }
    if count > PAIRS_SHOWN {
        writeln!(out, "  and {} more; --format csv has them all", count - PAIRS_SHOWN)?;
    }
    if count > 0 {
        writeln!(out)?;
    }
    Ok(())
}
