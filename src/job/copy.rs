//! A user's table again, with columns added to it. `suspects` and `resolve` both write theirs so.

mod text;
mod xlsx;

pub use text::csv;
pub use xlsx::xlsx;

use crate::Error;
use crate::table::whole::Table;
use crate::table::{Line, Value, line_breaks};

/// The digits that a spreadsheet keeps of a number.
const MAX_DIGITS: usize = 15;

/// A cell's text, and its type in a workbook.
pub type Cell<'a> = (&'a str, &'a Value);

/// How much a row needs a look. A workbook shows it as a colour.
#[derive(Clone, Copy)]
pub enum Highlight {
    Strong,
    Weak,
}

/// One row of the copy.
pub struct Row<'a> {
    /// The cells of the user's own columns. A row that the job adds has none.
    pub own: &'a [Cell<'a>],
    pub added: &'a [Cell<'a>],
    pub highlight: Option<Highlight>,
}

pub type Write<'a> = &'a mut dyn FnMut(Row) -> Result<(), Error>;

/// All that a copy has, and its table has not.
pub trait Additions {
    /// The headings of the added columns.
    fn names(&self) -> Vec<&str>;

    /// Whether a table with no header gets one, though its rows then move down.
    fn needs_header(&self) -> bool;

    /// Writes the row of the copy that the table's row `own` becomes. Rows come in order.
    fn complete(&mut self, line: Line, own: &[Cell], write: Write) -> Result<(), Error>;

    /// Writes the rows that follow the last table's.
    fn further_rows(&self, _write: Write) -> Result<(), Error> {
        Ok(())
    }
}

/// Where a row stands in its table.
#[derive(Clone, Copy)]
struct Position {
    /// As a spreadsheet numbers it: blank rows count, but not the further lines of a cell.
    number: u32,
    part: Part,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Title,
    Header,
    Data,
}

/// Visits each row of one table's copy. `names` head the added columns, and
/// `origin` is the table's number in the job's [`Line`]s. The last table has the further rows too.
fn each_row(
    table: &Table,
    (origin, is_last): (u32, bool),
    names: &[String],
    additions: &mut dyn Additions,
    visit: &mut dyn FnMut(Position, Row) -> Result<(), Error>,
) -> Result<(), Error> {
    let names = Vec::from_iter(names.iter().map(|name| (&**name, &Value::Text)));
    let blanks = vec![("", &Value::Text); names.len()];
    let (mut number, mut last_line) = (0, 0);
    if table.header_line.is_none() && additions.needs_header() {
        number = 1;
        let own = made_up_header(table);
        let own = Vec::from_iter(own.iter().map(|name| (&**name, &Value::Text)));
        visit(
            Position { number, part: Part::Header },
            Row { own: &own, added: &names, highlight: None },
        )?;
    }
    table.rows(|line, own| {
        number += line.saturating_sub(last_line).max(1);
        let breaks = || own.iter().map(|cell| line_breaks(cell.0.as_bytes())).sum::<u32>();
        last_line = if table.is_text() { line + breaks() } else { line };
        let (part, added) = match table.header_line {
            Some(header) if line < header => (Part::Title, &blanks),
            Some(header) if line == header => (Part::Header, &names),
            _ => {
                let write = &mut |row: Row| visit(Position { number, part: Part::Data }, row);
                return additions.complete(Line { origin, number: line }, own, write);
            }
        };
        visit(Position { number, part }, Row { own, added, highlight: None })
    })?;
    if is_last {
        additions.further_rows(&mut |row| {
            number += 1;
            visit(Position { number, part: Part::Data }, row)
        })?;
    }
    Ok(())
}

fn made_up_header(table: &Table) -> Vec<String> {
    let name = |field: usize| match table.label_fields.contains(&field) {
        true => "reading".to_owned(),
        false => (field + 1).to_string(),
    };
    (0..table.width).map(name).collect()
}

/// The headings of the added columns, beside those that are `taken`.
fn added_names(additions: &dyn Additions, taken: &[String]) -> Vec<String> {
    let mut names = taken.to_vec();
    for name in additions.names() {
        names.push(unused(name, &names));
    }
    names.split_off(taken.len())
}

/// `name`, or `name_2` and so on if that is `taken`, as it is in a copy that is searched again.
pub fn unused(name: &str, taken: &[String]) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}_{n}")));
    let is_free =
        |name: &String| taken.iter().all(|other| other.to_lowercase() != name.to_lowercase());
    names.find(is_free).unwrap_or_default()
}

/// The type that a cell of a text file has in a workbook. It is a number if it would then
/// show just as it stands: `21.5`, but not `007` or `21.50`.
pub fn typed(text: &str) -> &'static Value {
    // Adding zero turns -0.0 into 0.0, as a spreadsheet would.
    let is_spelled_so = |number: f64| number.is_finite() && (number + 0.0).to_string() == text;
    match text.len() <= MAX_DIGITS && text.parse().is_ok_and(is_spelled_so) {
        true => &Value::Plain,
        false => &Value::Text,
    }
}
