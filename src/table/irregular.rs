//! Rows that are not laid out as their table is.
//!
//! Most are harmless: a footer, a note with a comma, a cell of several lines. Such a
//! row is doubtful only if, read another way, it holds something that looks like one of
//! the table's labels. What those look like is known once all are read, so until then
//! the row is kept as a question.

use super::cell::{has_digit, is_digits, is_missing, is_rewritten_number, is_year, unwrapped};
use super::doubts::{Cause, DoubtfulRows};
use super::grid::{Raw, Row};
use super::look::{Lengths, Looks, Seen};
use super::text::DELIMITERS;

struct Question {
    line: u32,
    cause: Cause,
    /// What would be a label if the row were read another way.
    hidden: Looks,
    /// How long some label must be for that to count.
    lengths: Lengths,
    /// The cell that was read, if its looking like a label shows that the row was read rightly.
    alibi: Looks,
}

#[derive(Default)]
pub struct Questions {
    asked: Vec<Question>,
    pub labels: Seen,
}

impl Questions {
    pub fn ask<'a>(&mut self, line: u32, cause: Cause, hidden: impl IntoIterator<Item = &'a str>) {
        self.ask_unless(line, cause, Looks::of(hidden), Looks::default());
    }

    /// For a cell that may as well be a title: it must be as long as some label, too, and no year.
    pub fn ask_strictly(&mut self, line: u32, cause: Cause, cell: &str) {
        let cell = unwrapped(cell);
        if !cell.is_empty() && !is_year(cell) {
            let hidden = Looks::of([cell]);
            let lengths = Lengths::of(cell);
            self.asked.push(Question { line, cause, hidden, lengths, alibi: Looks::default() });
        }
    }

    fn ask_unless(&mut self, line: u32, cause: Cause, hidden: Looks, alibi: Looks) {
        if !hidden.is_empty() {
            self.asked.push(Question { line, cause, hidden, lengths: Lengths::ANY, alibi });
        }
    }

    /// A row with cells past the `named` ones. A separator that was not quoted may have
    /// pushed the label of `field` to the right.
    pub fn too_wide(&mut self, line: u32, row: &dyn Row, field: usize, named: usize) {
        let last = field + row.width() - named;
        let own = row.get(field);
        let excess = || (named..row.width()).map(|field| row.get(field));
        // `21,5,988` may be a weight and a tag, but `2,102,4` is a plot, a tag and a weight.
        let splits_number = field > 0
            && is_digits(row.get(field - 1))
            && is_digits(own)
            && own.len() <= row.get(field + 1).len().max(2)
            && !(field..row.width()).any(|field| is_prose(row, field));
        let splits_prose = splits_prose_before(row, field, named);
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

    /// A row that has no cell too many. Where rows may be short, `wood, north,988` is such a one.
    pub fn pushed_aside(&mut self, line: u32, row: &dyn Row, field: usize) {
        let own = row.get(field);
        if field > 0 && !has_digit(own) && !is_missing(own.trim()) && !is_prose(row, field + 1) {
            let next = Looks::of([row.get(field + 1)]);
            self.ask_unless(line, Cause::PushedAside, next, Looks::of([own]));
        }
    }

    /// A row that lacks cells, or whose label's cell holds a separator: it may be split by that one.
    pub fn other_separator(&mut self, line: u32, row: &dyn Row, field: usize) {
        let own = unwrapped(row.get(field));
        if !is_rewritten_number(own) {
            self.ask(line, Cause::OtherSeparator, other_splits(own, None).flatten());
        }
        let raw = row.raw().unwrap_or(Raw { text: row.get(0), delimiter: None });
        // Only commas stand in cells so often that they may split a row by chance.
        let is_split_surely = row.width() > 1 && raw.delimiter != Some(',');
        if is_split_surely || is_rewritten_number(unwrapped(raw.text)) {
            return;
        }
        for cells in other_splits(raw.text, raw.delimiter) {
            // `101,a;2` is a short row, but `wood;988;3,5` has more cells the other way.
            let is_split_well = cells.clone().count() <= row.width();
            let alibi = Looks::of(is_split_well.then_some(own));
            self.ask_unless(line, Cause::OtherSeparator, Looks::of(cells.skip(field)), alibi);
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
        let labels = self.labels.looks();
        for Question { line, cause, hidden, lengths, alibi } in self.asked {
            let is_whole_row = matches!(cause, Cause::Dittos | Cause::OtherSeparator);
            let hides_label = hidden.meets(labels) || (is_whole_row && hidden.meets(Looks::USUAL));
            let is_as_long = lengths.meets(self.labels.lengths) || self.labels.lengths.is_empty();
            if hides_label && is_as_long && !alibi.meets(labels) {
                doubtful.add(line, cause, None);
            }
        }
    }
}

/// What follows a comma and a space is prose, unless all cells do.
fn is_prose(row: &dyn Row, field: usize) -> bool {
    row.get(field).starts_with(' ')
}

/// Whether, in a row with cells past the `named` ones, prose was split to the left of `field`.
pub fn splits_prose_before(row: &dyn Row, field: usize, named: usize) -> bool {
    (1..=field).any(|field| is_prose(row, field)) && !is_prose(row, field + row.width() - named)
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
