//! `suspects`: the records that are probably wrongly labelled.

mod flagged;
mod reasons;
mod report;

pub use report::{Findings, Suspect};

use std::ops::Range;

use super::{How, Source, Warning, glyph_table};
use crate::Error;
use crate::audit::doubts::Doubts;
use crate::audit::loose;
use crate::audit::suspects::{Search, Table};
use crate::audit::when::{DateOrder, Times};
use crate::message::set_to;
use crate::table::{Beside, Cells, Columns, MAX_COSTLY, Role, Unknown};
use crate::words::{clipped, quoted_list, some};

/// More than a few: of suspects with one cause, or of values that tell a recapture.
const MANY: usize = 10;

/// The request of [`suspects`]. It needs evidence: [`match`](Suspects::match), [`when`](Suspects::when) or both.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Suspects {
    source: Source,
    group_by: Vec<String>,
    r#match: Vec<String>,
    when: Vec<String>,
    recapture: Option<String>,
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
        /// Columns that tend to stay the same for one individual, such as species or sex, or to
        /// change little, such as weight. They are evidence, never a filter.
        texts r#match;
        /// The column of census numbers, years or dates; or several, as year, month and day.
        texts when;
        /// The column that says whether an individual was seen before. Which values mean so is learned.
        text recapture;
        /// `dmy`, `mdy` or `ymd`, for dates such as `1/2/24` whose column does not show their order.
        text date_order;
        /// Values that mean "not known" in any column, as a blank and `NA` do.
        texts missing;
        /// The items of the [glyph table](glyph_table).
        texts glyphs;
    }

    fn columns(&self) -> Columns<'_> {
        let beside = beside("match", &self.r#match)
            .chain(beside("when", &self.when))
            .chain(beside("recapture", self.recapture.as_slice()));
        Columns {
            groups: &self.group_by,
            beside: beside.collect(),
            unknown: Unknown::new(&self.missing),
            most_labels: Some(MAX_COSTLY),
            ..Columns::default()
        }
    }

    /// Where the columns of times stand among the further ones. Those to match come before.
    fn when_columns(&self) -> Range<usize> {
        self.r#match.len()..self.r#match.len() + self.when.len()
    }

    fn recapture_column(&self) -> usize {
        self.when_columns().end
    }
}

/// Finds the records that are probably wrongly labelled, and what their labels should be. All weights are learned from the table.
///
/// If none is likely, but a row may hold a label that could not be read, that is an error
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
/// assert_eq!((best.label(), best.probably()), ("86", Some("98")));
/// assert_eq!(best.history().as_deref(), Some("98 [86] 98"));
/// assert_eq!(best.at().next().unwrap().line(), 4);
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn suspects(request: Suspects, warnings: &mut Vec<Warning>) -> Result<Findings, Error> {
    suspects_with_progress(request, warnings, |_| {})
}

/// The same as [`suspects`]. Once the table is read and learned from, `progress` is called now
/// and then, from any thread, with the share of its labels that have been weighed.
pub fn suspects_with_progress(
    request: Suspects,
    warnings: &mut Vec<Warning>,
    progress: impl Fn(f64) + Sync,
) -> Result<Findings, Error> {
    let turn = glyph_table(&request.glyphs)?;
    let date_order = request.date_order.as_deref().map(order).transpose()?;
    let mut cells = request.source.read(Role::Audited, request.columns(), warnings)?;
    let loose = loose::read_lone_labels(&mut cells)?;
    let doubts = Doubts::of(&cells);
    warnings.extend(doubts.warning(&cells, "files"));
    if !loose.is_empty() {
        let texts = Vec::from_iter(loose.iter().map(|loose| (loose.at, &*loose.text)));
        let [rows, listing] = [some(loose.len(), "row"), loose::listing(&cells, &texts)];
        let text = format!("what may be a label was not read as one in {rows}{listing}");
        warnings.push(Warning::new(text).concerning("files"));
    }
    let values = Vec::from_iter((0..request.when_columns().end).map(|nth| cells.beside(nth)));
    let (matched, when) = values.split_at(request.when_columns().start);
    let mut recapture =
        request.recapture.as_ref().map(|_| cells.beside(request.recapture_column()));
    for empty in matched.iter().filter(|values| values.len() == 0) {
        let text =
            format!("column '{}' holds no value, so it is no evidence", clipped(empty.name()));
        warnings.push(Warning::new(text).concerning("match"));
    }
    if let Some(values) = recapture.take_if(|values| !(1..=MANY).contains(&values.len())) {
        let [name, count] = [clipped(values.name()), some(values.len(), "different value")];
        let text = format!(
            "column '{name}' holds {count}, and not a few such as Y and N, so it is no evidence"
        );
        warnings.push(Warning::new(text).concerning("recapture"));
    }
    if when.is_empty() && matched.iter().all(|values| values.len() == 0) {
        return Err(no_evidence(&cells));
    }
    let times = Times::read(&cells, when, date_order, warnings)?;
    let search =
        Search::new(&Table { cells: &cells, matched, recapture, times: &times }, &turn, &progress);
    warnings.extend(remarks(&search));
    // Suspects that are only possible would pass for an all-clear.
    if search.likely() == 0 {
        doubts.allow_all_clear()?;
    }
    Ok(Findings {
        cells,
        doubtful: doubts.rows,
        loose: loose.len(),
        search,
        turn,
        request,
        are_dates: times.are_dates,
    })
}

/// What the search took for granted, and the user may know better.
fn remarks(search: &Search) -> impl Iterator<Item = Warning> {
    let placeholders = (!search.placeholders.is_empty()).then(|| {
        let text = format!(
            "set aside, as on too many individuals to be a label: {}\n  if that means \"no tag\", say so with {}",
            quoted_list(&search.placeholders),
            Vec::from_iter(search.placeholders.iter().take(3).map(|text| set_to("missing", clipped(text)))).join(" ")
        );
        Warning::new(text).concerning("column")
    });
    let clashes = search.clashes.map(|labels| {
        Warning::new(format!(
            "{labels} labels are on several individuals at once, too many to report as errors\n  \
             if each site or plot has its own series, add {}",
            set_to("group_by", "NAME")
        ))
    });
    let padded = search.found.iter().filter(|found| found.how == Some(How::Zeros)).count();
    let zeros = (padded >= MANY).then(|| {
        let width = set_to("width", "N");
        Warning::new(format!(
            "{padded} suspects differ only in leading zeros; to pad all labels alike, add {width}"
        ))
    });
    placeholders.into_iter().chain(clashes).chain(zeros)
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
