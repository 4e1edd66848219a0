//! The jobs, called as a program calls them.

mod all_clear;
mod all_clear_books;
mod audit;
#[allow(dead_code, unused_imports, reason = "the program's tests use the rest")]
#[path = "../cli/books/mod.rs"]
mod books;
mod catalogue;
mod corrections;
mod joined;
mod loose;
mod once;
mod preview;
mod reader;
mod requests;
mod sheet;

use halfturn::job::{self, Audit, Check, Input, Source};

/// The column `tag` of a file.
fn tags(file: impl Into<Vec<u8>>) -> Source {
    Source::new([Input::bytes("a.csv", file)]).column(["tag"])
}

fn pairs(audit: &Audit) -> Vec<String> {
    audit.pairs().map(|pair| format!("{}/{}", pair.a(), pair.b())).collect()
}

/// All that a check says: its warnings, then its pairs and counts, or its error.
fn said(request: Check) -> String {
    let mut warnings = Vec::new();
    let end = match job::check(request, &mut warnings) {
        Ok(audit) => {
            format!("{:?}, {} read, {} missing", pairs(&audit), audit.cells(), audit.skipped())
        }
        Err(error) => format!("{:?} error: {error}", error.kind()),
    };
    String::from_iter(warnings.iter().map(|warning| format!("{warning}\n"))) + &end
}

/// What a check says of each file, under the file's text.
fn each(files: &[&str], request: impl Fn(Source) -> Check) -> String {
    let entries = files.iter().map(|&file| format!("{file:?}\n{}\n", said(request(tags(file)))));
    Vec::from_iter(entries).join("\n")
}
