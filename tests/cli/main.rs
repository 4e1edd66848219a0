//! The program, run as its users run it: one file a topic.
//!
//! Messages and reports are held whole, as [transcripts](transcript).

mod books;
mod check;
mod columns;
mod corrections;
mod count;
mod docs;
mod explain;
mod files;
mod flagged;
mod generate;
mod issued;
mod joined;
mod language;
mod list;
mod once;
mod pdf_text;
mod pty;
mod resolve;
mod saving;
mod set_guards;
mod sets;
mod sheet;
mod sheet_font;
mod sheet_labels;
mod sheet_paper;
mod sheet_scripts;
mod suspects;
mod terminal;
mod transcript;
mod turn;
mod workbook_cells;
mod workbook_damage;
mod workbook_writers;
mod workbooks;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use transcript::shows;

const PROGRAM: &str = env!("CARGO_BIN_EXE_halfturn");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

/// A scratch folder in which the program runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Folder {
        std::fs::write(self.path().join(name), contents).unwrap();
        self
    }

    /// Holds a copy of each file in a folder of the repository.
    fn copy_of(source: &str) -> Folder {
        let files = std::fs::read_dir(Path::new(ROOT).join(source)).unwrap().map(Result::unwrap);
        files.fold(Folder::new(), |folder, file| {
            folder.with(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap())
        })
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.path()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// Spaces part the arguments; `␣` is a space within one.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ').map(|argument| argument.replace('␣', " ")));
        command.current_dir(self.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        // A program that refuses its flags never reads.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), out, err }
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }
}

fn run(arguments: &str) -> Run {
    Folder::new().run(arguments)
}

fn pipe(input: impl AsRef<[u8]>, arguments: &str) -> Run {
    Folder::new().pipe(input, arguments)
}

impl Run {
    /// Asserts the exit status and the words of standard output.
    #[track_caller]
    fn prints(self, code: i32, words: &str) -> Run {
        assert_eq!(
            (self.code, Vec::from_iter(self.out.split_whitespace()).join(" ").as_str()),
            (code, words),
            "{}",
            self.err
        );
        self
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    /// The pairs of a `check` report, as `a/b a/b`.
    #[track_caller]
    fn pairs(&self, key: &str) -> String {
        let pair = |pair: &serde_json::Value| {
            format!("{}/{}", pair["a"].as_str().unwrap(), pair["b"].as_str().unwrap())
        };
        Vec::from_iter(self.json()[key].as_array().unwrap().iter().map(pair)).join(" ")
    }
}
