//! The flags that say how users' files are read.

use std::path::PathBuf;

use clap::Args;

#[derive(Args, serde::Serialize)]
pub struct FileFlags {
    /// Read a column named OLD as NEW, in any file that has one; repeatable
    #[arg(long, value_name = "OLD=NEW", help_heading = HEADING)]
    rename: Vec<String>,

    /// The worksheet to read; repeatable [default: the one that holds the column]
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    worksheet: Vec<String>,

    /// Pool every worksheet that holds the column
    #[arg(long, conflicts_with = "worksheet", help_heading = HEADING)]
    all_worksheets: bool,

    /// The encoding of text files, as in utf-8 or windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    encoding: Option<String>,

    /// Only this part of a cell is on the tag: the first group, or else the match, as in 'R(\d+)$'
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, help_heading = HEADING)]
    extract: Option<String>,

    /// Pad a file's labels that are all digits with zeros, to N digits
    #[arg(long, value_name = "N", help_heading = HEADING)]
    width: Option<usize>,
}

const HEADING: &str = "Reading files";

#[derive(Args, serde::Serialize)]
pub struct ColumnFlags {
    /// The column that holds the labels, by its header; repeatable [default: the file is a plain list]
    #[arg(short, long, value_name = "NAME")]
    column: Vec<String>,

    /// The column by its number, from 1, in a file with no header; repeatable
    #[arg(long, value_name = "N", value_parser = super::positive, conflicts_with = "column")]
    field: Vec<usize>,
}

#[derive(Args, serde::Serialize)]
pub struct IssuedFlags {
    /// Leave out the labels in this file, and whatever turns into one; repeatable
    #[arg(id = "issued", long, value_name = "FILE")]
    #[serde(skip)]
    pub paths: Vec<PathBuf>,

    /// The column of --issued that holds the labels; repeatable
    #[arg(long, value_name = "NAME", requires = "issued")]
    issued_column: Vec<String>,
}
