//! `halfturn resolve`: which label of a list was it that someone wrote down?

use std::io::Write;
use std::path::PathBuf;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{ColumnFlags, FileFlags, GlyphFlags, IssuedFlags, refuse_files};
use crate::cli::output::{self, Exact};
use crate::cli::tables::{Format, Output, write_corrections};
use crate::cli::{open, pipe, progress};
use crate::job::{self, Answer, Resolver};
use crate::{Error, msg};

#[derive(clap::Args, serde::Serialize)]
#[command(
    help_template = help("  halfturn resolve 099 --issued tags.txt -g print
  halfturn resolve --readings tags.csv -c tag --among 001..999
  halfturn resolve --readings finish.csv -c bib --issued runners.csv --issued-column bib --once -o results.xlsx
  halfturn resolve --pattern '\\d{3}' --format json < tags.txt"),
    after_help = "A reading is ok, turned, ambiguous, near or unknown. In a table it may also be a conflict, misplaced or accepted,\nand with --once repeated or absent. Exit 1 unless all are ok or accepted.",
    mut_arg("issued", |flag| flag.help("The labels in this file exist; repeatable"))
)]
pub struct Flags {
    /// What was written down [default: the lines of standard input]
    #[arg(value_name = "READING")]
    #[serde(skip)]
    arguments: Vec<String>,

    /// Take the readings from these files, pooled
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "arguments")]
    #[serde(skip)]
    readings: Vec<PathBuf>,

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

    /// The worksheet of --issued, where one workbook holds both tables; repeatable [default: as --worksheet]
    #[arg(long, value_name = "NAME", requires = "issued")]
    issued_worksheet: Vec<String>,

    /// A column of both tables, such as the box. A reading should be a label with the same value there; repeatable
    #[arg(long, value_name = "NAME")]
    group_by: Vec<String>,

    /// A column of both tables that should agree, such as species. Another category than the list's is a conflict; repeatable
    #[arg(long, value_name = "NAME")]
    r#match: Vec<String>,

    /// As --match, but a difference is no conflict; repeatable
    #[arg(long, value_name = "NAME")]
    varies: Vec<String>,

    /// A reading that is no label on purpose, such as `blank`, or a value that means "not known"; repeatable
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    missing: Vec<String>,

    /// Each label should be among the --readings once: name those that are repeated or absent
    #[arg(long)]
    once: bool,

    /// The readings are a scanner's: try look-alikes (O for 0, E for a turned 3), and answer blanks too
    #[arg(long)]
    ocr: bool,

    #[command(flatten)]
    #[serde(flatten)]
    glyphs: GlyphFlags,

    /// Apply this table of corrections first: the labels' column, `correct`, and any columns that tell the rows; repeatable
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    corrections: Vec<PathBuf>,

    /// Take a reading that is no label for its first candidate, if that has this share, such as 0.9
    #[arg(long, value_name = "SHARE", value_parser = share)]
    accept: Option<f64>,

    /// Also write the joined table, as .xlsx or .csv: each row of --readings with its label, its status and the list's columns
    #[arg(short, long, value_name = "FILE")]
    #[serde(skip)]
    output: Option<PathBuf>,

    /// Whether the joined table is wanted.
    #[arg(skip)]
    join: bool,

    /// How to write the answers
    #[arg(long, default_value = "text", ignore_case = true)]
    #[serde(skip)]
    format: Format,

    #[command(flatten)]
    #[serde(flatten)]
    files: FileFlags,
}

fn share(text: &str) -> std::result::Result<f64, &'static str> {
    let number = text.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite());
    number.ok_or("give a number above 0 and up to 1, such as 0.9")
}

impl Flags {
    fn check_names(&self) -> std::result::Result<(), Error> {
        refuse_files(&self.arguments, |file| vec![msg!("file-as-readings", file)])?;
        refuse_files(&self.among, |file| vec![msg!("file-as-existing", file)])?;
        if self.format == Format::Corrections && self.readings.is_empty() {
            return Err(Error::new(msg!("corrections-need-readings")));
        }
        let takes_lines = self.readings.is_empty() && self.arguments.is_empty();
        match takes_lines && self.issued.paths.iter().any(|path| open::is_stdin(path)) {
            true => Err(Error::new(msg!("stdin-for-both"))),
            false => Ok(()),
        }
    }
}

pub fn run(mut flags: Flags, console: &mut Console) -> Result<Outcome> {
    flags.check_names()?;
    let files = [
        ("issued", &*flags.issued.paths),
        ("readings", &*flags.readings),
        ("corrections", &*flags.corrections),
    ];
    let output =
        flags.output.as_ref().map(|path| Output::new(path, flags.format, &files)).transpose()?;
    flags.join = output.as_ref().is_some_and(|output| output.is_for_copy);
    let resolve = |request, warnings: &mut _| {
        progress::during(console, |done| job::resolve_with_progress(request, warnings, done))
    };
    let resolver = console.run(resolve, console.request(&flags, &files)?)?;
    if let Some(output) = output.as_ref().filter(|output| output.is_for_copy) {
        output.save_copy(
            |warnings| resolver.joined_csv(warnings),
            || resolver.joined_xlsx(),
            console,
        )?;
    }
    let mut is_all_ok = resolver.is_all_ok();
    let written = write(&resolver, &flags, output.as_ref(), &mut is_all_ok, console);
    Outcome::finding_if(!is_all_ok).once(written)
}

fn write(
    resolver: &Resolver,
    flags: &Flags,
    output: Option<&Output>,
    is_all_ok: &mut bool,
    console: &mut Console,
) -> Result<()> {
    if flags.format == Format::Csv {
        writeln!(console.out, "{}", resolver.csv_header())?;
    }
    match flags.format {
        _ if flags.readings.is_empty() => answer_lines(resolver, flags, is_all_ok, console),
        Format::Text => Ok(console.print(&resolver.report())?),
        Format::Corrections => write_corrections(&resolver.corrections_csv()?, output, console),
        format => resolver.answers().try_for_each(|it| write_answer(&it, format, console)),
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
        if (answer.reading() == Some("") && !answers_blanks) || resolver.passes_over(line) {
            return Ok(());
        }
        *is_all_ok &= answer.status().is_settled();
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
        Format::Text | Format::Corrections => console.print(&answer.report()),
        Format::Csv => answer.write_csv(Exact::text(&mut console.out)),
        Format::Json => output::json_line(&mut console.out, answer),
    }?)
}
