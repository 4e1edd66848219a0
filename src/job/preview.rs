//! `preview`: a look into people's tables, from which to choose columns.

use super::{Excerpt, Source};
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
    table::excerpts(source.inputs(), &source.wanted(Role::Audited, Columns::default())?, &lines)
}
