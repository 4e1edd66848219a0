//! `resolve`: which label was it that someone wrote down?

mod answer;
mod report;

pub use answer::Answer;

use std::collections::BTreeSet;
use std::fmt;

use super::{Candidate, Source, Status, Warning, set};
use crate::audit::loose::{self, issued};
use crate::audit::readings::existing::{Among, Existing};
use crate::audit::readings::roster::{Absent, Roster};
use crate::front::{Files, Request};
use crate::set::check_digit;
use crate::table::{Cells, Columns, Role, cleaned, within_limit};
use crate::{Error, Message, Turn, msg};

/// The request of [`resolve`]. The labels that exist are `among`, `pattern` and `issued`, united.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
#[must_use]
pub struct Resolve {
    among: Vec<String>,
    pattern: Vec<String>,
    check_digit: bool,
    issued: Source,
    #[serde(flatten)]
    readings: Source,
    group_by: Vec<String>,
    once: bool,
    ocr: bool,
    glyphs: Turn,
}

impl Resolve {
    /// A request in which no label exists yet.
    pub fn new() -> Resolve {
        Resolve::default()
    }

    settings! {
        /// These ranges and labels exist.
        texts among;
        /// Every whole match of these regular expressions exists.
        texts pattern;
        /// Of `among` and `pattern`, only the labels whose digits pass [Damm's check](crate::LabelSet::with_check_digit) exist.
        switch check_digit;
        /// Each label should be among the `readings` once. The others are [repeated](Status::Repeated) or [absent](Status::Absent).
        switch once;
        /// Columns of both `readings` and `issued`. A reading can only be a label of its own group.
        texts group_by;
        /// The readings are a scanner's: any glyph may be a look-alike, as `O` for `0`, either
        /// way up. Every reading gets an answer, a blank too.
        switch ocr;
        /// The glyph table.
        value glyphs: Turn;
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
        if self.once && self.readings.is_empty() {
            return Err(Error::new(msg!("once-needs-readings")));
        }
        if !self.group_by.is_empty() && (self.readings.is_empty() || self.issued.is_empty()) {
            return Err(Error::new(msg!("group-needs-both")));
        }
        Ok(())
    }
}

impl Request for Resolve {
    fn take_files(&mut self, files: &mut Files) {
        self.issued.inputs = files.take("issued");
        self.readings.inputs = files.take("readings");
    }
}

/// Prepares to work out which label each reading was.
///
/// ```
/// use halfturn::job::{self, Resolve, Status};
///
/// let resolver = job::resolve(Resolve::new().among(["500..700"]), &mut Vec::new())?;
/// let answer = resolver.answer("099")?;
/// assert_eq!((answer.status(), answer.candidates()[0].label()), (Status::Turned, "660"));
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn resolve(request: Resolve, warnings: &mut Vec<Warning>) -> Result<Resolver, Error> {
    request.validate()?;
    let turn = request.glyphs.clone();
    let mut set = set::union(&request.among, &request.pattern, "among", warnings)?;
    if request.check_digit {
        set = set.with_check_digit()?;
    }
    let columns = || Columns { groups: &request.group_by, known: Some(&set), ..Columns::default() };
    let issued = request.issued.read(Role::Issued, columns(), warnings)?;
    let mut loose = issued::loose_in_use(&issued, &set, &turn)?;
    loose.retain(|loose| loose.is_plausible());
    let further = loose.iter().filter(|loose| !set.contains(&loose.text));
    warnings.extend(issued::warning(&issued, further.map(|loose| (loose.at, &*loose.text))));
    if request.check_digit {
        warnings.extend(failing_the_check(&issued));
    }
    let scanned = Columns { is_scanned: request.ocr, ..columns() };
    let readings = request.readings.read(Role::Readings, scanned, warnings)?;
    let doubts = loose::doubt_rows_without_label(&readings)?;
    warnings.extend(doubts.warning(&readings, "readings"));
    if request.readings.is_empty() && request.issued.is_empty() {
        request.issued.warn_if_set(warnings);
    }
    let groups = readings.group_numbers_in(&issued);
    let existing = Existing::new(set, &issued, &loose, turn, request.ocr);
    let mut resolver = Resolver { existing, issued, readings, doubtful: doubts.rows, groups };
    if request.once {
        warnings.extend(listed_twice(&resolver.issued));
        let Resolver { existing, issued, readings, .. } = &resolver;
        let read = readings.labels().enumerate().map(|(cell, reading)| {
            let among = resolver.among(cell);
            (existing.spelled(reading, among), among)
        });
        resolver.existing.roster = Some(Roster::new(existing.set(), issued, &loose, read)?.into());
    }
    warnings.extend(resolver.groups_without_labels());
    if doubts.rows > 0 && resolver.is_all_ok() {
        doubts.allow_all_clear()?;
    }
    Ok(resolver)
}

