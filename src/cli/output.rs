//! Results go to standard output, all else to standard error, and users' text stays text.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::LazyLock;

use crate::Error;
use crate::job::Warning;
use crate::table::Cells;
use crate::words::{escaped, is_obeyed, quoted_list};

pub type Out = BufWriter<StdoutLock<'static>>;

pub fn stdout() -> Out {
    // Smaller than most blocks of labels, which then pass through uncopied.
    BufWriter::with_capacity(8 * 1024, io::stdout().lock())
}

pub fn is_terminal() -> bool {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    *IS_TERMINAL
}

/// Writes what is meant for programs: exactly into a pipe or a file, but for a terminal
/// with what it would obey escaped. Every write must be whole characters.
pub struct Exact<W> {
    out: W,
    escape: fn(char) -> String,
}

impl<W> Exact<W> {
    pub fn text(out: W) -> Exact<W> {
        Exact { out, escape: |c| c.escape_default().to_string() }
    }

    /// JSON may hold C1 and direction controls as they are. Escaped so, they mean the same.
    pub fn json(out: W) -> Exact<W> {
        Exact { out, escape: |c| format!("\\u{:04x}", c as u32) }
    }
}

impl<W: Write> Write for Exact<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !is_terminal() {
            return self.out.write_all(bytes);
        }
        let show =
            |c: char| if c != '\n' && is_obeyed(c) { (self.escape)(c) } else { c.to_string() };
        let shown = String::from_iter(String::from_utf8_lossy(bytes).chars().map(show));
        self.out.write_all(shown.as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Tells the user something. A standard error that is closed is no reason to stop.
pub fn say(message: impl Display) {
    let lines = String::from_iter(message.to_string().split('\n').map(|line| escaped(line) + "\n"));
    let _ = io::stderr().write_all(lines.as_bytes());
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

/// An error and its causes, with the settings that they name written by `spell`.
pub fn in_words(error: &anyhow::Error, spell: impl Fn(&str, Option<&str>) -> String) -> String {
    let spelled = |cause: &(dyn std::error::Error + 'static)| match cause.downcast_ref::<Error>() {
        Some(error) => error.spelled(&spell),
        None => cause.to_string(),
    };
    Vec::from_iter(error.chain().map(spelled)).join(": ")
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
    serde_json::to_writer(Exact::json(&mut *out), object)?;
    writeln!(out)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The last line of a report on tables, which shows at a glance one that was split or named wrongly.
pub fn what_was_read(found: &str, cells: &Cells, doubtful: usize) -> String {
    let mut line = format!("read: {found}; {} missing", cells.skipped);
    if doubtful > 0 {
        line += &format!(", {doubtful} doubtful");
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
