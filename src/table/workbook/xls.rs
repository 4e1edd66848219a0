//! `.xls`, from Excel 5 on: the records that all worksheets share. Names are those of [MS-XLS].

mod records;
mod sheet;

use std::io::{Cursor, Read};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::Worksheet;
use super::held::SharedStrings;
use super::styles::Styles;
use crate::table::workbook::faults::{broken, damaged, locked, unreadable};
use crate::{Error, msg};
use records::{BOF, BiffRecord, BiffRecords, Fields, StringFormat};
use sheet::XlsWorksheet;

const BOUND_SHEET: u16 = 0x0085;
const CODE_PAGE: u16 = 0x0042;
const DATE_1904: u16 = 0x0022;
const FILE_PASS: u16 = 0x002F;
const FORMAT: u16 = 0x041E;
const RECALC_ID: u16 = 0x01C1;
const SST: u16 = 0x00FC;
const XF: u16 = 0x00E0;

/// The version that BOF gives from Excel 97 on.
const BIFF8: u16 = 0x0600;

#[derive(Default)]
struct Globals {
    spelling: StringFormat,
    /// The user's, for a workbook that names no code page.
    encoding: Option<&'static Encoding>,
    strings: SharedStrings,
    styles: Styles,
    /// Whether the workbook names the program that last calculated it.
    names_calculator: bool,
}

struct Workbook {
    stream: Vec<u8>,
    globals: Globals,
}

/// A sheet as the workbook lists it.
struct Listed {
    name: String,
    hidden: bool,
    is_worksheet: bool,
    /// Where its records start in the stream.
    start: usize,
}

pub fn read<'a>(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> Result<Vec<Worksheet<'a>>, Error> {
    let stream = stream(bytes)?;
    let mut globals = Globals { encoding, ..Globals::default() };
    let mut listed = Vec::new();
    let mut records = BiffRecords::new(&stream, 0)?;
    while let Some(record) = records.next()? {
        match record.kind {
            BOUND_SHEET => listed.push(Listed::read(record.fields(), globals.spelling)?),
            _ => globals.take(&record)?,
        }
    }

    let mut starts = Vec::from_iter(listed.iter().map(|sheet| sheet.start));
    starts.sort_unstable();
    if starts.first().is_some_and(|&first| first < records.position())
        || starts.windows(2).any(|pair| pair[0] == pair[1])
    {
        return Err(damaged(msg!("damage-sheet")));
    }
    let workbook = Arc::new(Workbook { stream, globals });
    let worksheet = |Listed { name, hidden, start, .. }| {
        let next = starts.get(starts.partition_point(|&other| other <= start));
        let end = next.map_or(usize::MAX, |&next| next).min(workbook.stream.len());
        Ok(Worksheet::new(name, hidden, XlsWorksheet::new(workbook.clone(), start..end)?))
    };
    listed.into_iter().filter(|sheet| sheet.is_worksheet).map(worksheet).collect()
}

/// The workbook's records, from among the streams of a compound file.
fn stream(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(broken)?;
    let Some(name) = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)) else {
        return Err(if file.exists("EncryptedPackage") {
            locked()
        } else if file.exists("WordDocument") {
            unreadable("word")
        } else {
            damaged(msg!("damage-no-sheets"))
        });
    };
    let mut source = file.open_stream(name).map_err(broken)?;
    if source.len() > bytes.len() as u64 {
        return Err(damaged(msg!("damage-records")));
    }
    let mut stream = Vec::with_capacity(source.len() as usize);
    source.read_to_end(&mut stream).map_err(broken)?;
    Ok(stream)
}

impl Listed {
    fn read(mut fields: Fields, spelling: StringFormat) -> Result<Listed, Error> {
        let start = fields.u32()? as usize;
        let [state, kind, length] = fields.bytes()?;
        let name = fields.characters(length.into(), spelling)?;
        // The other kinds are macros, charts and modules.
        let is_worksheet = !matches!(kind, 1 | 2 | 6);
        Ok(Listed { name, hidden: state & 3 != 0, is_worksheet, start })
    }
}

impl Globals {
    fn take(&mut self, record: &BiffRecord) -> Result<(), Error> {
        let mut fields = record.fields();
        match (record.kind, self.spelling) {
            (FILE_PASS, _) => return Err(locked()),
            (BOF, _) if fields.u16()? != BIFF8 => {
                self.spelling = StringFormat::Bytes(self.encoding)
            }
            (CODE_PAGE, StringFormat::Bytes(_)) => {
                self.spelling = StringFormat::Bytes(code_page(fields.u16()?).or(self.encoding));
            }
            (DATE_1904, _) if fields.u16()? == 1 => self.styles.counts_from_1904 = true,
            (RECALC_ID, _) => self.names_calculator = true,
            (FORMAT, spelling) => {
                let format = fields.u16()?;
                let length = match spelling {
                    StringFormat::Unicode => fields.u16()?,
                    StringFormat::Bytes(_) => fields.u8()?.into(),
                };
                self.styles.add_format(format.into(), &fields.characters(length, spelling)?)?;
            }
            (XF, _) => {
                let _font = fields.u16()?;
                self.styles.add_style(fields.u16()?.into())?;
            }
            (SST, _) => {
                let _uses = fields.u32()?;
                for _ in 0..fields.u32()? {
                    // Some writers give too high a count. If a string is really lost, the cell that
                    // needs it gives an error.
                    if fields.is_at_end() {
                        break;
                    }
                    self.strings.push(&fields.string(StringFormat::Unicode)?)?;
                }
                // If damage has replaced strings with zeros, they read as many empty strings, and bytes are left over.
                if !fields.is_at_end() {
                    return Err(damaged(msg!("damage-texts")));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn code_page(number: u16) -> Option<&'static Encoding> {
    Some(match number {
        866 => encoding_rs::IBM866,
        932 => encoding_rs::SHIFT_JIS,
        936 => encoding_rs::GBK,
        950 => encoding_rs::BIG5,
        10_000 | 32_768 => encoding_rs::MACINTOSH,
        32_769 => encoding_rs::WINDOWS_1252,
        _ => Encoding::for_label(format!("windows-{number}").as_bytes())?,
    })
}
