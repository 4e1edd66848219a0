//! A label as someone typed it into a file of corrections.

use super::BLANK;
use crate::Error;
use crate::audit::misreading::spelling::narrow;
use crate::audit::when::{DateOrder, Kind, Moment};
use crate::table::{self, Shape, Wanted, cleaned, folded, has_digit, is_digits, within_limit};

/// Words that people write under `correct` when they read that heading as the question "is it correct?".
const ANSWERS: &str = "y yes n no t true f false x ok okay correct right wrong same keep fine good bad \
    accept accepted confirm confirmed reject delete remove unknown unsure maybe none blank \
    ja nein oui non si sí 是 否 对 错 正确 错误 确认";

pub struct Typed {
    /// As it would be read from the records. It is empty for `(blank)`.
    pub text: String,
    /// The part of it that `extract` takes, in case it is spelled as the table's cells are.
    pub part: Option<String>,
    /// Whether it was marked as text, as in `'86`.
    pub is_marked: bool,
}

impl Typed {
    pub fn new(cell: &str, wanted: &Wanted) -> Typed {
        let whole = cleaned(cell);
        let padded = |text: &str| {
            let width = if is_digits(text) { wanted.width } else { 0 };
            format!("{text:0>width$}")
        };
        Typed {
            text: if folded(&whole) == BLANK { String::new() } else { padded(&whole) },
            part: wanted.parts(&whole).next().map(padded),
            is_marked: cell.trim().starts_with(['\'', '=']) && *whole != *cell.trim(),
        }
    }

    /// The same for the label that is to replace `was`.
    pub fn correct(cell: &str, was: &str, wanted: &Wanted) -> Result<Typed, Error> {
        // A Chinese keyboard types `９８` for 98, which would enter the copy as a new label.
        let narrowed = narrow(cell);
        let typed = Typed::new(
            if was.is_ascii() && narrowed.is_ascii() { &narrowed } else { cell },
            wanted,
        );
        within_limit(&typed.text)?;
        Ok(typed)
    }

    /// Whether, in place of `was`, it is a remark such as `yes` or `98?`, or what a spreadsheet made of a label.
    pub fn is_remark(&self, was: &str) -> bool {
        let text = &*self.text;
        if self.is_marked || text == was || text.is_empty() {
            return false;
        }
        let is_new = |mark: char| text.contains(mark) && !was.contains(mark);
        (has_digit(was) && !has_digit(text))
            || ANSWERS.split(' ').any(|answer| answer == folded(text).trim_end_matches(['.', '!']))
            || !text.contains(char::is_alphanumeric)
            || text.contains(['?', '\n', '\r'])
            || [' ', '/', ',', ';', '&', '+'].into_iter().any(is_new)
            || [table::is_error, table::is_formula].iter().any(|is| is(text))
            || (table::is_rewritten_number(text) && !table::is_rewritten_number(was))
            || is_date_for(text, was)
    }
}

/// Whether `text` is a date, and has grown a year or a month's name: a spreadsheet saves `5/13` as `13-May`.
fn is_date_for(text: &str, was: &str) -> bool {
    let is_date =
        |order| Moment::parse(text, order).is_some_and(|it| it.kind <= Kind::DateWithoutYear);
    let has_marks = |text: &str| text.contains(['/', '-', '.']);
    has_marks(was)
        && has_marks(text)
        && Shape::of(text) != Shape::of(was)
        && DateOrder::ALL.into_iter().any(is_date)
}
