//! Where the tables of `suspects` and `resolve` go: the copy, and the corrections to fill in.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::failure::Result;
use super::output::Exact;
use super::{open, save};
use crate::job::Warning;
use crate::{Error, front, msg};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
    /// A file for --corrections, in which to fill in `correct`. With -o, it goes there
    Corrections,
}

/// The file that `-o` names.
pub struct Output<'a> {
    path: &'a Path,
    is_csv: bool,
    /// Whether it gets the copy, and not the corrections.
    pub is_for_copy: bool,
    /// The files that the command reads, none of which may be replaced.
    inputs: Vec<PathBuf>,
}

impl<'a> Output<'a> {
    /// It is an error if the file's name does not suit `format`.
    pub fn new(path: &'a Path, format: Format, files: &[(&str, &[PathBuf])]) -> Result<Output<'a>> {
        let is_for_copy = format != Format::Corrections;
        if !is_for_copy {
            refuse_for_corrections(path)?;
        }
        let is_csv = save::format(path, &["xlsx", "csv"])? == "csv";
        let inputs = files.iter().flat_map(|(_, paths)| paths.iter().cloned()).collect();
        Ok(Output { path, is_csv, is_for_copy, inputs })
    }

    /// Saves the one of two copies that the file's name asks for.
    pub fn save_copy(
        &self,
        csv: impl FnOnce(&mut Vec<Warning>) -> std::result::Result<Vec<u8>, Error>,
        xlsx: impl FnOnce() -> std::result::Result<Vec<u8>, Error>,
        console: &Console,
    ) -> Result<()> {
        let copy = if self.is_csv { console.run(|(), warnings| csv(warnings), ()) } else { xlsx() };
        self.save(&copy?, console)
    }

    fn save(&self, contents: &[u8], console: &Console) -> Result<()> {
        save::all([(self.path.to_owned(), contents)], &self.inputs)?;
        console.say(&msg!("wrote", file = save::shown(self.path)));
        Ok(())
    }
}

/// Writes a file of corrections to `output`, or else prints it.
pub fn write_corrections(csv: &str, output: Option<&Output>, console: &mut Console) -> Result<()> {
    match output {
        Some(output) => output.save(csv.as_bytes(), console),
        None => Ok(Exact::text(&mut console.out).write_all(csv.as_bytes())?),
    }
}

/// To export again must not wipe out a file that has since been filled in.
fn refuse_for_corrections(path: &Path) -> std::result::Result<(), Error> {
    let file = save::shown(path);
    if !save::has_extension(path, "csv") {
        return Err(Error::new(msg!("corrections-as-csv", file)));
    }
    let older = path.is_file().then(|| open::all(&[path.to_owned()])).transpose()?;
    match older.is_some_and(front::has_decisions) {
        true => Err(Error::file(msg!("replaces-corrections")).within(msg!("not-written", file))),
        false => Ok(()),
    }
}
