//! `suspects`: the records that were probably read upside down.

mod flagged;
mod report;

pub use report::{Findings, Suspect};

use super::{Source, Warning, glyph_table};
use crate::Error;
use crate::audit::suspects::Search;
use crate::audit::when::{DateOrder, Times};
use crate::message::set_to;
use crate::table::{Beside, Cells, Columns, Role, Unknown};
use crate::words::clipped;

/// The request of [`suspects`]. It needs evidence: [`match`](Suspects::match), [`when`](Suspects::when) or both.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Suspects {
    source: Source,
    group_by: Vec<String>,
    r#match: Vec<String>,
    when: Vec<String>,
    date_order: Option<String>,
    missing: Vec<String>,
    glyphs: Vec<String>,
}

impl Suspects {
    /// A search among the records of `source`, each label cell being one.
    pub fn new(source: Source) -> Suspects {
        Suspects { source, ..Suspects::default() }
    }

    settings! {
        /// Only labels with the same values in these columns can be taken for each other.
        texts group_by;
        /// Columns that tend to stay the same for one individual, such as species or sex.
        /// They are evidence, never a filter.
        texts r#match;
        /// The column of census numbers, years or dates; or several, as year, month and day.
        texts when;
        /// `dmy`, `mdy` or `ymd`, for dates such as `1/2/24` whose column does not show their order.
        text date_order;
        /// Values that mean "not known" in any column, as a blank and `NA` do.
        texts missing;
        /// The items of the [glyph table](glyph_table).
        texts glyphs;
    }

    fn columns(&self) -> Columns<'_> {
        let beside = beside("match", &self.r#match).chain(beside("when", &self.when));
        Columns {
            groups: &self.group_by,
            beside: beside.collect(),
            unknown: Unknown::new(&self.missing),
            ..Columns::default()
        }
    }
}

/// Finds the records that were probably read upside down. All weights are learned from the table.
///
/// If it finds none, but a row may hold a label that could not be read, that is an error
/// of the kind [`Doubtful`](crate::ErrorKind::Doubtful).
///
/// ```
/// use halfturn::job::{self, Input, Source, Suspects};
///
/// let table = "day,tag,kind\n1,98,vole\n1,97,mouse\n2,86,vole\n2,97,mouse\n3,98,vole\n";
/// let tags = Source::new([Input::bytes("traps.csv", table)]).column(["tag"]);
/// let request = Suspects::new(tags).r#match(["kind"]).when(["day"]);
/// let findings = job::suspects(request, &mut Vec::new())?;
/// let best = findings.suspects().next().unwrap();
/// assert_eq!((best.label(), best.probably()), ("86", "98"));
/// assert_eq!(best.history(), Some("98 [86] 98"));
/// assert_eq!(best.at().next().unwrap().line(), 4);
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn suspects(request: Suspects, warnings: &mut Vec<Warning>) -> Result<Findings, Error> {
    let turn = glyph_table(&request.glyphs)?;
    let date_order = request.date_order.as_deref().map(order).transpose()?;
    let cells = request.source.read(Role::Audited, request.columns(), warnings)?;
    let count = request.r#match.len() + request.when.len();
    let values = Vec::from_iter((0..count).map(|nth| cells.beside(nth)));
    let (matched, when) = values.split_at(request.r#match.len());
    for empty in matched.iter().filter(|values| values.len() == 0) {
        let text =
            format!("column '{}' holds no value, so it is no evidence", clipped(empty.name()));
        warnings.push(Warning::new(text).concerning("match"));
    }
    if when.is_empty() && matched.iter().all(|values| values.len() == 0) {
        return Err(no_evidence(&cells));
    }
    let times = Times::read(&cells, when, date_order, warnings)?;
    let search = Search::new(&cells, matched, &times, &turn);
    if search.found.is_empty() {
        cells.doubts.allow_all_clear()?;
    }
    Ok(Findings { cells, search, turn, request })
}

fn beside<'a>(setting: &'static str, names: &'a [String]) -> impl Iterator<Item = Beside<'a>> {
    names.iter().map(move |name| Beside { setting, name, is_optional: setting != "when" })
}

fn no_evidence(cells: &Cells) -> Error {
    let list = "where there are none, `check` finds the labels that could be confused";
    Error::new("labels alone can't show which were misread; name other columns as evidence")
        .and(format!("what stays the same, such as species or sex:  {}", set_to("match", "NAME")))
        .and(format!("the census, year or date:                     {}", set_to("when", "NAME")))
        .and(cells.header_listing.as_deref().unwrap_or(list))
        .concerning("match")
}

fn order(name: &str) -> Result<DateOrder, Error> {
    match name.to_lowercase().as_str() {
        "dmy" => Ok(DateOrder::Dmy),
        "mdy" => Ok(DateOrder::Mdy),
        "ymd" => Ok(DateOrder::Ymd),
        _ => Err(Error::new(format!(
            "'{}' is no order of a date; try dmy, mdy or ymd",
            clipped(name)
        ))
        .concerning("date_order")),
    }
}
