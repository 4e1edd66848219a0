//! `preview`: a look into people's tables, from which to choose columns.

use super::{Excerpt, ExcerptRow, Source};
use crate::Error;
use crate::table::{self, Columns, Role};

/// Shows the header and some rows of each table and worksheet in `source`: the rows around
/// `lines`, or with none of those the first twenty.
///
/// ```
/// use halfturn::job::{self, Input, Source};
///
/// let file = Input::bytes("ears.csv", "June\n\nsite;tag\nwood;886\n");
/// let tables = job::preview(Source::new([file]), [])?;
/// assert_eq!(tables[0].columns(), ["site", "tag"]);
/// assert_eq!(tables[0].rows()[0].cells(), ["wood", "886"]);
///
/// let bare = Source::new([Input::bytes("ears.csv", "wood;886\nwood;988\n")]).field([2]);
/// assert_eq!(job::preview(bare, [])?[0].rows().len(), 2);
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn preview(
    source: Source,
    lines: impl IntoIterator<Item = u32>,
) -> Result<Vec<Excerpt>, Error> {
    let mut lines = Vec::from_iter(lines);
    lines.sort_unstable();
    let excerpts = |is_scanned| {
        let columns = Columns { is_scanned, ..Columns::default() };
        table::excerpts(&source.inputs, &source.wanted(Role::Audited, columns)?, &lines)
    };
    // A quote that is never closed may be one of a scanner's readings. The job will judge that.
    excerpts(false).or_else(|_| excerpts(true))
}

impl Excerpt {
    /// The name of its [`Input`](super::Input).
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Its worksheet, in a workbook.
    pub fn worksheet(&self) -> Option<&str> {
        self.worksheet.as_deref()
    }

    /// Whether that worksheet is hidden.
    pub fn hidden(&self) -> bool {
        self.hidden
    }

    /// Whether it can be read as a plain list, with no column named.
    pub fn is_list(&self) -> bool {
        self.is_list
    }

    /// The line of the header that has the wanted columns, or else of the likeliest.
    pub fn header_line(&self) -> Option<u32> {
        self.header_line
    }

    /// The name that chooses each column, such as `tag` or `row#2`; empty where there is none.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The rows, all below the header unless this is a list or is read by `field`.
    pub fn rows(&self) -> &[ExcerptRow] {
        &self.rows
    }
}

impl ExcerptRow {
    /// Its [line](super::Place::line).
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Its cells, as they stand.
    pub fn cells(&self) -> &[String] {
        &self.cells
    }
}
