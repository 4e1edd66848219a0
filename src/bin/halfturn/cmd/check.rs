//! `halfturn check`: the labels in people's own files that can be taken for each other.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Outcome, help};
use crate::audit::pairs::{Audit, Pair};
use crate::flags::{ColumnFlags, FileFlags, Format, GlyphFlags};
use crate::output::{self, Out, clipped, some};
use crate::table::{Cells, Place, Wanted};

/// How many pairs of each kind the report for people shows.
const PAIRS_SHOWN: usize = 100;

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn check tags.csv -c tag -g print
  halfturn check captures.csv -c left -c right --group-by site"),
    after_help = "Exit 1 if any pair is found."
)]
pub struct Flags {
    /// Delimited text, plain lists, .xlsx, .xls or .ods, pooled; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Only labels with the same value in this column can collide; a number beside --field
    #[arg(long, value_name = "NAME")]
    group_by: Option<String>,

    #[command(flatten)]
    columns: ColumnFlags,

    #[command(flatten)]
    glyphs: GlyphFlags,

    /// How to write the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    reading: FileFlags,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    cells: usize,
    skipped: usize,
    distinct: usize,
    pairs: Pairs<'a>,
    zero_pairs: Pairs<'a>,
}

/// Pairs that become JSON one at a time, since a file may hold very many.
struct Pairs<'a> {
    cells: &'a Cells,
    audit: &'a Audit<'a>,
    list: &'a [Pair<'a>],
}

#[derive(serde::Serialize)]
struct PairReport<'a> {
    a: &'a str,
    b: &'a str,
    group: Option<&'a str>,
    a_at: Vec<Place<'a>>,
    b_at: Vec<Place<'a>>,
}

impl serde::Serialize for Pairs<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.list.iter().map(|pair| {
            let places =
                |holding: &[usize]| holding.iter().map(|&cell| self.cells.place(cell)).collect();
            let [a_at, b_at] = self.audit.cells(pair).map(places);
            PairReport { a: pair.a, b: pair.b, group: pair.group, a_at, b_at }
        }))
    }
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    let turn = flags.glyphs.turn()?;
    let wanted = Wanted { group: flags.group_by.as_deref(), ..flags.columns.wanted() };
    let cells = flags.reading.reader()?.read(&flags.files, &wanted)?;
    let audit = Audit::new(&cells, &turn)?;
    ensure!(
        !(audit.pairs.is_empty() && cells.has_empty_column),
        "a column with no label leaves the check incomplete; leave it out, or name the right one"
    );
    let report = Report {
        cells: cells.len(),
        skipped: cells.skipped,
        distinct: audit.distinct,
        pairs: Pairs { cells: &cells, audit: &audit, list: &audit.pairs },
        zero_pairs: Pairs { cells: &cells, audit: &audit, list: &audit.zero_pairs },
    };
    match flags.format {
        Format::Json => output::json_line(out, &report)?,
        Format::Text => {
            write_report(&report, wanted.group, out)?;
            writeln!(out, "{}", flags.glyphs.footer()?)?;
        }
    }
    Ok(Outcome::finding_if(!audit.pairs.is_empty()))
}

fn write_report(report: &Report, group_by: Option<&str>, out: &mut Out) -> Result<()> {
    match report.pairs.list.len() {
        0 if group_by.is_some() => {
            writeln!(out, "no pairs found: no label turns into another of its group\n")?
        }
        0 => writeln!(out, "no pairs found: no label turns into another\n")?,
        pairs => writeln!(out, "{} of labels can be taken for each other\n", some(pairs, "pair"))?,
    }
    write_pairs(&report.pairs, "↔", group_by, out)?;
    if let pairs @ 1.. = report.zero_pairs.list.len() {
        writeln!(
            out,
            "{}, a risk only where leading zeros are dropped\n",
            some(pairs, "zero pair")
        )?;
        write_pairs(&report.zero_pairs, "→", group_by, out)?;
    }
    let (labels, cells) = (some(report.distinct, "label"), some(report.cells, "cell"));
    // The first label shows at a glance a file that was split or named wrongly.
    let first = clipped(report.pairs.cells.label(0));
    Ok(writeln!(
        out,
        "read: {labels} in {cells}, starting with '{first}'; {} missing",
        report.skipped
    )?)
}

fn write_pairs(
    &Pairs { cells, audit, list: pairs }: &Pairs,
    arrow: &str,
    group_by: Option<&str>,
    out: &mut Out,
) -> Result<()> {
    let row = |pair: &Pair| {
        let group = group_by.zip(pair.group).map(|(name, group)| match group {
            "" => format!("no {}", clipped(name)),
            _ => format!("{} {}", clipped(name), clipped(group)),
        });
        let labels = format!("{} {arrow} {}", clipped(pair.a), clipped(pair.b));
        let places =
            audit.cells(pair).map(|holding| cells.describe(holding)).join(&format!(" {arrow} "));
        Vec::from_iter([labels].into_iter().chain(group).chain([places]))
    };
    for line in output::aligned(&Vec::from_iter(pairs.iter().take(PAIRS_SHOWN).map(row))) {
        writeln!(out, "  {line}")?;
    }
    if pairs.len() > PAIRS_SHOWN {
        writeln!(out, "  and {} more; --format json has them all", pairs.len() - PAIRS_SHOWN)?;
    }
    if !pairs.is_empty() {
        writeln!(out)?;
    }
    Ok(())
}
