//! A file's bytes, and what kind of file they are.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, anyhow, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::workbook::Kind;

/// The limit on a file, and on a workbook when unpacked.
pub const MAX_BYTES: u64 = 1 << 30;
pub const PAST_LIMIT: &str =
    "passes the limit of 1 GiB; split it, or keep only the columns with labels";

const WAY_OUT: &str = "save the labels as CSV, a plain list, .xlsx, .xls or .ods";

pub enum Source<'a> {
    Text(Cow<'a, str>),
    Workbook(Kind),
}

/// Reads a whole file; `-` is standard input.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    static STDIN_READ: AtomicBool = AtomicBool::new(false);
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = if path == Path::new("-") {
        ensure!(
            !STDIN_READ.swap(true, Ordering::Relaxed),
            "it can be read only once; give a file for one '-'"
        );
        Box::new(io::stdin().lock())
    } else {
        ensure!(!path.is_dir(), "this is a folder; name the files in it");
        let file =
            File::open(path).map_err(|error| anyhow!("{error}; check the name and the folder"))?;
        let size = file.metadata()?.len();
        ensure!(size <= MAX_BYTES, "the file {PAST_LIMIT}");
        bytes.reserve_exact(size as usize);
        Box::new(file)
    };
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "the input {PAST_LIMIT}");
    Ok(bytes)
}

/// Tells a file's kind by its contents, since names such as `.xls` often lie.
pub fn identify<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<Source<'a>> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => return Ok(Source::Workbook(Kind::Zip)),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Ok(Source::Workbook(Kind::Compound)),
        [b'%', b'P', b'D', b'F', ..] => bail!("this is a PDF, not a table; {WAY_OUT}"),
        _ => {}
    }
    let (text, encoding, malformed) = encoding.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let line_of = |at: usize| 1 + super::text::line_breaks(&text.as_bytes()[..at]);
    if let Some(at) = text.find('\0') {
        bail!(
            "line {} holds a zero byte, so this is binary, not a table; {WAY_OUT}\n  \
             for UTF-16 with no byte order mark:  --encoding utf-16le",
            line_of(at)
        );
    }
    if malformed {
        let line = line_of(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        bail!(
            "line {line} is not valid {}; name the encoding, as in --encoding windows-1252",
            encoding.name()
        );
    }
    let start = String::from_iter(text.trim_start().chars().take(10)).to_lowercase();
    let markup = ["<?xml", "<!doctype", "<html", "<table", "{\\rtf"]
        .iter()
        .any(|mark| start.starts_with(mark));
    ensure!(!markup, "this is HTML, XML or rich text, not a table; {WAY_OUT}");
    ensure!(!text.trim().is_empty(), "it is empty; name a file that holds labels");
    Ok(Source::Text(text))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow on all but ASCII, and this much is plenty for it.
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + (64 << 10));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
