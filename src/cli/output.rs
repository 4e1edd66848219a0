//! Results go to standard output, all else to standard error, and users' text stays text.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use crate::Error;
use crate::job::Warning;
use crate::table::Cells;
use crate::words::{escaped, quoted_list};

pub type Out = BufWriter<StdoutLock<'static>>;

pub fn stdout() -> Out {
    // Smaller than most blocks of labels, which then pass through uncopied.
    BufWriter::with_capacity(8 * 1024, io::stdout().lock())
}

/// Writes labels one a line: exact for a program, escaped for a terminal.
pub struct LabelLines {
    pub terminal: bool,
}

impl LabelLines {
    pub fn new() -> LabelLines {
        LabelLines { terminal: io::stdout().is_terminal() }
    }

    pub fn write(&self, out: &mut impl Write, label: &str) -> io::Result<()> {
        writeln!(out, "{}", if self.terminal { escaped(label) } else { label.into() })
    }
}

/// A writer for a terminal, which escapes each line. Every write must be whole characters.
pub struct Escaping<W>(pub W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(escaped_lines(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn escaped_lines(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(escaped)).join("\n")
}

/// Tells the user something. A standard error that is closed is no reason to stop.
pub fn say(message: impl Display) {
    let _ = io::stderr().write_all((escaped_lines(&message.to_string()) + "\n").as_bytes());
}

pub fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}

/// Runs a job, and says its warnings whether or not it fails.
pub fn with_warnings<Q, R>(
    job: impl FnOnce(Q, &mut Vec<Warning>) -> Result<R, Error>,
    request: Q,
) -> Result<R, Error> {
    let mut warnings = Vec::new();
    let report = job(request, &mut warnings);
    warnings.iter().for_each(|warning| warn(warning.spelled(as_flag)));
    report
}

/// A job's setting as it is typed in a shell.
pub fn as_flag(name: &str, value: Option<&str>) -> String {
    let flag =
        if name == "column" { "-c".to_owned() } else { format!("--{}", name.replace('_', "-")) };
    match value {
        None | Some("true") => flag,
        Some(regex) if matches!(name, "pattern" | "extract") => {
            format!("{flag} '{}'", regex.replace('\'', r"'\''"))
        }
        Some(value) => format!("{flag} {value}"),
    }
}

pub fn json_line(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The last line of a report on tables, which shows at a glance one that was split or named wrongly.
pub fn what_was_read(found: &str, cells: &Cells) -> String {
    let mut line = format!("read: {found}; {} missing", cells.skipped);
    if cells.doubts.rows > 0 {
        line += &format!(", {} doubtful", cells.doubts.rows);
    }
    if !cells.worksheets.is_empty() {
        let noun = if cells.worksheets.len() == 1 { "worksheet" } else { "worksheets" };
        line += &format!(
            "\n{noun}: {}",
            quoted_list(cells.worksheets.iter().map(|read| &read.worksheet))
        );
    }
    line
}