/// A label in use exists whatever its digits are, but a slip may then pass for it.
fn failing_the_check(issued: &Cells) -> Option<Warning> {
    let failing =
        Vec::from_iter((0..issued.len()).filter(|&it| !check_digit::passes(issued.label(it))));
    let (first, places) = (issued.label(*failing.first()?), issued.describe(&failing));
    Some(msg!("issued-fail-check", labels = failing.len(), first, places).concerning("check_digit"))
}

/// Of two runners with one bib, one could be missing and no label be absent.
fn listed_twice(issued: &Cells) -> Option<Warning> {
    let mut seen = hashbrown::HashSet::new();
    let is_again = |&cell: &usize| !seen.insert((issued.group_number(cell), issued.label(cell)));
    let again = Vec::from_iter((0..issued.len()).filter(is_again));
    let (first, places) = (issued.label(*again.first()?), issued.describe(&again));
    Some(msg!("issued-twice", first, places).concerning("issued"))
}

/// Answers readings one at a time. [`resolve`] makes it.
pub struct Resolver {
    existing: Existing,
    issued: Cells,
    readings: Cells,
    doubtful: usize,
    /// For each group of the readings, its number among the labels in use.
    groups: Vec<Option<u32>>,
}

impl Resolver {
    /// The answer for one reading, in any group. It fails only if that is longer than any label may be.
    pub fn answer<'a>(&self, reading: &'a str) -> Result<Answer<'a>, Error> {
        // `24.0` is a label like any other, if it exists.
        let typed = reading.trim();
        let reading = if self.existing.contains(typed, Among::AllGroups) {
            typed.into()
        } else {
            cleaned(reading)
        };
        within_limit(&reading)?;
        let candidates = self.existing.candidates(&reading, Among::AllGroups, false);
        let status = Status::of(&candidates);
        Ok(Answer { reading: Some(reading), status, candidates, at: None, group: None })
    }

    /// The answer for each of the request's [`readings`](Resolve::readings), in their order.
    /// With [`once`](Resolve::once), one follows for each label that is absent.
    pub fn answers(&self) -> impl Iterator<Item = Answer<'_>> {
        (0..self.readings.len()).map(|cell| self.answer_at(cell)).chain(self.absentees())
    }

    /// Whether each of the [`answers`](Resolver::answers) is ok. It is far quicker than they are.
    pub fn is_all_ok(&self) -> bool {
        self.roster().is_none_or(|roster| roster.absent == 0)
            && (0..self.readings.len()).all(|cell| self.is_ok(cell))
    }

    /// The header of the rows that [`Answer::write_csv`] writes.
    pub fn csv_header(&self) -> String {
        let group = if self.groups.is_empty() { "" } else { ",group" };
        format!("{},reading,status,label,how,share{group}", super::csv::PLACE)
    }

    /// The turn under which the readings are judged.
    pub fn turn(&self) -> &Turn {
        self.existing.turn()
    }

    fn among(&self, cell: usize) -> Among {
        match self.readings.known_group(cell).and_then(|group| self.groups.get(group as usize)) {
            None => Among::AllGroups,
            Some(None) => Among::SetAlone,
            Some(&Some(group)) => Among::Group(group),
        }
    }

    /// A group that the two tables spell differently would make all its readings unknown.
    fn groups_without_labels(&self) -> Option<Warning> {
        let alone =
            (0..self.readings.len()).filter(|&cell| matches!(self.among(cell), Among::SetAlone));
        let names = BTreeSet::from_iter(alone.filter_map(|cell| self.readings.group(cell)));
        (!names.is_empty()).then(|| {
            msg!("groups-without-labels", names = Message::quoted(&names)).concerning("group_by")
        })
    }

    fn roster(&self) -> Option<&Roster> {
        self.existing.roster.as_deref()
    }

    fn repeated(&self, cell: usize) -> Option<u32> {
        self.roster()?.repeated(cell)
    }

    fn is_ok(&self, cell: usize) -> bool {
        self.repeated(cell).is_none()
            && self.existing.is_ok(self.readings.label(cell), self.among(cell))
    }

    fn answer_at(&self, cell: usize) -> Answer<'_> {
        let (reading, is_repeated) = (self.readings.label(cell), self.repeated(cell).is_some());
        let candidates = self.existing.candidates(reading, self.among(cell), is_repeated);
        Answer {
            reading: Some(reading.into()),
            status: if is_repeated { Status::Repeated } else { Status::of(&candidates) },
            candidates,
            at: Some(self.readings.place(cell)),
            group: self.readings.group(cell),
        }
    }

    fn absentees(&self) -> impl Iterator<Item = Answer<'_>> {
        let no_group = (!self.groups.is_empty()).then_some("");
        self.roster().into_iter().flat_map(Roster::absentees).map(move |Absent { label, cell }| {
            Answer {
                reading: None,
                status: Status::Absent,
                candidates: vec![Candidate::certain(label)],
                at: cell.map(|cell| self.issued.place(cell)),
                group: cell.map_or(no_group, |cell| self.issued.group(cell)),
            }
        })
    }
}

impl fmt::Debug for Resolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resolver").field("turn", self.turn()).finish_non_exhaustive()
    }
}
