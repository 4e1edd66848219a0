//! Tests that read as a session in the shell.
//!
//! ```text
//! # A comment.
//! $ halfturn turn 68 37
//! 89
//!
//! ! 'a line of standard error, after all of standard output'
//! [exit 1]
//! ```
//!
//! Each `$` line is run by `sh`, and what follows it must be just what happens: there are no
//! wildcards. No `[exit]` means 0. A control character is shown by its code, as in `‹1b›`.
//!
//! To add a case, write its `$` line. `SNAPSHOTS=overwrite cargo test --test cli` fills in the
//! rest, to be read before it is committed.

use std::path::Path;
use std::process::{Command, Stdio};

use snapbox::IntoData;
use snapbox::data::Inline;

use crate::{Folder, PROGRAM, Run};

/// Checks a transcript in an empty folder.
#[track_caller]
pub fn shows(transcript: Inline) {
    Folder::new().shows(transcript);
}

impl Folder {
    /// Checks a transcript among this folder's files.
    #[track_caller]
    pub fn shows(&self, transcript: Inline) {
        replay(transcript, |line| {
            let output = self.shell(line).output().unwrap();
            Run {
                code: output.status.code().unwrap(),
                out: String::from_utf8(output.stdout).unwrap(),
                err: String::from_utf8(output.stderr).unwrap(),
            }
        });
    }

    /// A line for a shell in which `halfturn` is the program under test.
    pub fn shell(&self, line: &str) -> Command {
        let built = Path::new(PROGRAM).parent().unwrap().to_owned();
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let path = [built].into_iter().chain(std::env::split_paths(&inherited));

        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(self.path()).stdin(Stdio::null());
        shell.env("PATH", std::env::join_paths(path).unwrap());
        for choice_of_colour in ["CLICOLOR", "CLICOLOR_FORCE", "NO_COLOR"] {
            shell.env_remove(choice_of_colour);
        }
        shell
    }
}

/// Gives each command of a transcript to `run`, and compares the whole.
#[track_caller]
pub fn replay(transcript: Inline, run: impl Fn(&str) -> Run) {
    let expected = transcript.raw();
    let mut entries = Vec::new();
    let mut entry = String::new();
    for line in expected.render().unwrap().lines() {
        if line.starts_with("# ") {
            entry += &format!("{line}\n");
        } else if let Some(command) = line.strip_prefix("$ ") {
            entries.push(format!("{entry}{line}\n{}", written_out(&run(command))));
            entry.clear();
        }
    }
    assert!(!entries.is_empty(), "the transcript has no command");
    snapbox::assert_data_eq!(entries.join("\n"), expected);
}

fn written_out(run: &Run) -> String {
    let mut text = String::new();
    for (margin, stream) in [("", &run.out), ("! ", &run.err)] {
        for line in stream.split_inclusive('\n') {
            let end = if line.ends_with('\n') { "" } else { "‹no line end›\n" };
            text += &format!("{margin}{}{end}", visible(line));
        }
    }
    if run.code != 0 {
        text += &format!("[exit {}]\n", run.code);
    }
    text
}

/// Spells out what a terminal or an editor would obey rather than show.
fn visible(text: &str) -> String {
    let show = |c: char| {
        let turns_the_line = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns_the_line || (c.is_control() && c != '\n') {
            format!("‹{:02x}›", u32::from(c))
        } else {
            c.to_string()
        }
    };
    text.chars().map(show).collect()
}
