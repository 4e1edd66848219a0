//! Opening a workbook.

mod excel;
mod ods;
mod worksheet;
mod xls_formats;

use std::io::{self, Cursor, Read};
use std::panic;

pub use worksheet::Worksheet;

use super::limits::{MAX_BYTES, too_large};
use crate::Error;
use crate::words::escaped;

/// What a workbook is packed in.
pub enum Packing {
    /// `.xlsx` or `.ods`.
    Zip,
    /// `.xls`, or an `.xlsx` with a password.
    Compound,
}

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn read(bytes: &[u8], packing: Packing) -> Result<Vec<Worksheet>, Error> {
    // `calamine` panics on some damaged files, which for the user is an error like any other.
    let worksheets = panic::catch_unwind(|| open(Cursor::new(bytes), packing));
    worksheets.unwrap_or_else(|_| Err(broken("a record makes no sense")))
}

fn open(input: Bytes, packing: Packing) -> Result<Vec<Worksheet>, Error> {
    if let Packing::Compound = packing {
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

fn locked() -> Error {
    Error::file("the workbook is protected by a password; save a copy without one")
}

fn broken(cause: impl std::fmt::Display) -> Error {
    let cause = escaped(&cause.to_string()).into_owned();
    Error::file(format!(
        "it is cut off, damaged or not a workbook ({cause}); save it again, as .xlsx or CSV"
    ))
}

fn within_limit(unpacked: u128) -> Result<(), Error> {
    if unpacked > MAX_BYTES.into() { Err(too_large("unpacked, the workbook")) } else { Ok(()) }
}

fn check_unpacked_size(zip: &mut zip::ZipArchive<Bytes>) -> Result<(), Error> {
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
