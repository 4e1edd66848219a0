//! `resolve`: which label of a list was it that someone wrote down?

mod answer;
mod findings;
mod joined;
mod list_rows;
mod report;
mod resolver;
mod review;

pub use answer::Answer;
pub use findings::Finding;
pub use joined::JoinedRow;
pub use resolver::Resolver;

use std::sync::OnceLock;

use super::records::{self, Corrected, Decisions, Records};
use super::{Input, Source, Warning, set};
use crate::audit::corrections::Applied;
use crate::audit::loose::{self, doubts::Doubts};
use crate::audit::readings::{List, Readings, Reconciliation, Search};
use crate::audit::threads::join;
use crate::front::{Files, Request};
use crate::table::{Beside, Cells, Columns, Role, Unknown};
use crate::{Error, LabelSet, Language, Turn, msg};
use list_rows::ListRows;

/// The request of [`resolve`]. The labels that exist are `among`, `pattern` and `issued`, united.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Resolve {
    among: Vec<String>,
    pattern: Vec<String>,
    check_digit: bool,
    issued: Source,
    #[serde(flatten)]
    readings: Source,
    group_by: Vec<String>,
    r#match: Vec<String>,
    varies: Vec<String>,
    missing: Vec<String>,
    once: bool,
    accept: Option<f64>,
    join: bool,
    ocr: bool,
    glyphs: Turn,
    lang: Language,
    #[serde(skip)]
    decisions: Decisions,
}

impl Resolve {
    /// A request in which no label exists yet.
    pub fn new() -> Resolve {
        Resolve::default()
    }

    /// Tables of corrections to the `readings`, as for [`suspects`](super::Suspects::corrections).
    pub fn corrections(mut self, inputs: impl IntoIterator<Item = Input>) -> Resolve {
        self.decisions.files.extend(inputs);
        self
    }

    verdicts!();

    settings! {
        /// These ranges and labels exist.
        texts among;
        /// Every whole match of these regular expressions exists.
        texts pattern;
        /// Of `among` and `pattern`, only the labels whose digits pass [Damm's check](crate::LabelSet::with_check_digit) exist.
        switch check_digit;
        /// Each label should be among the `readings` once. The others are [repeated](super::Status::Repeated) or [absent](super::Status::Absent).
        switch once;
        /// Columns of both `readings` and `issued`. A reading should be a label of its own group.
        texts group_by;
        /// Columns of both tables that should agree. A reading with another category than the list's is a
        /// [conflict](super::Status::Conflict). Call it as `r#match`.
        texts r#match;
        /// Columns that are evidence in the same way, but in which a difference is no conflict.
        texts varies;
        /// Values that mean "not known", and readings that are no label on purpose. Those are passed over.
        texts missing;
        /// A reading that is no label is [taken for](super::Status::Accepted) its first candidate, if that has this share.
        value accept: f64;
        /// The [joined table](Resolver::joined_csv) is wanted, so a filled row with no reading gets an answer too.
        switch join;
        /// The readings are a scanner's: any glyph may be a look-alike, as `O` for `0`, either
        /// way up. Every reading gets an answer, a blank too.
        switch ocr;
        /// The glyph table.
        value glyphs: Turn;
        /// The language of the reasons in an export of corrections.
        value lang: Language;
        /// These labels exist.
        value issued: Source;
        /// Readings in a table, for [`Resolver::answers`].
        value readings: Source;
    }

    fn validate(&self) -> Result<(), Error> {
        if self.among.is_empty() && self.pattern.is_empty() && self.issued.is_empty() {
            return Err(Error::new(msg!("none-exist")));
        }
        if self.readings.is_empty() && self.readings.names_columns() {
            return Err(Error::new(msg!("column-without-readings")));
        }
        let of_table = [
            ("once", self.once),
            ("output", self.join),
            ("corrections", !self.decisions.is_empty()),
        ];
        if let Some((setting, _)) = of_table.into_iter().find(|it| it.1 && self.readings.is_empty())
        {
            return Err(Error::new(msg!("needs-readings", setting)));
        }
        let of_both =
            [("group_by", &self.group_by), ("match", &self.r#match), ("varies", &self.varies)];
        let lacks_one = self.readings.is_empty() || self.issued.is_empty();
        if let Some((setting, _)) = of_both.into_iter().find(|it| !it.1.is_empty() && lacks_one) {
            return Err(Error::new(msg!("needs-both", setting)).concerning(setting));
        }
        if self.join && self.readings.label_names().len() > 1 {
            return Err(Error::new(msg!("join-one-column")).concerning("column"));
        }
        match self.accept.filter(|share| !(*share > 0.0 && *share <= 1.0)) {
            Some(share) => {
                Err(Error::new(msg!("no-share", share = share.to_string())).concerning("accept"))
            }
            None => Ok(()),
        }
    }

    fn set(&self, warnings: &mut Vec<Warning>) -> Result<LabelSet, Error> {
        let set = set::union(&self.among, &self.pattern, "among", warnings)?;
        if self.check_digit { set.with_check_digit() } else { Ok(set) }
    }

    /// How the list is read. A label of `set` is taken as it stands, even if it looks missing.
    fn list_records<'a>(&'a self, set: Option<&'a LabelSet>) -> Records<'a> {
        let beside = Beside::required("match", &self.r#match)
            .chain(Beside::required("varies", &self.varies));
        let columns = Columns {
            groups: &self.group_by,
            beside: beside.collect(),
            known: set,
            unknown: Unknown::new(&self.missing),
            ..Columns::default()
        };
        let (source, decisions) = (&self.issued, Decisions::NONE);
        Records {
            source,
            role: Role::Listed,
            columns,
            when: &[],
            date_order: None,
            decisions,
            list: None,
        }
    }

    /// How the readings are read.
    fn records_with<'a>(&'a self, set: Option<&'a LabelSet>) -> Records<'a> {
        let list = self.list_records(set);
        // A correction may be about a row with no reading.
        let needs_readings = self.once || self.join || !self.decisions.is_empty();
        let columns = Columns { is_scanned: self.ocr, needs_readings, ..list.columns.clone() };
        let Resolve { readings: source, decisions, .. } = self;
        let list = Some(Box::new(list));
        Records {
            source,
            role: Role::Readings,
            columns,
            when: &[],
            date_order: None,
            decisions,
            list,
        }
    }

    /// The same for verdicts, which need no set.
    fn records(&self) -> Records<'_> {
        self.records_with(None)
    }

    fn as_readings<'a>(
        &self,
        cells: &'a Cells,
        groups: &'a [Option<u32>],
        applied: &'a [Applied],
    ) -> Readings<'a> {
        let (matched, is_once) = (self.r#match.len(), self.once);
        Readings { cells, groups, applied, evidence: matched + self.varies.len(), matched, is_once }
    }
}

impl Request for Resolve {
    const HAS_TABLE: bool = true;
    const HAS_ISSUED: bool = true;
    const HAS_LANG: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.issued.inputs = files.take("issued");
        self.readings.inputs = files.take("readings");
        self.decisions.files = files.take("corrections");
    }
}

