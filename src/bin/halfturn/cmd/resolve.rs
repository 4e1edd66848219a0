//! `halfturn resolve`: which label was it that someone wrote down?

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{Outcome, help};
use crate::audit::candidates::{self, Candidate, Existing};
use crate::flags::{self, ColumnFlags, FileFlags, Format, GlyphFlags, IssuedFlags};
use crate::output::{self, Out, escaped, some};
use crate::pipe;
use crate::table::{Place, unwrapped};

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn resolve 099 --issued tags.txt -g print
  halfturn resolve --readings tags.csv -c tag --among 001..999
  halfturn resolve --pattern '\\d{3}' --format json < tags.txt"),
    after_help = "A reading is ok, turned, ambiguous, near or unknown. Exit 1 unless all are ok.",
    mut_arg("issued", |flag| flag.help("The labels in this file exist; repeatable"))
)]
pub struct Flags {
    /// What was written down [default: the lines of standard input]
    #[arg(value_name = "READING")]
    arguments: Vec<String>,

    /// Take the readings from a file
    #[arg(long, value_name = "FILE", conflicts_with = "arguments")]
    readings: Option<PathBuf>,

    #[command(flatten)]
    columns: ColumnFlags,

    /// This range or label exists; repeatable
    #[arg(long, value_name = "ITEM", allow_negative_numbers = true)]
    among: Vec<String>,

    /// Every whole match of this regular expression exists; repeatable
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    pattern: Vec<String>,

    #[command(flatten)]
    issued: IssuedFlags,

    #[command(flatten)]
    glyphs: GlyphFlags,

    /// How to write the answers
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    reading: FileFlags,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    reading: &'a str,
    status: &'static str,
    candidates: Vec<Candidate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Place<'a>>,
}

impl Flags {
    fn check(&self) -> Result<()> {
        ensure!(
            !(self.among.is_empty() && self.pattern.is_empty() && self.issued.files.is_empty()),
            "say which labels exist\n  a range, as in:     --among 001..999\n  the labels in use:  --issued FILE"
        );
        let wanted = self.columns.wanted();
        ensure!(
            self.readings.is_some() || (wanted.names.is_empty() && wanted.fields.is_empty()),
            "-c and --field choose a column of --readings FILE\n  for a column of --issued:  --issued-column NAME"
        );
        let piped = self.readings.is_none() && self.arguments.is_empty();
        ensure!(
            !(piped && self.issued.files.iter().any(|file| file == Path::new("-"))),
            "standard input can't hold both --issued and the readings; give the readings as arguments, or with --readings FILE"
        );
        Ok(())
    }
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    flags.check()?;
    let (turn, reader) = (flags.glyphs.turn()?, flags.reading.reader()?);
    if flags.readings.is_none() && flags.issued.files.is_empty() {
        flags.reading.warn_if_given();
    }
    let set = flags::union(&flags.among, &flags.pattern)?;
    let issued = flags.issued.read(&reader)?;
    let existing = Existing::new(set, issued.labels());
    let cells = reader.read(flags.readings.as_slice(), &flags.columns.wanted())?;

    let mut doubtful = 0;
    let mut answer = |reading: &str, cell: Option<usize>, out: &mut Out| -> Result<()> {
        let candidates = existing.candidates(reading, &turn);
        let (status, at) = (candidates::status(&candidates), cell.map(|cell| cells.place(cell)));
        let answer = Answer { reading, status, candidates, at };
        doubtful += usize::from(status != "ok");
        match (flags.format, cell) {
            (Format::Json, _) => output::json_line(out, &answer)?,
            (Format::Text, None) => writeln!(out, "{}", in_words(&answer))?,
            (Format::Text, Some(_)) if status == "ok" => {}
            (Format::Text, Some(cell)) => {
                writeln!(out, "{}: {}", cells.describe(&[cell]), in_words(&answer))?
            }
        }
        Ok(())
    };
    if flags.readings.is_some() {
        cells
            .labels()
            .enumerate()
            .try_for_each(|(cell, reading)| answer(reading, Some(cell), out))?;
    } else {
        pipe::for_each(&flags.arguments, out, |line, out| match unwrapped(line) {
            "" if flags.arguments.is_empty() => Ok(()),
            reading => answer(reading, None, out),
        })?;
    }

    if flags.format == Format::Text {
        writeln!(out)?;
        if flags.readings.is_some() {
            let (all, ok) = (some(cells.len(), "reading"), cells.len() - doubtful);
            writeln!(out, "read: {all}, {ok} ok; {} missing", cells.skipped)?;
        }
        writeln!(out, "{}", flags.glyphs.footer()?)?;
    }
    Ok(Outcome::finding_if(doubtful > 0))
}

fn in_words(Answer { reading, status, candidates, .. }: &Answer) -> String {
    let words = match (*status, &candidates[..]) {
        ("ok" | "unknown", _) => format!("{reading} is {status}"),
        ("turned", [only]) => format!("{reading} is turned: it was {}", only.label),
        _ => {
            let each = candidates.iter().map(|Candidate { label, how }| format!("{label} ({how})"));
            format!("{reading} is {status}: {}", Vec::from_iter(each).join(", "))
        }
    };
    escaped(&words).into_owned()
}
