//! A table as the caller hands it over.

use std::fmt;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::grid::{Grid, Numbering, Row, Visit};
use crate::Error;

/// One file, frame or list, with the name that reports give it. A clone shares its contents.
#[derive(Clone)]
pub struct Input {
    pub(super) name: String,
    pub(super) content: Arc<Content>,
    pub(super) encoding: Option<&'static Encoding>,
}

pub enum Content {
    Bytes(Vec<u8>),
    Rows(Rows),
}

impl Input {
    /// A file: delimited text, a plain list, `.xlsx`, `.xls` or `.ods`, told apart by
    /// its bytes. Messages call the name `-` "standard input".
    pub fn bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Input {
        Input { name: name.into(), content: Arc::new(Content::Bytes(bytes.into())), encoding: None }
    }

    /// A header and rows of strings, such as a data frame holds. An empty string is a missing value.
    pub fn table<R: IntoIterator<Item: AsRef<str>>>(
        name: impl Into<String>,
        header: impl IntoIterator<Item: AsRef<str>>,
        rows: impl IntoIterator<Item = R>,
    ) -> Input {
        let mut table = Rows::default();
        table.push(header);
        rows.into_iter().for_each(|row| table.push(row));
        Input { name: name.into(), content: Arc::new(Content::Rows(table)), encoding: None }
    }

    /// A plain list of labels.
    pub fn list(name: impl Into<String>, labels: impl IntoIterator<Item: AsRef<str>>) -> Input {
        Input::table(name, [""; 0], labels.into_iter().map(|label| [label]))
    }

    /// The same file with an encoding of its own, which goes before its request's. An unknown name is none.
    #[doc(hidden)]
    pub fn encoded(self, encoding: &str) -> Input {
        Input { encoding: Encoding::for_label_no_replacement(encoding.as_bytes()), ..self }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is a program's list, and not a file or a frame.
    pub(crate) fn is_list(&self) -> bool {
        matches!(&*self.content, Content::Rows(rows) if rows.cell_bounds.len() <= rows.row_bounds.len())
    }

    /// The file's bytes. Rows of strings have none.
    pub(crate) fn as_bytes(&self) -> &[u8] {
        match &*self.content {
            Content::Bytes(bytes) => bytes,
            Content::Rows(_) => &[],
        }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Rows of strings, end to end. The first is the header, which may have no cells.
pub struct Rows {
    text: String,
    /// Where each cell starts in `text`, and where the last one ends.
    cell_bounds: Vec<usize>,
    /// Where each row starts in `cell_bounds`, and where the last one ends.
    row_bounds: Vec<usize>,
}

impl Default for Rows {
    fn default() -> Rows {
        Rows { text: String::new(), cell_bounds: vec![0], row_bounds: vec![0] }
    }
}

impl Rows {
    fn push(&mut self, row: impl IntoIterator<Item: AsRef<str>>) {
        for cell in row {
            self.text.push_str(cell.as_ref());
            self.cell_bounds.push(self.text.len());
        }
        self.row_bounds.push(self.cell_bounds.len() - 1);
    }
}

impl Grid for Rows {
    fn rows(&self, visit: Visit) -> Result<(), Error> {
        for (line, ends) in (0..).zip(self.row_bounds.windows(2)) {
            let row = Strings { text: &self.text, bounds: &self.cell_bounds[ends[0]..=ends[1]] };
            let is_blank = (0..row.width()).all(|field| row.get(field).trim().is_empty());
            if !is_blank && visit(line, &row)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn numbering(&self) -> Numbering {
        Numbering::Positions
    }

    fn last_line(&self) -> Option<u32> {
        Some(self.row_bounds.len() as u32 - 2)
    }
}

struct Strings<'a> {
    text: &'a str,
    bounds: &'a [usize],
}

impl Row for Strings<'_> {
    fn get(&self, field: usize) -> &str {
        if field < self.width() {
            &self.text[self.bounds[field]..self.bounds[field + 1]]
        } else {
            ""
        }
    }

    fn width(&self) -> usize {
        self.bounds.len() - 1
    }
}
