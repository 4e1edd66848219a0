//! The zip archive of an `.xlsx` or `.ods`.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hashbrown::HashMap;
use zip::ZipArchive;

use super::xml::Xml;
use crate::table::limits::{MAX_BYTES, too_large};
use crate::table::workbook::faults::{broken, damaged, locked};
use crate::{Error, msg};

pub struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's number, by its [`key`].
    parts: HashMap<String, usize>,
}

/// The names of parts are alike in any letter case, and some writers use Windows' slashes.
pub fn key(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}

pub fn too_large_unpacked() -> Error {
    too_large(msg!("size-unpacked"))
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Package<'a>, Error> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
        let mut parts = HashMap::new();
        // `zip` lets no part unpack to more than the size that it declares.
        let mut unpacked = 0u64;
        for index in 0..zip.len() {
            let part = zip.by_index_data(index).map_err(broken)?;
            if part.encrypted() {
                return Err(locked());
            }
            unpacked = unpacked.saturating_add(part.size());
            parts.insert(key(&String::from_utf8_lossy(part.name_raw())), index);
        }
        if unpacked > MAX_BYTES { Err(too_large_unpacked()) } else { Ok(Package { zip, parts }) }
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(&key(name))
    }

    /// Unpacks a part into UTF-8, as far as `read` goes. Its checksum is tested if that is to the end.
    pub fn bytes<T>(
        &self,
        name: &str,
        read: impl FnOnce(&mut dyn Read) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let index = self.parts.get(&key(name)).ok_or_else(|| damaged(msg!("damage-part", name)))?;
        let mut zip = self.zip.clone();
        // XML is in UTF-8, or in UTF-16 with a byte order mark.
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        read(&mut decoder.build(zip.by_index(*index).map_err(broken)?))
    }

    /// Tests a part's checksum, which takes a small share of the time that parsing it would.
    pub fn verify(&self, name: &str) -> Result<(), Error> {
        self.bytes(name, |part| io::copy(part, &mut io::sink()).map(drop).map_err(broken))
    }

    /// Whether `word` stands anywhere in a part. That too is far quicker than parsing it.
    pub fn mentions(&self, name: &str, word: &str) -> Result<bool, Error> {
        const PIECE: u64 = 64 << 10;
        self.bytes(name, |part| {
            let mut piece = Vec::new();
            while part.take(PIECE).read_to_end(&mut piece).map_err(broken)? > 0 {
                if String::from_utf8_lossy(&piece).contains(word) {
                    return Ok(true);
                }
                // The word may start in this piece and end in the next.
                piece.drain(..piece.len().saturating_sub(word.len()));
            }
            Ok(false)
        })
    }

    pub fn xml<T>(
        &self,
        name: &str,
        read: impl FnOnce(&mut Xml) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.bytes(name, |part| read(&mut Xml::new(part)))
    }
}
