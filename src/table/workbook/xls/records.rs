//! The records of an `.xls`, and the numbers and strings within one.
//!
//! The format has no checksum, so damage shows only where the records stop making sense.

use encoding_rs::{Encoding, UTF_8};

use crate::table::workbook::faults::damaged;
use crate::{Error, msg};

pub const BOF: u16 = 0x0809;
const EOF: u16 = 0x000A;
pub const CONTINUE: u16 = 0x003C;
/// No record has a higher number.
const LAST_KIND: u16 = 0x10FF;

/// How strings are stored: in Unicode from Excel 97 on, and before that in a code page.
#[derive(Clone, Copy, Default)]
pub enum StringFormat {
    #[default]
    Unicode,
    /// Where none is known, it is taken for UTF-8, as text is.
    Bytes(Option<&'static Encoding>),
}

pub struct BiffRecord<'a> {
    pub kind: u16,
    body: &'a [u8],
    /// The rest of the stream.
    after: &'a [u8],
}

fn broken_off() -> Error {
    damaged(msg!("damage-records"))
}

impl<'a> BiffRecord<'a> {
    pub fn at(stream: &'a [u8], position: usize) -> Result<BiffRecord<'a>, Error> {
        let record = || {
            let (&[a, b, c, d], rest) = stream.get(position..)?.split_first_chunk()?;
            let kind = u16::from_le_bytes([a, b]);
            let (body, after) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
            // Some writers leave a record of type 0, but a run of zeros is damage.
            let is_wiped = kind == 0 && after.starts_with(&[0; 4]);
            (kind <= LAST_KIND && !is_wiped).then_some(BiffRecord { kind, body, after })
        };
        record().ok_or_else(broken_off)
    }

    pub fn following(&self) -> Result<BiffRecord<'a>, Error> {
        BiffRecord::at(self.after, 0)
    }

    pub fn len(&self) -> usize {
        self.body.len()
    }

    pub fn fields(&self) -> Fields<'a> {
        Fields { body: self.body, after: self.after }
    }
}

/// The records from a BOF to its EOF, less those of any chart, which has a BOF and an EOF of its own.
pub struct BiffRecords<'a> {
    stream: &'a [u8],
    position: usize,
    depth: usize,
    /// Where the last record that was given starts.
    pub start: usize,
}

impl<'a> BiffRecords<'a> {
    pub fn new(stream: &'a [u8], position: usize) -> Result<BiffRecords<'a>, Error> {
        if BiffRecord::at(stream, position)?.kind != BOF {
            return Err(broken_off());
        }
        Ok(BiffRecords { stream, position, depth: 0, start: position })
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn next(&mut self) -> Result<Option<BiffRecord<'a>>, Error> {
        loop {
            let record = BiffRecord::at(self.stream, self.position)?;
            self.start = self.position;
            self.position = self.stream.len() - record.after.len();
            match record.kind {
                BOF => self.depth += 1,
                EOF if !record.body.is_empty() => return Err(broken_off()),
                EOF if self.depth <= 1 => return Ok(None),
                EOF => self.depth -= 1,
                _ => {}
            }
            if self.depth == 1 {
                return Ok(Some(record));
            }
        }
    }
}

/// What is left of a record, with the Continue records that carry on a long one.
pub struct Fields<'a> {
    body: &'a [u8],
    after: &'a [u8],
}

impl Fields<'_> {
    /// Moves on to the Continue record that follows, if one does.
    fn carry_on(&mut self) -> Result<(), Error> {
        let next = BiffRecord::at(self.after, 0)?;
        if next.kind != CONTINUE {
            return Err(broken_off());
        }
        *self = next.fields();
        Ok(())
    }

    pub fn is_at_end(&mut self) -> bool {
        while self.body.is_empty() {
            if self.carry_on().is_err() {
                return true;
            }
        }
        false
    }

    pub fn u8(&mut self) -> Result<u8, Error> {
        while self.body.is_empty() {
            self.carry_on()?;
        }
        self.body.split_off_first().copied().ok_or_else(broken_off)
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.u8()?;
        }
        Ok(bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Error> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Error> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A string that starts with its length.
    pub fn string(&mut self, spelling: StringFormat) -> Result<String, Error> {
        let length = self.u16()?;
        self.characters(length, spelling)
    }

    pub fn characters(&mut self, length: u16, spelling: StringFormat) -> Result<String, Error> {
        match spelling {
            // Some writers leave out the flags of an empty string.
            _ if length == 0 && self.is_at_end() => Ok(String::new()),
            StringFormat::Unicode => self.unicode(length.into()),
            StringFormat::Bytes(encoding) => {
                let bytes = (0..length).map(|_| self.u8()).collect::<Result<Vec<_>, _>>()?;
                Ok(encoding.unwrap_or(UTF_8).decode_without_bom_handling(&bytes).0.into_owned())
            }
        }
    }

    /// An XLUnicodeRichExtendedString, from its flags on. The simpler kinds fit the same layout.
    fn unicode(&mut self, length: usize) -> Result<String, Error> {
        const WIDE: u8 = 1;
        const PHONETIC: u8 = 4;
        const RICH: u8 = 8;
        let mut flags = self.u8()?;
        let font_bytes = if flags & RICH != 0 { 4 * u64::from(self.u16()?) } else { 0 };
        let phonetic_bytes = if flags & PHONETIC != 0 { u64::from(self.u32()?) } else { 0 };
        let mut units = Vec::with_capacity(length);
        while units.len() < length {
            // Characters that run on into another record start there with flags of their own.
            if self.body.is_empty() {
                flags = self.u8()?;
                continue;
            }
            units.push(if flags & WIDE != 0 { self.u16()? } else { self.u8()?.into() });
        }
        for _ in 0..font_bytes + phonetic_bytes {
            self.u8()?;
        }
        Ok(String::from_utf16_lossy(&units))
    }
}
