//! `halfturn suspects`: the records in people's own files that are probably wrongly labelled.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::{Outcome, help};
use crate::cli::flags::{ColumnFlags, FileFlags, Format, GlyphFlags};
use crate::cli::output::{self, Exact, Out, with_warnings};
use crate::cli::{progress, save};
use crate::job::{self, Findings, How, Suspect, Suspects};
use crate::words::{self, clipped, some};

/// How many suspects the report for people shows.
const SHOWN: usize = 20;

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn suspects voles.csv -c tag --match species --match sex --when date
  halfturn suspects voles.csv -c tag --group-by plot --when date --format csv"),
    after_help = "Give --match, --when or both. Exit 1 if any suspect is likely."
)]
pub struct Flags {
    /// Delimited text, .xlsx, .xls or .ods, pooled; - is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    columns: ColumnFlags,

    /// A column that tends to stay the same for one animal or plant, such as sex, or to change little, such as weight; repeatable
    #[arg(long, value_name = "NAME")]
    r#match: Vec<String>,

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
    glyphs: GlyphFlags,

    /// How to write the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// Also write your table again, as .xlsx or .csv, with the suspects beside their rows
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    files: FileFlags,
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    if let Some(path) = &flags.output {
        save::format(path, &["xlsx", "csv"])?;
    }
    let request = Suspects::new(flags.columns.source(&flags.paths, &flags.files)?)
        .group_by(&flags.group_by)
        .r#match(&flags.r#match)
        .when(&flags.when)
        .recapture(flags.recapture.as_deref())
        .date_order(flags.date_order.as_deref())
        .missing(&flags.missing)
        .glyphs(&flags.glyphs.glyphs);
    let search = |request, warnings: &mut _| {
        progress::during(|progress| job::suspects_with_progress(request, warnings, progress))
    };
    let findings = with_warnings(search, request)?;
    if let Some(path) = &flags.output {
        let is_csv = save::has_extension(path, "csv");
        let copy = if is_csv { findings.flagged_csv() } else { findings.flagged_xlsx() }?;
        save::all([(path.clone(), copy)], &flags.paths)?;
        output::say(format!("wrote {}", save::shown(path)));
    }
    Outcome::finding_if(findings.likely() > 0).once(write(&findings, &flags, out))
}

fn write(findings: &Findings, flags: &Flags, out: &mut Out) -> Result<()> {
    match flags.format {
        Format::Text => write_report(findings, &flags.group_by.join("/"), out)?,
        Format::Json => {
            findings.suspects().try_for_each(|suspect| output::json_line(out, &suspect))?
        }
        Format::Csv => findings.write_csv(Exact::text(out))?,
    }
    Ok(())
}

fn write_report(findings: &Findings, group_by: &str, out: &mut Out) -> Result<()> {
    let count = findings.suspects().len();
    let likely = findings.likely();
    match count {
        0 => writeln!(
            out,
            "no suspects\n  looked for a label on two individuals, a new label that is out of order, and records that fit\n  another label better: turned, or with a glyph changed, swapped, dropped or added\n"
        )?,
        _ => writeln!(
            out,
            "{}: {likely} likely, {} possible\n",
            some(count, "suspect"),
            count - likely
        )?,
    }
    for suspect in findings.suspects().take(SHOWN) {
        write_suspect(findings, suspect, group_by, out)?;
    }
    if count > SHOWN {
        writeln!(out, "and {} more; --format csv has them all\n", count - SHOWN)?;
    }
    let first = clipped(findings.cells.label(0));
    let mut read = format!("{}, starting with '{first}'", some(findings.cells(), "record"));
    if findings.loose() > 0 {
        read += &format!("; {} with a loose label", some(findings.loose(), "row"));
    }
    writeln!(out, "{}", output::what_was_read(&read, &findings.cells, findings.doubtful()))?;
    Ok(writeln!(out, "{}", words::glyphs(findings.turn()))?)
}

fn write_suspect(
    findings: &Findings,
    suspect: Suspect,
    group_by: &str,
    out: &mut Out,
) -> Result<()> {
    let label = clipped(suspect.label());
    let group = match suspect.group() {
        None => String::new(),
        Some("") => format!("with no {}, ", clipped(group_by)),
        Some(group) => format!("in {} {}, ", clipped(group_by), clipped(group)),
    };
    let level = suspect.level().as_str();
    let score = suspect.score();
    let is = if score < 0.0 { "may be" } else { "is probably" };
    let cells = &findings.cells;
    let mut places = format!("{label}: {}", cells.describe(&suspect.found.cells));
    let mut what = "wrong".to_owned();
    if let Some((probably, how)) = suspect.probably().map(clipped).zip(suspect.how()) {
        places += &format!("; {probably}: {}", cells.describe(&suspect.found.probably));
        let is_case = probably.to_lowercase() == label.to_lowercase();
        what = format!(
            "{probably} {}",
            if is_case { "in another letter case" } else { in_words(how) }
        );
    }
    writeln!(out, "{level} ({score:.1}): {group}{label} {is} {what}\n  {places}")?;
    if let Some(history) = suspect.history() {
        writeln!(out, "  in order: {history}")?;
    }
    for reason in suspect.reasons() {
        writeln!(out, "  - {reason}")?;
    }
    Ok(writeln!(out)?)
}

fn in_words(how: How) -> &'static str {
    match how {
        How::Turned | How::TurnedLookAlike => "upside down",
        How::TurnedZeros => "upside down but for leading zeros",
        How::TurnedButOne => "upside down but for one glyph",
        How::Zeros => "but for leading zeros",
        How::Changed | How::LookAlike => "with one glyph changed",
        How::Swapped => "with two glyphs swapped",
        How::Dropped => "with one glyph dropped",
        How::Added => "with one glyph added",
        How::Unclear => "with a part unread",
        How::Marked | How::AsRead => "with a mark beside it",
    }
}