/// Works out which label each of the request's readings was, and prepares to answer others.
///
/// ```
/// use halfturn::job::{self, Input, Resolve, Source, Status};
///
/// let resolver = job::resolve(Resolve::new().among(["500..700"]), &mut Vec::new())?;
/// let answer = resolver.answer("099")?;
/// assert_eq!((answer.status(), answer.candidates()[0].label()), (Status::Turned, "660"));
///
/// let table = |text: &str| Source::new([Input::bytes("table.csv", text)]).column(["bib"]);
/// let request = Resolve::new().issued(table("bib,name\n101,One\n130,Two\n"));
/// let request = request.readings(table("bib\n136\n101\n")).accept(0.9).join(true);
/// let joined = job::resolve(request, &mut Vec::new())?.joined_csv(&mut Vec::new())?;
/// assert!(String::from_utf8(joined).unwrap().ends_with("101,101,ok,,,One\r\n"));
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn resolve(request: Resolve, warnings: &mut Vec<Warning>) -> Result<Resolver, Error> {
    resolve_with_progress(request, warnings, |_| {})
}

/// The same as [`resolve`]. Once the tables are read, `progress` is called now and then
/// with the share of the doubtful readings that have been weighed.
pub fn resolve_with_progress(
    mut request: Resolve,
    warnings: &mut Vec<Warning>,
    progress: impl Fn(f64) + Sync,
) -> Result<Resolver, Error> {
    (request.r#match, request.varies) = records::evidence(request.r#match, request.varies);
    request.validate()?;
    let (list, Corrected { cells, applied, .. }) = read(&request, warnings)?;
    let doubts = [(&list.cells, "issued"), (&cells, "readings")].map(|(cells, setting)| {
        let doubts = loose::doubt_rows_without_label(cells)?;
        warnings.extend(doubts.warning(cells, setting));
        Ok::<_, Error>(doubts)
    });
    let doubts = Result::<Vec<_>, _>::from_iter(doubts)?;

    let list_rows = OnceLock::new();
    let (search, _) = join(
        || Search::new(&list.set, &list.cells, request.glyphs.clone(), request.ocr),
        || request.join.then(|| list_rows.get_or_init(|| ListRows::read(&request, &list))),
    );
    let (search, groups) = (search?, cells.group_numbers_in(&list.cells));
    let readings = request.as_readings(&cells, &groups, &applied);
    let outcome = Reconciliation::new((&list, &search), &readings, request.accept, &progress)?;
    let doubtful = doubts.iter().map(|doubts| doubts.rows).sum();
    let resolver =
        Resolver { request, list, search, cells, groups, applied, outcome, list_rows, doubtful };
    resolver.review(warnings)?;
    if doubtful > 0 && resolver.is_all_ok() {
        doubts.iter().filter(|doubts| doubts.rows > 0).try_for_each(Doubts::allow_all_clear)?;
    }
    Ok(resolver)
}

/// Reads the list and the readings side by side.
fn read(request: &Resolve, warnings: &mut Vec<Warning>) -> Result<(List, Corrected), Error> {
    let set = request.set(warnings)?;
    let (listed, (readings, of_readings)) = join(
        || request.list_records(Some(&set)).read(warnings),
        || {
            let mut warnings = Vec::new();
            (request.records_with(Some(&set)).read(&mut warnings), warnings)
        },
    );
    let listed = listed?.cells;
    // Behind an error or a formula there may be any label, and every reading of it would be called wrong.
    Doubts::of(&listed).refuse(&listed, "issued")?;
    warnings.extend(of_readings);
    Ok((List::new(set, listed), readings?))
}
