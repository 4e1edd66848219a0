//! Opening a workbook, and choosing its worksheet.

mod excel;
mod ods;
mod worksheet;
mod xls_formats;

use std::io::{self, Cursor, Read};
use std::panic;

use anyhow::{Result, anyhow, bail, ensure};

pub use worksheet::Worksheet;

use super::source::{MAX_BYTES, PAST_LIMIT};
use super::{Wanted, header};
use crate::output::{clipped, quoted_list};

/// What a workbook is packed in.
pub enum Kind {
    /// `.xlsx` or `.ods`.
    Zip,
    /// `.xls`, or an `.xlsx` with a password.
    Compound,
}

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn read(bytes: &[u8], kind: Kind) -> Result<Vec<Worksheet>> {
    // `calamine` panics on some damaged files, which for the user is an error like any other.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let worksheets = panic::catch_unwind(|| open(Cursor::new(bytes), kind));
    panic::set_hook(hook);
    worksheets.unwrap_or_else(|_| Err(broken("a record makes no sense")))
}

fn open(input: Bytes, kind: Kind) -> Result<Vec<Worksheet>> {
    if let Kind::Compound = kind {
        return excel::xls(input);
    }
    let mut zip = zip::ZipArchive::new(input.clone()).map_err(broken)?;
    check_unpacked_size(&mut zip)?;
    if zip.index_for_name(ods::MANIFEST).is_some() {
        ods::read(&mut zip)
    } else {
        excel::xlsx(input)
    }
}

fn locked() -> anyhow::Error {
    anyhow!("the workbook is protected by a password; save a copy without one")
}

fn broken(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("it is cut off, damaged or not a workbook ({cause}); save it again, as .xlsx or CSV")
}

fn within_limit(unpacked: u128) -> Result<()> {
    ensure!(unpacked <= MAX_BYTES.into(), "unpacked, the workbook {PAST_LIMIT}");
    Ok(())
}

fn check_unpacked_size(zip: &mut zip::ZipArchive<Bytes>) -> Result<()> {
    within_limit(zip.decompressed_size().unwrap_or(0))?;
    // The sizes that an archive declares need not be true.
    let mut size = 0;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(broken)?;
        size += io::copy(&mut part.take(MAX_BYTES + 1 - size), &mut io::sink()).map_err(broken)?;
        within_limit(size.into())?;
    }
    Ok(())
}

/// The worksheet called `name`, or else the one that holds what is wanted.
pub fn choose<'a>(
    all: &'a [Worksheet],
    name: Option<&str>,
    wanted: &Wanted,
) -> Result<&'a Worksheet> {
    if let Some(name) = name {
        let names = quoted_list(all.iter().map(|worksheet| &worksheet.name));
        let named = all.iter().find(|worksheet| header::same_name(&worksheet.name, name));
        return named.ok_or_else(|| {
            anyhow!("no worksheet is named '{}'\n  it has:  {names}", clipped(name))
        });
    }
    let filled = Vec::from_iter(all.iter().filter(|worksheet| !worksheet.is_empty()));
    ensure!(!filled.is_empty(), "it is empty; name a file that holds labels");
    if let [only] = filled[..] {
        return Ok(only);
    }
    let (mut holding, mut lacking) = (Vec::new(), String::new());
    for worksheet in filled {
        match header::require(worksheet, wanted) {
            Ok(_) => holding.push(worksheet),
            Err(error) => {
                lacking += &format!("\nworksheet '{}': {error}", clipped(&worksheet.name))
            }
        }
    }
    match holding[..] {
        [only] => Ok(only),
        [] => bail!("no worksheet has such a column{lacking}"),
        _ => bail!(
            "several worksheets could hold the labels: {}\n  choose one with --worksheet NAME",
            quoted_list(holding.iter().map(|worksheet| &worksheet.name))
        ),
    }
}
