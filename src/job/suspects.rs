//! `suspects`: the records that are probably wrongly labelled.

mod changes;
mod flagged;
mod reasons;
mod report;
mod text;
mod undecided;

pub use changes::Change;
pub use report::{Findings, Suspect};

use std::ops::Range;

use super::records::{self, Corrected, Decisions, Records};
use super::{How, Input, Source, Warning};
use crate::audit::corrections::Applied;
use crate::audit::loose;
use crate::audit::suspects::{Observations, Search};
use crate::audit::when::{DateOrder, Times};
use crate::front::{Files, Request};
use crate::table::{Beside, Cells, Columns, MAX_COSTLY, Role, Unknown};
use crate::{Error, Language, Message, Turn, msg};

/// More than a few: of suspects with one cause, or of values that tell a recapture.
const MANY: usize = 10;

/// The request of [`suspects`]. It needs evidence: [`match`](Suspects::match), [`when`](Suspects::when) or both.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Suspects {
    #[serde(flatten)]
    source: Source,
    group_by: Vec<String>,
    r#match: Vec<String>,
    varies: Vec<String>,
    when: Vec<String>,
    recapture: Option<String>,
    date_order: Option<DateOrder>,
    missing: Vec<String>,
    glyphs: Turn,
    lang: Language,
    #[serde(skip)]
    decisions: Decisions,
}

impl Suspects {
    /// A search among the records of `source`, each label cell being one.
    pub fn new(source: Source) -> Suspects {
        Suspects { source, ..Suspects::default() }
    }

    /// Tables of corrections, which apply before the search. A row has a label under the name of its
    /// column, and the right one under `correct`. Its other filled cells say which records are meant, but
    /// for the notes `why`, `probably`, `level` and `reasons`, and for `records`, which is their number.
    ///
    /// ```
    /// use halfturn::job::{self, Input, Source, Suspects};
    ///
    /// let table = Input::bytes("traps.csv", "day,tag\n1,98\n2,86\n3,98\n");
    /// let corrections = Input::bytes("mended.csv", "tag,day,correct,why\n86,2,98,field sheet\n");
    /// let request = Suspects::new(Source::new([table]).column(["tag"])).when(["day"]);
    /// let findings = job::suspects(request.corrections([corrections]), &mut Vec::new())?;
    /// assert_eq!((findings.corrected(), findings.suspects().len()), (1, 0));
    /// # Ok::<(), halfturn::Error>(())
    /// ```
    pub fn corrections(mut self, inputs: impl IntoIterator<Item = Input>) -> Suspects {
        self.decisions.files.extend(inputs);
        self
    }

    verdicts!();

    settings! {
        /// Only labels with the same values in these columns can be taken for each other.
        texts group_by;
        /// Columns that tend to stay the same for one individual, such as species or sex, or to
        /// change little, such as weight. A label whose records differ in such a column of
        /// categories is a conflict, and is always reported. Call it as `r#match`.
        texts r#match;
        /// Columns that are evidence in the same way, but in which a difference is no conflict, such as the trap.
        texts varies;
        /// The column of census numbers, years or dates; or several, as year, month and day.
        texts when;
        /// The column that says whether an individual was seen before. Which values mean so is learned.
        text recapture;
        /// How to read dates such as `1/2/24` whose column does not show their order.
        value date_order: DateOrder;
        /// Values that mean "not known" in any column, as a blank and `NA` do.
        texts missing;
        /// The glyph table.
        value glyphs: Turn;
        /// The language of the reasons in JSON, in CSV and in the flagged copy.
        value lang: Language;
    }

    fn records(&self) -> Records<'_> {
        let beside = Beside::optional("match", &self.r#match)
            .chain(Beside::optional("varies", &self.varies))
            .chain(Beside::required("when", &self.when))
            .chain(Beside::optional("recapture", self.recapture.as_slice()));
        let columns = Columns {
            groups: &self.group_by,
            beside: beside.collect(),
            unknown: Unknown::new(&self.missing),
            most_labels: Some(MAX_COSTLY),
            ..Columns::default()
        };
        let Suspects { source, when, date_order, decisions, .. } = self;
        Records {
            source,
            role: Role::Audited,
            columns,
            when,
            date_order: *date_order,
            decisions,
            list: None,
        }
    }

    /// Where the `match` and `varies` columns stand among the further ones.
    fn evidence_columns(&self) -> Range<usize> {
        0..self.r#match.len() + self.varies.len()
    }

    fn when_columns(&self) -> Range<usize> {
        self.evidence_columns().end..self.evidence_columns().end + self.when.len()
    }

    fn recapture_column(&self) -> usize {
        self.when_columns().end
    }
}

