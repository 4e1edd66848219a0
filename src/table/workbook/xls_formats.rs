//! The number formats of an `.xls`, which hold its leading zeros and which
//! `calamine` does not give. Records are as Microsoft's [MS-XLS] names them.

use std::io::{self, Cursor, Read};

use hashbrown::HashMap;

const BOF: u16 = 0x0809;
const EOF: u16 = 0x000A;
const BOUND_SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041E;
const XF: u16 = 0x00E0;
const NUMBER: u16 = 0x0203;
const RK: u16 = 0x027E;
const MUL_RK: u16 = 0x00BD;
const FORMULA: u16 = 0x0006;

/// The version that BOF gives from Excel 97 on.
const BIFF8: u16 = 0x0600;

#[derive(Default)]
pub struct Formats {
    /// The formats that the file spells out. No built-in one adds zeros.
    codes: HashMap<u16, String>,
    /// The format of each style.
    styles: Vec<u16>,
    /// The format of each numeric cell that has one of `codes`, by sheet, row and column.
    cells: HashMap<(usize, u32, u32), u16>,
    /// Where each sheet starts in the stream.
    starts: Vec<usize>,
    version: Option<u16>,
}

pub fn read(input: Cursor<&[u8]>) -> io::Result<Formats> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(input)?, Vec::new());
    let name = if file.exists("Workbook") { "Workbook" } else { "Book" };
    file.open_stream(name)?.read_to_end(&mut stream)?;
    let mut formats = Formats::default();
    let damaged = || io::Error::other("a sheet breaks off");
    formats.walk(&stream, 0, 0).ok_or_else(damaged)?;
    for (sheet, start) in formats.starts.clone().into_iter().enumerate() {
        formats.walk(&stream, start, sheet).ok_or_else(damaged)?;
    }
    Ok(formats)
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

impl Formats {
    pub fn get(&self, sheet: usize, (row, column): (u32, u32)) -> Option<&str> {
        self.codes.get(self.cells.get(&(sheet, row, column))?).map(String::as_str)
    }

    /// Takes in the records from a BOF to its EOF. `None` if they break off or
    /// run into zeros, where `calamine` would give the cells so far as if they were all.
    fn walk(&mut self, stream: &[u8], mut at: usize, sheet: usize) -> Option<()> {
        // A chart within a sheet has a BOF and an EOF of its own.
        let mut depth = 0u32;
        loop {
            let kind = word(stream, at).filter(|&kind| kind != 0)?;
            let body = stream.get(at + 4..)?.get(..word(stream, at + 2)?.into())?;
            at += 4 + body.len();
            match kind {
                BOF => depth += 1,
                EOF if depth <= 1 => return Some(()),
                EOF => depth -= 1,
                _ => {}
            }
            if depth == 1 {
                self.record(sheet, kind, body);
            }
        }
    }

    /// Takes in one record; `None` if it tells nothing.
    fn record(&mut self, sheet: usize, kind: u16, body: &[u8]) -> Option<()> {
        match kind {
            BOF => self.version = self.version.or(word(body, 0)),
            BOUND_SHEET => self.starts.push(u32::from_le_bytes(*body.first_chunk()?) as usize),
            XF => self.styles.push(word(body, 2)?),
            FORMAT => {
                let latin =
                    |bytes: &[u8]| String::from_iter(bytes.iter().map(|&byte| char::from(byte)));
                let code = match self.version {
                    Some(BIFF8) if body.get(4)? & 1 == 1 => {
                        encoding_rs::UTF_16LE.decode(body.get(5..)?).0.into_owned()
                    }
                    Some(BIFF8) => latin(body.get(5..)?),
                    _ => latin(body.get(3..)?),
                };
                self.codes.insert(word(body, 0)?, code);
            }
            NUMBER | RK | FORMULA | MUL_RK => {
                let (row, first) = (word(body, 0)?, word(body, 2)?);
                // A MulRk holds a style and a value, six bytes, for each of several columns.
                for i in 0..if kind == MUL_RK { body.len().saturating_sub(6) / 6 } else { 1 } {
                    let format = *self.styles.get(usize::from(word(body, 4 + 6 * i)?))?;
                    if self.codes.contains_key(&format) {
                        self.cells.insert((sheet, row.into(), u32::from(first) + i as u32), format);
                    }
                }
            }
            _ => return None,
        }
        Some(())
    }
}
