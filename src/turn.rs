//! The glyph table and the position mapping.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::{Error, Message, msg};

const PRESETS: [(&str, &str); 4] = [
    ("seven-segment", "0,1,2,5,8,6=9,-"),
    ("print", "0,1,8,6=9,H,I,N,O,S,X,Z,M=W,l,o,s,x,z,b=q,d=p,n=u,-,/"),
    ("serif", "0,8,6=9,H,I,N,O,S,X,Z,M=W,o,s,x,z,b=q,d=p,n=u,-,/"),
    ("none", ""),
];

/// What half a turn does to a label: the characters reverse, and a glyph table
/// says what each becomes.
///
/// A table is parsed from items joined by commas. An item is a preset
/// (`seven-segment`, `print`, `serif`, or `none` where nothing turns), one character that stays itself, or a
/// swap `a=b`. It is displayed as it was spelled.
///
/// ```
/// let turn: halfturn::Turn = "seven-segment,E=3".parse()?;
/// assert_eq!(turn.label("E01").as_deref(), Some("103"));
/// assert_eq!(turn.label("47"), None);
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone)]
pub struct Turn {
    name: String,
    table: BTreeMap<char, char>,
    /// The start of `table` again, for the loops that run once a character.
    ascii: [Option<char>; 128],
}

impl Turn {
    /// Displays, and the puzzle's cards: 0, 1, 2, 5, 8 and `-` stay, 6 and 9 swap.
    pub fn seven_segment() -> Turn {
        Turn::preset("seven-segment")
    }

    /// Printed, stamped or written labels: 2 and 5 do not turn, but many letters do.
    pub fn print() -> Turn {
        Turn::preset("print")
    }

    /// [`print`](Turn::print) without `1` and `l`, for faces whose 1 has a foot or flag.
    pub fn serif() -> Turn {
        Turn::preset("serif")
    }

    fn preset(name: &str) -> Turn {
        name.parse().expect("the presets agree with each other")
    }

    /// What one glyph becomes, if it can be turned.
    #[inline]
    pub fn glyph(&self, glyph: char) -> Option<char> {
        match self.ascii.get(glyph as usize) {
            Some(&turned) => turned,
            None => self.table.get(&glyph).copied(),
        }
    }

    /// What a label reads as when turned, if each of its glyphs can be.
    pub fn label(&self, label: &str) -> Option<String> {
        label.chars().rev().map(|c| self.glyph(c)).collect()
    }

    /// The line with which every report for people names its table.
    #[doc(hidden)]
    pub fn describe(&self) -> Message {
        msg!("glyph-table", name = Message::whole(&self.name))
    }

    /// Whether the labels are never upside down.
    #[cfg(feature = "jobs")]
    pub(crate) fn is_none(&self) -> bool {
        self.table.is_empty()
    }

    /// The turn of glyphs that are known to be readable.
    pub(crate) fn of(&self, glyphs: &[char]) -> impl Iterator<Item = char> {
        glyphs.iter().rev().filter_map(|&c| self.glyph(c))
    }

    /// The glyphs from `first` to `last` that can be turned, each with what it becomes.
    pub(crate) fn between(&self, first: char, last: char) -> impl Iterator<Item = (char, char)> {
        self.table.range(first..=last).map(|(&a, &b)| (a, b))
    }

    fn add(&mut self, item: &str) -> Result<(), Error> {
        if let Some((_, items)) = PRESETS.iter().find(|p| p.0.eq_ignore_ascii_case(item)) {
            return items.split_terminator(',').try_for_each(|item| self.add(item));
        }
        match item.chars().collect::<Vec<char>>()[..] {
            [a] => self.assign(a, a),
            [a, '=' | '＝', b] | [a, ' ', '=' | '＝', ' ', b] => {
                self.assign(a, b).and_then(|()| self.assign(b, a))
            }
            _ => Err(Error::new(msg!(
                "no-glyph-item",
                item,
                presets = PRESETS.map(|p| p.0).join(", ")
            ))),
        }
    }

    fn assign(&mut self, glyph: char, turned: char) -> Result<(), Error> {
        if let Some(other) = self.table.insert(glyph, turned).filter(|&o| o != turned) {
            return Err(Error::new(msg!("two-readings", table = &self.name, glyph, other, turned)));
        }
        if let Some(slot) = self.ascii.get_mut(glyph as usize) {
            *slot = Some(turned);
        }
        Ok(())
    }
}

/// `seven-segment,print`: the puzzle's table on digits, and all that any preset finds.
impl Default for Turn {
    fn default() -> Turn {
        Turn::preset("seven-segment,print")
    }
}

impl FromStr for Turn {
    type Err = Error;

    fn from_str(items: &str) -> Result<Turn, Error> {
        let mut turn = Turn { name: items.to_owned(), table: BTreeMap::new(), ascii: [None; 128] };
        // A Chinese keyboard types a wide comma and a wide equals sign.
        for item in items.split([',', '，', '、']) {
            // A space alone is a glyph; beside an item it is only spacing.
            turn.add(if item == " " { item } else { item.trim() })?;
        }
        Ok(turn)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Turn").field(&self.name).finish()
    }
}

/// Turns are equal if their tables are, however they were spelled.
impl PartialEq for Turn {
    fn eq(&self, other: &Turn) -> bool {
        self.table == other.table
    }
}

impl Eq for Turn {}
