//! The flags that say how users' files are read.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use encoding_rs::Encoding;
use halfturn::MAX_LABEL_LEN;

use crate::output::{self, clipped};
use crate::table::{Cells, Reader, Wanted};

#[derive(Args)]
pub struct FileFlags {
    /// The worksheet to read [default: the one that holds the column]
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    worksheet: Option<String>,

    /// The encoding of text files, as in utf-8 or windows-1252 [default: detected]
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    encoding: Option<String>,

    /// Pad a file's labels that are all digits with zeros, to N digits
    #[arg(long, value_name = "N", help_heading = HEADING)]
    width: Option<usize>,
}

const HEADING: &str = "Reading files";

impl FileFlags {
    /// For a run that reads no file.
    pub fn warn_if_given(&self) {
        if self.width.is_some() {
            output::warn(
                "--width pads only labels from files; a range sets its own, as in 0001..0500",
            );
        }
        if self.worksheet.is_some() || self.encoding.is_some() {
            output::warn("--worksheet and --encoding do nothing where no file is named");
        }
    }

    pub fn reader(&self) -> Result<Reader<'_>> {
        let encoding = self.encoding.as_deref().map(|name| {
            Encoding::for_label_no_replacement(name.as_bytes())
                .or_else(|| Encoding::for_label_no_replacement(name.replace(['-', '_'], "").as_bytes()))
                .with_context(|| format!("'{}' is no encoding; try utf-8, utf-16le, windows-1252, macintosh, gbk or shift_jis", clipped(name)))
        });
        let width = self.width.unwrap_or(0);
        anyhow::ensure!(
            width <= MAX_LABEL_LEN,
            "--width {width} passes the limit of {MAX_LABEL_LEN} characters in a label"
        );
        Ok(Reader { worksheet: self.worksheet.as_deref(), encoding: encoding.transpose()?, width })
    }
}

#[derive(Args)]
pub struct ColumnFlags {
    /// The column that holds the labels, by its header; repeatable [default: the file is a plain list]
    #[arg(short, long, value_name = "NAME")]
    column: Vec<String>,

    /// The column by its number, from 1, in a file with no header; repeatable
    #[arg(long, value_name = "N", value_parser = super::positive, conflicts_with = "column")]
    field: Vec<usize>,
}

impl ColumnFlags {
    pub fn wanted(&self) -> Wanted<'_> {
        Wanted { names: &self.column, fields: &self.field, group: None, flag: "-c" }
    }
}

#[derive(Args)]
pub struct IssuedFlags {
    /// Leave out the labels in this file, and whatever turns into one; repeatable
    #[arg(id = "issued", long, value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The column of --issued that holds the labels; repeatable
    #[arg(long, value_name = "NAME", requires = "issued")]
    issued_column: Vec<String>,
}

impl IssuedFlags {
    pub fn read(&self, reader: &Reader) -> Result<Cells> {
        reader.read(
            &self.files,
            &Wanted { names: &self.issued_column, flag: "--issued-column", ..Wanted::default() },
        )
    }
}
