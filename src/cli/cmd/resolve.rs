//! `halfturn resolve`: which label was it that someone wrote down?

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Outcome, help};
use crate::cli::flags::{ColumnFlags, FileFlags, Format, GlyphFlags, IssuedFlags, refuse_files};
use crate::cli::output::{self, Exact, Out, with_warnings};
use crate::cli::{open, pipe};
use crate::job::{self, Answer, Candidate, Resolve, Resolver, Status};
use crate::words::{self, escaped, some};

/// How many candidates a line for people names.
const SHOWN: usize = 5;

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

    /// A reading can only be a label with the same value in this column, which both --readings and --issued have; repeatable
    #[arg(long, value_name = "NAME")]
    group_by: Vec<String>,

    /// The readings are a scanner's: try look-alikes (O for 0, E for a turned 3), and answer blanks too
    #[arg(long)]
    ocr: bool,

    #[command(flatten)]
    glyphs: GlyphFlags,

    /// How to write the answers
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    files: FileFlags,
}

impl Flags {
    fn request(&self) -> Result<Resolve> {
        refuse_files(&self.arguments, &["to take the readings from it:  --readings"])?;
        refuse_files(&self.among, &["to say that its labels exist:  --issued"])?;
        if self.issued.paths.iter().any(|path| open::is_stdin(path)) {
            ensure!(
                self.readings.is_some() || !self.arguments.is_empty(),
                "standard input can't hold both --issued and the readings; give the readings as arguments, or with --readings FILE"
            );
            ensure!(
                !self.readings.as_deref().is_some_and(open::is_stdin),
                "standard input: it can be read only once; give a file for one '-'"
            );
        }
        Ok(Resolve::new()
            .among(&self.among)
            .pattern(&self.pattern)
            .issued(self.issued.source(&self.files)?)
            .readings(self.columns.source(self.readings.as_slice(), &self.files)?)
            .group_by(&self.group_by)
            .ocr(self.ocr)
            .glyphs(&self.glyphs.glyphs))
    }
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    let resolver = with_warnings(job::resolve, flags.request()?)?;
    let mut all_ok = resolver.answers().all(|answer| answer.status() == Status::Ok);
    let written = write(&resolver, &flags, &mut all_ok, out);
    Outcome::finding_if(!all_ok).once(written)
}

fn write(resolver: &Resolver, flags: &Flags, all_ok: &mut bool, out: &mut Out) -> Result<()> {
    if flags.format == Format::Csv {
        writeln!(out, "{}", Answer::CSV_HEADER)?;
    }
    match (&flags.readings, flags.format) {
        (None, _) => answer_lines(resolver, flags, all_ok, out)?,
        (Some(_), Format::Text) => write_report(resolver, out)?,
        (Some(_), format) => {
            resolver.answers().try_for_each(|answer| write_answer(&answer, format, out))?
        }
    }
    if flags.format == Format::Text {
        let gap = if flags.readings.is_none() { "\n" } else { "" };
        writeln!(out, "{gap}{}", words::glyphs(resolver.turn()))?;
    }
    Ok(())
}

/// The readings of a file that are not ok.
fn write_report(resolver: &Resolver, out: &mut Out) -> Result<()> {
    let cells = &resolver.readings;
    let mut ok = 0;
    for (cell, answer) in resolver.answers().enumerate() {
        match answer.status() {
            Status::Ok => ok += 1,
            _ => writeln!(out, "{}: {}", cells.describe(&[cell]), in_words(&answer))?,
        }
    }
    let found = format!("{}, {ok} ok", some(cells.len(), "reading"));
    Ok(writeln!(out, "\n{}", output::what_was_read(&found, cells, resolver.doubtful))?)
}

/// Answers the arguments, or else each line as it comes.
fn answer_lines(
    resolver: &Resolver,
    flags: &Flags,
    all_ok: &mut bool,
    out: &mut Out,
) -> Result<()> {
    // A program that reads nothing off a tag still waits for its answer.
    let answers_blanks = flags.ocr || !flags.arguments.is_empty();
    pipe::for_each(&flags.arguments, out, |line, out| {
        let answer = resolver.answer(line)?;
        if answer.reading().is_empty() && !answers_blanks {
            return Ok(());
        }
        *all_ok &= answer.status() == Status::Ok;
        write_answer(&answer, flags.format, out)
    })
}

fn write_answer(answer: &Answer, format: Format, out: &mut Out) -> Result<()> {
    Ok(match format {
        Format::Text => writeln!(out, "{}", in_words(answer)),
        Format::Csv => answer.write_csv(Exact::text(out)),
        Format::Json => output::json_line(out, answer),
    }?)
}

fn in_words(answer: &Answer) -> String {
    let reading = if answer.reading().is_empty() { "a blank" } else { answer.reading() };
    let verdict = format!("{reading} is {}", answer.status());
    let words = match (answer.status(), answer.candidates()) {
        (Status::Ok, _) | (_, []) => verdict,
        (Status::Turned, [best, ..]) => format!("{verdict}: probably {}", best.label()),
        (_, candidates @ [best, ..]) => {
            let probably = if best.is_probable() { "probably " } else { "" };
            let shown = Vec::from_iter(candidates.iter().take(SHOWN).map(with_share)).join(", ");
            let more = if candidates.len() > SHOWN { " and others" } else { "" };
            format!("{verdict}: {probably}{shown}{more}")
        }
    };
    escaped(&words).into_owned()
}

/// `660 (turned, 93%)`.
fn with_share(candidate: &Candidate) -> String {
    let percent = match (candidate.share() * 1000.0).round() as u32 / 10 {
        0 => "under 1".to_owned(),
        percent => percent.to_string(),
    };
    format!("{} ({}, {percent}%)", candidate.label(), candidate.how())
}
