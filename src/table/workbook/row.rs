//! The cells of one row, as each format hands them over.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};

use super::broken;
use super::held::Held;
use crate::Error;

/// Columns A to ZZZ, as many as any spreadsheet has.
const MOST_FIELDS: u32 = 18_278;

/// Takes the rows, counted from 0, that all have these cells. Only `.ods` gives several at once.
pub type VisitRows<'a> = &'a mut dyn FnMut(Range<u32>, &[Run]) -> Result<ControlFlow<()>, Error>;

/// A cell that is not blank, or equal ones side by side.
pub struct Run<'a> {
    pub fields: Range<u32>,
    pub text: Cow<'a, str>,
}

/// The text at `field`, among runs that are in order.
pub fn text_at<'a>(runs: &'a [Run], field: usize) -> &'a str {
    let next = runs.get(runs.partition_point(|run| run.fields.end as usize <= field));
    next.filter(|run| run.fields.start as usize <= field).map_or("", |run| &run.text)
}

/// A row in the making.
#[derive(Default)]
pub struct Runs<'a> {
    runs: Vec<Run<'a>>,
    held: Held,
}

impl<'a> Runs<'a> {
    pub fn push(&mut self, fields: Range<u32>, text: Cow<'a, str>) -> Result<(), Error> {
        if text.trim_start().is_empty() {
            return Ok(());
        }
        if fields.start >= MOST_FIELDS {
            return Err(broken("a cell lies past the last column"));
        }
        let owned = if let Cow::Owned(text) = &text { text.len() } else { 0 };
        self.held.add(size_of::<Run>() + owned)?;
        self.runs.push(Run { fields: fields.start..fields.end.min(MOST_FIELDS), text });
        Ok(())
    }

    /// Hands over the row unless it is blank, and starts the next.
    pub fn finish(&mut self, rows: Range<u32>, visit: VisitRows) -> Result<ControlFlow<()>, Error> {
        if self.runs.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        self.runs.sort_by_key(|run| run.fields.start);
        if self.runs.windows(2).any(|pair| pair[0].fields.end > pair[1].fields.start) {
            return Err(broken("two cells lie in one place"));
        }
        let flow = visit(rows, &self.runs);
        self.runs.clear();
        self.held = Held::default();
        flow
    }
}
