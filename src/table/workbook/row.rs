//! The cells of one row, as each format hands them over.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};

use super::held::Held;
use crate::number_format::plain;
use crate::table::Value;
use crate::table::cell::{is_error, is_missing};
use crate::table::workbook::faults::damaged;
use crate::{Error, msg};

/// Columns A to ZZZ, as many as any spreadsheet has.
const MOST_FIELDS: u32 = 18_278;

/// A formula that has no result. Its text is left out, since shared formulas and `.xls` store none.
pub const UNCALCULATED: &str = "=…";

pub type VisitRows<'a> = &'a mut dyn FnMut(&Rows) -> Result<ControlFlow<()>, Error>;

/// Rows that all have the same cells. Only `.ods` gives several at once.
pub struct Rows<'a> {
    /// Counted from 0.
    pub numbers: Range<u32>,
    pub runs: &'a [EqualCells<'a>],
    pub are_hidden: bool,
}

/// A cell's value, and the text that it gives as a label, alike in every format.
#[derive(Clone, Default)]
pub struct Content<'a> {
    pub text: Cow<'a, str>,
    pub value: Value,
}

impl<'a, T: Into<Cow<'a, str>>> From<T> for Content<'a> {
    fn from(text: T) -> Content<'a> {
        Content { text: text.into(), value: Value::Text }
    }
}

impl Content<'_> {
    pub fn plain(number: f64) -> Content<'static> {
        Content { text: plain(number).into(), value: Value::Plain }
    }

    pub fn boolean(value: bool) -> Content<'static> {
        Content { text: if value { "TRUE" } else { "FALSE" }.into(), value: Value::Boolean(value) }
    }

    /// An error in an unknown language, such as `Fehler:502`, is marked as a formula.
    pub fn error(text: &str) -> Content<'static> {
        match is_error(text) || (text.starts_with('#') && is_missing(text)) {
            true => Content { text: text.to_owned().into(), value: Value::Error },
            false => format!("={text}").into(),
        }
    }

    /// A date, as XML spells it, for which Excel has no count of days.
    pub fn early_date(text: &str) -> Content<'static> {
        text.trim_end_matches("T00:00:00").replace('T', " ").into()
    }
}

/// A cell that is not blank, or equal ones side by side.
pub struct EqualCells<'a> {
    pub fields: Range<u32>,
    pub content: Content<'a>,
}

impl Rows<'_> {
    pub fn at(&self, field: usize) -> Option<&Content<'_>> {
        let next = self.runs.get(self.runs.partition_point(|run| run.fields.end as usize <= field));
        next.filter(|run| run.fields.start as usize <= field).map(|run| &run.content)
    }
}

/// A row that is being built.
#[derive(Default)]
pub struct Runs<'a> {
    runs: Vec<EqualCells<'a>>,
    held: Held,
    pub is_hidden: bool,
}

impl<'a> Runs<'a> {
    pub fn push(&mut self, fields: Range<u32>, content: Content<'a>) -> Result<(), Error> {
        if content.text.trim_start().is_empty() {
            return Ok(());
        }
        if fields.start >= MOST_FIELDS {
            return Err(damaged(msg!("damage-column")));
        }
        let owned = if let Cow::Owned(text) = &content.text { text.len() } else { 0 };
        self.held.add(size_of::<EqualCells>() + owned)?;
        self.runs.push(EqualCells { fields: fields.start..fields.end.min(MOST_FIELDS), content });
        Ok(())
    }

    /// Hands over the row unless it is blank, and starts the next.
    pub fn finish(
        &mut self,
        numbers: Range<u32>,
        visit: VisitRows,
    ) -> Result<ControlFlow<()>, Error> {
        let are_hidden = std::mem::take(&mut self.is_hidden);
        if self.runs.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        // Of a cell that is stored twice, spreadsheets show the later.
        if !self.runs.is_sorted_by(|a, b| a.fields.end <= b.fields.start) {
            self.runs.reverse();
            self.runs.sort_by_key(|run| run.fields.start);
            self.runs.dedup_by(|next, kept| next.fields.start < kept.fields.end);
        }
        let flow = visit(&Rows { numbers, runs: &self.runs, are_hidden });
        self.runs.clear();
        self.held = Held::default();
        flow
    }
}
