//! `halfturn resolve`: which label was it that someone wrote down?

use std::io::Write;
use std::path::PathBuf;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{ColumnFlags, FileFlags, Format, GlyphFlags, IssuedFlags, refuse_files};
use crate::cli::output::{self, Exact};
use crate::cli::{open, pipe};
use crate::job::{self, Answer, Resolver, Status};
use crate::{Error, msg};

#[derive(clap::Args, serde::Serialize)]
#[command(
    help_template = help("  halfturn resolve 099 --issued tags.txt -g print
  halfturn resolve --readings tags.csv -c tag --among 001..999
  halfturn resolve --readings finish.csv -c bib --among 100..170 --check-digit --once
  halfturn resolve --pattern '\\d{3}' --format json < tags.txt"),
    after_help = "A reading is ok, turned, ambiguous, near or unknown; with --once, also repeated or absent. Exit 1 unless all are ok.",
    mut_arg("issued", |flag| flag.help("The labels in this file exist; repeatable"))
)]
pub struct Flags {
    /// What was written down [default: the lines of standard input]
    #[arg(value_name = "READING")]
    #[serde(skip)]
    arguments: Vec<String>,

    /// Take the readings from a file
    #[arg(long, value_name = "FILE", conflicts_with = "arguments")]
    #[serde(skip)]
    readings: Option<PathBuf>,

    #[command(flatten)]
    #[serde(flatten)]
    columns: ColumnFlags,

    /// This range or label exists; repeatable
    #[arg(long, value_name = "ITEM", allow_negative_numbers = true)]
    among: Vec<String>,

    /// Every whole match of this regular expression exists; repeatable
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    pattern: Vec<String>,

    /// Of --among and --pattern, only the labels whose digits pass Damm's check exist
    #[arg(long)]
    check_digit: bool,

    #[command(flatten)]
    #[serde(flatten)]
    issued: IssuedFlags,

    /// A reading can only be a label with the same value in this column, which both --readings and --issued have; repeatable
    #[arg(long, value_name = "NAME")]
    group_by: Vec<String>,

    /// Each label should be among the --readings once: name those that are repeated or absent
    #[arg(long)]
    once: bool,

    /// The readings are a scanner's: try look-alikes (O for 0, E for a turned 3), and answer blanks too
    #[arg(long)]
    ocr: bool,

    #[command(flatten)]
    #[serde(flatten)]
    glyphs: GlyphFlags,

    /// How to write the answers
    #[arg(long, default_value = "text", ignore_case = true)]
    #[serde(skip)]
    format: Format,

    #[command(flatten)]
    #[serde(flatten)]
    files: FileFlags,
}

impl Flags {
    fn check_names(&self) -> std::result::Result<(), Error> {
        refuse_files(&self.arguments, |file| vec![msg!("file-as-readings", file)])?;
        refuse_files(&self.among, |file| vec![msg!("file-as-existing", file)])?;
        let takes_lines = self.readings.is_none() && self.arguments.is_empty();
        match takes_lines && self.issued.paths.iter().any(|path| open::is_stdin(path)) {
            true => Err(Error::new(msg!("stdin-for-both"))),
            false => Ok(()),
        }
    }
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    flags.check_names()?;
    let files = [("issued", &*flags.issued.paths), ("readings", flags.readings.as_slice())];
    let resolver = console.run(job::resolve, console.request(&flags, &files)?)?;
    let mut is_all_ok = resolver.is_all_ok();
    let written = write(&resolver, &flags, &mut is_all_ok, console);
    Outcome::finding_if(!is_all_ok).once(written)
}

fn write(
    resolver: &Resolver,
    flags: &Flags,
    is_all_ok: &mut bool,
    console: &mut Console,
) -> Result<()> {
    if flags.format == Format::Csv {
        writeln!(console.out, "{}", resolver.csv_header())?;
    }
    match (&flags.readings, flags.format) {
        (None, _) => answer_lines(resolver, flags, is_all_ok, console),
        (Some(_), Format::Text) => Ok(console.print(&resolver.report())?),
        (Some(_), format) => {
            resolver.answers().try_for_each(|it| write_answer(&it, format, console))
        }
    }
}

/// Answers the arguments, or else each line as it comes.
fn answer_lines(
    resolver: &Resolver,
    flags: &Flags,
    is_all_ok: &mut bool,
    console: &mut Console,
) -> Result<()> {
    // A program that reads nothing off a tag still waits for its answer.
    let answers_blanks = flags.ocr || !flags.arguments.is_empty();
    pipe::for_each(&flags.arguments, console, |line, console| {
        let answer = resolver.answer(line)?;
        if answer.reading() == Some("") && !answers_blanks {
            return Ok(());
        }
        *is_all_ok &= answer.status() == Status::Ok;
        write_answer(&answer, flags.format, console)
    })?;
    if flags.format == Format::Text {
        writeln!(console.out)?;
        console.print(&resolver.turn().describe())?;
    }
    Ok(())
}

fn write_answer(answer: &Answer, format: Format, console: &mut Console) -> Result<()> {
    Ok(match format {
        Format::Text => console.print(&answer.report()),
        Format::Csv => answer.write_csv(Exact::text(&mut console.out)),
        Format::Json => output::json_line(&mut console.out, answer),
    }?)
}