impl Request for Suspects {
    const HAS_TABLE: bool = true;
    const HAS_LANG: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.source.take_files(files);
        self.decisions.files = files.take("corrections");
    }
}

/// Finds the records that are probably wrongly labelled, and what their labels should be. All weights are learned from the table.
///
/// If none is likely or a conflict, but a row may hold a label that could not be read, that is an error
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
    mut request: Suspects,
    warnings: &mut Vec<Warning>,
    progress: impl Fn(f64) + Sync,
) -> Result<Findings, Error> {
    (request.r#match, request.varies) = records::evidence(request.r#match, request.varies);
    let Corrected { cells, lone, applied } = request.records().read(warnings)?;
    request.source.warn_of_unused_renames(&[&cells], warnings);
    let doubts = loose::doubt_rows_without_label(&cells)?;
    warnings.extend(doubts.warning(&cells, "files"));
    let values = Vec::from_iter((0..request.when_columns().end).map(|nth| cells.beside(nth)));
    let (evidence, when) = values.split_at(request.when_columns().start);
    let mut recapture =
        request.recapture.as_ref().map(|_| cells.beside(request.recapture_column()));
    for empty in evidence.iter().filter(|values| values.len() == 0) {
        warnings.push(msg!("match-empty", name = empty.name()).concerning("match"));
    }
    if let Some(values) = recapture.take_if(|values| !(1..=MANY).contains(&values.len())) {
        let warning = msg!("recapture-unusable", name = values.name(), count = values.len());
        warnings.push(warning.concerning("recapture"));
    }
    if when.is_empty() && evidence.iter().all(|values| values.len() == 0) {
        return Err(no_evidence(&cells));
    }
    let times = Times::read(&cells, when, request.date_order, warnings)?;
    let confirmed = &Vec::from_iter(applied.iter().filter(|it| !it.is_change()).map(|it| it.cell));
    let matched = request.r#match.len();
    let table =
        Observations { cells: &cells, evidence, matched, recapture, times: &times, confirmed };
    let mut search = Search::new(&table, &request.glyphs, &progress);
    warnings.extend(take_out_corrected(&mut search, &applied, &cells));
    warnings.extend(remarks(&search));
    // Suspects that are only possible would pass for an all-clear.
    if search.is_clear() {
        doubts.allow_all_clear()?;
    }
    Ok(Findings {
        cells,
        doubtful: doubts.rows,
        loose: lone.unread.len(),
        search,
        applied,
        request,
        are_dates: times.are_dates,
    })
}

/// A corrected record is no suspect again. But a slip in its correction must not pass in silence.
fn take_out_corrected(search: &mut Search, applied: &[Applied], cells: &Cells) -> Option<Warning> {
    let mut lines = Vec::new();
    search.found.retain_mut(|found| {
        let is_corrected = |cell: &usize| applied.binary_search_by_key(cell, |it| it.cell).is_ok();
        let (corrected, open): (Vec<usize>, _) =
            found.cells.iter().partition(|cell| is_corrected(cell));
        if open.is_empty() && (found.score >= 0.0 || !found.conflicts.is_empty()) {
            let (place, label) = (cells.describe(&corrected), cells.label(corrected[0]));
            let names = found.conflicts.iter().map(|&column| cells.beside(column).name().into());
            let found = match found.conflicts.is_empty() {
                true => label.into(),
                false => msg!("has-conflict", label, names = reasons::all_of(names)),
            };
            lines.push(msg!("found-at", place, found));
        }
        found.cells = open;
        !found.cells.is_empty()
    });
    let is_needed = !lines.is_empty();
    let warning = msg!("corrected-look-wrong").and_first(MANY, lines.into_iter());
    is_needed.then(|| warning.concerning("corrections"))
}

/// What the search took for granted, and the user may know better.
fn remarks(search: &Search) -> impl Iterator<Item = Warning> {
    let placeholders = (!search.placeholders.is_empty()).then(|| {
        let settings = search.placeholders.iter().take(3).map(|text| msg!("set-missing", text));
        let settings = Message::joined(" ".into(), settings);
        msg!("placeholders", labels = Message::quoted(&search.placeholders), settings)
            .concerning("column")
    });
    let padded = search.found.iter().filter(|found| found.how() == Some(How::Zeros)).count();
    let zeros = (padded >= MANY).then(|| msg!("many-zeros", padded));
    placeholders.into_iter().chain(zeros)
}

fn no_evidence(cells: &Cells) -> Error {
    let columns = cells.header_listing.clone().unwrap_or(msg!("try-check"));
    Error::new(msg!("no-evidence")).and(columns).concerning("match")
}
