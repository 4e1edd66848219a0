//! Rows that are not laid out as their table is.
//!
//! Most are harmless: a footer, a note with a comma, a cell of several lines. Such a
//! row is doubtful only if, read another way, it holds something that looks like one of
//! the table's labels. What those look like is known once all are read, so until then
//! the row is kept as a question.

use super::cell::{cleaned, is_digits, is_error, is_formula, is_rewritten_number, unwrapped};
use super::doubts::{Cause, DoubtfulRows};
use super::grid::{Raw, Row};
use super::text::DELIMITERS;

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
struct Looks(u16);

impl Looks {
    /// Digits, with or without letters: a label in any table.
    const USUAL: Looks = Looks(1 << Look::DIGIT | 1 << (Look::DIGIT | Look::LETTER));

    fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Looks {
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

    fn meets(self, other: Looks) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Look> for Looks {
    fn from_iter<I: IntoIterator<Item = Look>>(looks: I) -> Looks {
        Looks(looks.into_iter().fold(0, |all, Look(look)| all | 1 << look))
    }
}

struct Question {
    line: u32,
    cause: Cause,
    /// What would be a label if the row were read another way.
    hidden: Looks,
    /// The cell that was read, if its looking like a label shows that the row was read rightly.
    alibi: Looks,
}

#[derive(Default)]
pub struct Questions {
    asked: Vec<Question>,
    /// How many labels have each look.
    labels: [usize; Look::COUNT],
}

impl Questions {
    pub fn saw_label(&mut self, label: &str) {
        self.labels[usize::from(Look::of(label).0)] += 1;
    }

    pub fn ask<'a>(&mut self, line: u32, cause: Cause, hidden: impl IntoIterator<Item = &'a str>) {
        self.ask_unless(line, cause, Looks::of(hidden), Looks::default());
    }

    fn ask_unless(&mut self, line: u32, cause: Cause, hidden: Looks, alibi: Looks) {
        if hidden.0 != 0 {
            self.asked.push(Question { line, cause, hidden, alibi });
        }
    }

    /// A row with cells past the `named` ones. A separator that was not quoted may have
    /// pushed the label of `field` to the right.
    pub fn too_wide(&mut self, line: u32, row: &dyn Row, field: usize, named: usize) {
        let last = field + row.width() - named;
        let own = row.get(field);
        let excess = || (named..row.width()).map(|field| row.get(field));
        // `21,5` may be one number. What follows a comma and a space is prose, unless all cells do.
        let is_prose = |field: usize| row.get(field).starts_with(' ');
        let splits_number = field > 0
            && is_digits(row.get(field - 1))
            && is_digits(own)
            && !(field..row.width()).any(is_prose);
        let splits_prose = (1..=field).any(is_prose) && !is_prose(last);
        let alibi = Looks::of((!splits_number && !splits_prose).then_some(own));
        self.ask_unless(
            line,
            Cause::TooWide,
            Looks::of((field + 1..=last).map(|field| row.get(field))),
            alibi,
        );
        if field + 1 == named {
            self.ask(line, Cause::TooWide, excess());
        }
    }

    /// A row that lacks cells, or whose label's cell holds a separator: it may be split by that one.
    pub fn other_separator(&mut self, line: u32, row: &dyn Row, field: usize) {
        let own = unwrapped(row.get(field));
        if !is_rewritten_number(own) {
            self.ask(line, Cause::OtherSeparator, other_splits(own, None).flatten());
        }
        let raw = row.raw().unwrap_or(Raw { text: row.get(0), delimiter: None });
        if !is_rewritten_number(raw.text) {
            let splits = other_splits(raw.text, raw.delimiter);
            self.ask(line, Cause::OtherSeparator, splits.flat_map(|cells| cells.skip(field)));
        }
    }

    /// A row in which two ditto marks were taken for quotes: what lies between them is cells.
    pub fn dittos(&mut self, line: u32, row: &dyn Row) {
        let ends_cell =
            |c: char| matches!(c, '\r' | '\n') || DELIMITERS.map(char::from).contains(&c);
        let quoted =
            (0..row.width()).map(|field| row.get(field)).filter(|cell| cell.contains(ends_cell));
        self.ask(line, Cause::Dittos, quoted.flat_map(|cell| cell.split(ends_cell)));
    }

    pub fn settle(self, doubtful: &mut DoubtfulRows) {
        // One stray word among the labels must not make every note look like one.
        let all: usize = self.labels.iter().sum();
        let is_label_like = |&Look(look): &Look| {
            let count = self.labels[usize::from(look)];
            count > 0 && (look & (Look::DIGIT | Look::SPACE) == Look::DIGIT || 2 * count > all)
        };
        let labels = Looks::from_iter((0..Look::COUNT as u8).map(Look).filter(is_label_like));
        for Question { line, cause, hidden, alibi } in self.asked {
            let is_whole_row = matches!(cause, Cause::Dittos | Cause::OtherSeparator);
            let hides_label = hidden.meets(labels) || (is_whole_row && hidden.meets(Looks::USUAL));
            if hides_label && !alibi.meets(labels) {
                doubtful.add(line, cause, None);
            }
        }
    }
}

/// `text` split by each separator that it holds, but for its own and for the commas of a sentence.
pub fn other_splits(
    text: &str,
    own: Option<char>,
) -> impl Iterator<Item = std::str::Split<'_, char>> {
    let count = move |part: &str| text.matches(part).count();
    let is_prose = move |c: char| c == ',' && count(",") == count(", ") && count(" ") > count(", ");
    let others = DELIMITERS.into_iter().map(char::from).filter(move |&c| Some(c) != own);
    others.filter(move |&c| text.contains(c) && !is_prose(c)).map(move |c| text.split(c))
}
