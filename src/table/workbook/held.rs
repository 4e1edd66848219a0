//! What must stay in memory while a workbook is read, and the limit on it.

use crate::table::workbook::faults::damaged;
use crate::{Error, msg};

/// A count of the bytes that are in memory at once. It needs a limit, since a small file can unpack to any size.
#[derive(Default)]
pub struct Held(usize);

impl Held {
    /// A growing list may take twice this much, which still fits in a browser.
    const MOST: usize = 200 << 20;

    pub fn add(&mut self, bytes: usize) -> Result<(), Error> {
        self.0 = self.0.saturating_add(bytes);
        if self.0 <= Held::MOST {
            return Ok(());
        }
        Err(Error::limit(msg!("too-much-held")))
    }
}

/// The texts that the cells of an Excel workbook refer to by number, end to end.
#[derive(Default)]
pub struct SharedStrings {
    text: String,
    ends: Vec<u32>,
    held: Held,
}

impl SharedStrings {
    pub fn push(&mut self, text: &str) -> Result<(), Error> {
        self.held.add(text.len() + size_of::<u32>())?;
        self.text.push_str(text);
        self.ends.push(self.text.len() as u32);
        Ok(())
    }

    pub fn get(&self, index: usize) -> Result<&str, Error> {
        let end = *self.ends.get(index).ok_or_else(|| damaged(msg!("damage-text")))?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        Ok(&self.text[start as usize..end as usize])
    }
}
