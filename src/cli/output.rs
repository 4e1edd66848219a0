//! Standard output, on which users' text stays text.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::LazyLock;

use crate::front::is_obeyed;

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

pub fn json_line(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(Exact::json(&mut *out), object)?;
    writeln!(out)
}
