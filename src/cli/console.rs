//! Talking to the user: reports on standard output, all else on standard error, in one language.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;

use super::open;
use super::output::{self, Out};
use crate::front::{self, Files, Piece, Request, escaped};
use crate::job::Warning;
use crate::{Error, Language, Message, msg};

pub struct Console {
    pub out: Out,
    language: Language,
}

impl Console {
    pub fn new(language: Language) -> Console {
        Console { out: output::stdout(), language }
    }

    pub fn print(&mut self, message: &Message) -> io::Result<()> {
        let words = self.words(message);
        writeln!(self.out, "{words}")
    }

    pub fn say(&self, message: &Message) {
        say(&self.words(message));
    }

    pub fn warn(&self, message: Warning) {
        self.say(&msg!("warning", message));
    }

    /// A job's request. The flags serialise to its settings, and `files` are those that it reads.
    pub fn request<R: Request>(
        &self,
        flags: &impl Serialize,
        files: &[(&str, &[PathBuf])],
    ) -> Result<R, Error> {
        if files.iter().filter(|(_, paths)| paths.iter().any(|path| open::is_stdin(path))).count()
            > 1
        {
            return Err(Error::new(msg!("stdin-twice")));
        }
        let mut inputs = Files::default();
        for (setting, paths) in files {
            inputs.add(setting, open::all(paths)?);
        }
        let Ok(Value::Object(mut settings)) = serde_json::to_value(flags) else {
            unreachable!("flags are a struct of texts and numbers")
        };
        settings.insert("lang".to_owned(), self.language.as_str().into());
        front::request(settings, inputs)
    }

    /// Runs a job, and says its warnings whether or not it fails.
    pub fn run<Q, R>(
        &self,
        job: impl FnOnce(Q, &mut Vec<Warning>) -> Result<R, Error>,
        request: Q,
    ) -> Result<R, Error> {
        let mut warnings = Vec::new();
        let report = job(request, &mut warnings);
        warnings.into_iter().for_each(|warning| self.warn(warning));
        report
    }

    pub fn words(&self, message: &Message) -> String {
        let spelled = |piece| match piece {
            Piece::Text(text) => text,
            Piece::Setting(name, value) => as_flag(&name, value.as_deref()),
            Piece::Job(name) => format!("`halfturn {name}`"),
        };
        message.pieces(self.language).into_iter().map(spelled).collect()
    }
}

/// A standard error that is closed is no reason to stop.
pub fn say(text: &str) {
    let lines = String::from_iter(text.split('\n').map(|line| escaped(line) + "\n"));
    let _ = io::stderr().write_all(lines.as_bytes());
}

/// A job's setting as it is typed in a shell.
fn as_flag(name: &str, value: Option<&str>) -> String {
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
