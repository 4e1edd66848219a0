//! The error for bytes that are not valid in the file's encoding.

use encoding_rs::{Encoding, GBK, MACINTOSH, WINDOWS_1252};

use super::grid::Grid;
use crate::{Error, Message, msg};

/// What spreadsheets save as "CSV" on Western Windows, on Chinese Windows and on a Mac.
const COMMON: [&Encoding; 3] = [WINDOWS_1252, GBK, MACINTOSH];

/// A file that was not all valid in its encoding.
#[derive(Clone, Copy)]
pub struct Undecoded<'a> {
    pub bytes: &'a [u8],
    pub encoding: &'static Encoding,
}

/// Whether a cell has the replacement character, U+FFFD, which stands for such bytes.
pub fn is_garbled(text: &str) -> bool {
    !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER)
}

/// It is an error if one of these cells of a line is garbled.
pub fn refuse<'a>(
    grid: &dyn Grid,
    line: u32,
    cells: impl IntoIterator<Item = &'a str>,
) -> Result<(), Error> {
    cells.into_iter().any(is_garbled).then(|| grid.undecoded(line)).flatten().map_or(Ok(()), Err)
}

impl Undecoded<'_> {
    /// The error for a row that starts on `line`.
    pub fn error(self, line: u32) -> Error {
        let name = self.encoding.name();
        let lines = self.bytes.split(|&byte| byte == b'\n');
        let lines = lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
        let mut lines = lines.flat_map(|line| line.split(|&byte| byte == b'\r')).zip(1..);
        let is_at_fault = |&(bytes, number): &(&[u8], u32)| {
            number >= line && self.encoding.decode_without_bom_handling(bytes).1
        };
        match lines.find(is_at_fault).filter(|_| self.encoding.is_ascii_compatible()) {
            Some((bytes, line)) => {
                Error::file(msg!("undecoded", line, name).and_all(readings(bytes)))
                    .and(msg!("undecoded-others"))
                    .concerning("encoding")
            }
            None => Error::file(msg!("undecoded-save", line, name)),
        }
    }
}

/// `bytes` as the common encodings would read them.
fn readings(bytes: &[u8]) -> impl Iterator<Item = Message> {
    let first = Encoding::ascii_valid_up_to(bytes);
    let bytes = &bytes[first.saturating_sub(20)..];
    COMMON.into_iter().filter_map(move |encoding| {
        let text =
            String::from_iter(encoding.decode_without_bom_handling(bytes).0.chars().take(50));
        let name = encoding.name().to_lowercase();
        (!is_garbled(&text)).then(|| msg!("decoded-as", text, name))
    })
}
