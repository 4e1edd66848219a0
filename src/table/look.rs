//! Whether a cell looks like the labels of its table.

use super::cell::{cleaned, is_error, is_formula};

/// The kinds of character that a text holds, one bit each.
#[derive(Clone, Copy, PartialEq)]
struct Look(u8);

impl Look {
    const DIGIT: u8 = 1;
    const LETTER: u8 = 2;
    const SPACE: u8 = 4;
    const OTHER: u8 = 8;
    const COUNT: usize = 16;

    fn of(text: &str) -> Look {
        let kind = |byte: u8| match byte {
            b'0'..=b'9' => Look::DIGIT,
            b'A'..=b'Z' | b'a'..=b'z' | 0x80.. => Look::LETTER,
            b' ' => Look::SPACE,
            _ => Look::OTHER,
        };
        Look(text.bytes().fold(0, |look, byte| look | kind(byte)))
    }
}

/// A set of looks, one bit each.
#[derive(Clone, Copy, Default)]
pub struct Looks(u16);

impl Looks {
    /// Digits, with or without letters: a label in any table.
    pub const USUAL: Looks = Looks(1 << Look::DIGIT | 1 << (Look::DIGIT | Look::LETTER));

    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Looks {
        // An error or a formula may stand for any label.
        let look =
            |cell: &str| Look::of(if is_error(cell) || is_formula(cell) { "0" } else { cell });
        cells
            .into_iter()
            .map(cleaned)
            .filter(|cell| !cell.is_empty())
            .map(|cell| look(&cell))
            .collect()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Looks) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Look> for Looks {
    fn from_iter<I: IntoIterator<Item = Look>>(looks: I) -> Looks {
        Looks(looks.into_iter().fold(0, |all, Look(look)| all | 1 << look))
    }
}

/// A set of lengths in bytes, one bit each. All from 31 up are alike.
#[derive(Clone, Copy, Default)]
pub struct Lengths(u32);

impl Lengths {
    pub const ANY: Lengths = Lengths(u32::MAX);

    pub fn of(text: &str) -> Lengths {
        Lengths(1 << text.len().min(31))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Lengths) -> bool {
        self.0 & other.0 != 0
    }
}

/// What the labels read so far are like.
#[derive(Default)]
pub struct Seen {
    /// How many labels have each look.
    counts: [usize; Look::COUNT],
    pub lengths: Lengths,
}

impl Seen {
    pub fn add(&mut self, label: &str) {
        self.counts[usize::from(Look::of(label).0)] += 1;
        self.lengths.0 |= Lengths::of(label).0;
    }

    pub fn looks(&self) -> Looks {
        // One stray word among the labels must not make every note look like one.
        let all: usize = self.counts.iter().sum();
        let is_label_like = |&Look(look): &Look| {
            let count = self.counts[usize::from(look)];
            count > 0 && (look & (Look::DIGIT | Look::SPACE) == Look::DIGIT || 2 * count > all)
        };
        (0..Look::COUNT as u8).map(Look).filter(is_label_like).collect()
    }
}
