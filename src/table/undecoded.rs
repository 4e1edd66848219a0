//! The error for bytes that are not valid in the file's encoding.

use encoding_rs::{Encoding, GBK, MACINTOSH, WINDOWS_1250, WINDOWS_1252};

use super::grid::Grid;
use crate::{Error, Message, msg};

/// What spreadsheets save as "CSV" on Western Windows, on Chinese Windows and on a Mac.
const COMMON: [&Encoding; 3] = [WINDOWS_1252, GBK, MACINTOSH];

/// How many words of a file are shown, and how many bytes of each.
const TELLING_WORDS: usize = 6;
const WORD_BYTES: usize = 24;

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
                Error::file(msg!("undecoded", line, name).and_all(readings(bytes, self.bytes)))
                    .and(msg!("undecoded-others"))
                    .concerning("encoding")
            }
            None => Error::file(msg!("undecoded-save", line, name)),
        }
    }
}

/// Some words of `file` by which a person can tell its encoding, parted by spaces.
/// Each holds a byte beyond ASCII that is not in `seen`, nor in the words before it.
pub fn telling_words(file: &[u8], seen: &[u8]) -> Vec<u8> {
    let mut is_new = [true; 256];
    is_new[..128].fill(false);
    seen.iter().for_each(|&byte| is_new[usize::from(byte)] = false);
    let mut words = Vec::new();
    // No encoding uses these bytes within a character.
    for word in file.split(|&byte| byte < b'0' || byte == b';') {
        if word.iter().any(|&byte| is_new[usize::from(byte)]) {
            word.iter().for_each(|&byte| is_new[usize::from(byte)] = false);
            let start = Encoding::ascii_valid_up_to(word).saturating_sub(WORD_BYTES / 2);
            words.push(&word[start..word.len().min(start + WORD_BYTES)]);
        }
    }
    // `Renée` is the same in several encodings. `£ukasz` shows that the commonest is wrong.
    words.sort_by_key(|word| has_only_letters(word, WINDOWS_1252));
    words.truncate(TELLING_WORDS);
    words.join(&b' ')
}

/// Whether `encoding` makes a letter of each byte beyond ASCII.
fn has_only_letters(bytes: &[u8], encoding: &'static Encoding) -> bool {
    let text = encoding.decode_without_bom_handling(bytes).0;
    text.chars().all(|c| c.is_ascii() || c.is_alphabetic())
}

/// A line, and some telling words of the rest of its file, as the common encodings would read them.
fn readings(line: &[u8], file: &[u8]) -> Vec<Message> {
    let line = &line[Encoding::ascii_valid_up_to(line).saturating_sub(20)..];
    let words = telling_words(file, line);
    let shown = [line, &words].concat();
    let is_central_european =
        has_only_letters(&shown, WINDOWS_1250) && !has_only_letters(&shown, WINDOWS_1252);
    let reading = |encoding: &'static Encoding| {
        let decoded = |bytes| encoding.decode_without_bom_handling(bytes).0;
        let start = String::from_iter(decoded(line).chars().take(50));
        if is_garbled(&start) {
            return None;
        }
        let text =
            if words.is_empty() { start } else { format!("{start} … {}", decoded(&words)) };
        Some(msg!("decoded-as", text, name = encoding.name().to_lowercase()))
    };
    let encodings = is_central_european.then_some(WINDOWS_1250).into_iter().chain(COMMON);
    encodings.filter_map(reading).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_line_can_show_the_encoding() {
        let bytes = b"bib,name\n1,Ren\xe9e\n2,Andr\xe9\n3,\xa3ukasz\n";
        let error = Undecoded { bytes, encoding: encoding_rs::UTF_8 }.error(1).to_string();
        assert!(error.lines().nth(1).is_some_and(|it| it.contains("1,Renée … Łukasz")), "{error}");
        assert_eq!(telling_words(bytes, &[]), b"\xa3ukasz Ren\xe9e");
    }
}
