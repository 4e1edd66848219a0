//! `resolve`: which label was it that someone wrote down?

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::{fmt, io};

use super::{Candidate, Place, Source, Status, Warning, csv, glyph_table, set};
use crate::audit::existing::{Among, Existing};
use crate::audit::{issued, loose};
use crate::message::{set_to, setting};
use crate::table::{Cells, Columns, Role, cleaned, within_limit};
use crate::words::quoted_list;
use crate::{Error, Turn};

/// The request of [`resolve`]. The labels that exist are `among`, `pattern` and `issued`, united.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Resolve {
    among: Vec<String>,
    pattern: Vec<String>,
    issued: Source,
    readings: Source,
    group_by: Vec<String>,
    ocr: bool,
    glyphs: Vec<String>,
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
        /// Columns of both `readings` and `issued`. A reading can only be a label of its own group.
        texts group_by;
        /// The readings are a scanner's: any glyph may be a look-alike, as `O` for `0`, either
        /// way up. Every reading gets an answer, a blank too.
        switch ocr;
        /// The items of the [glyph table](glyph_table).
        texts glyphs;
    }

    /// These labels exist.
    pub fn issued(self, issued: Source) -> Resolve {
        Resolve { issued, ..self }
    }

    /// Readings in a table, for [`Resolver::answers`].
    pub fn readings(self, readings: Source) -> Resolve {
        Resolve { readings, ..self }
    }

    fn validate(&self) -> Result<(), Error> {
        if self.among.is_empty() && self.pattern.is_empty() && self.issued.is_empty() {
            return Err(Error::new("say which labels exist")
                .and(format!("a range, as in:     {}", set_to("among", "001..999")))
                .and(format!("the labels in use:  {}", set_to("issued", "FILE"))));
        }
        if self.readings.is_empty() && self.readings.names_columns() {
            let [column, field, issued] = ["column", "field", "issued"].map(setting);
            let readings = set_to("readings", "FILE");
            return Err(Error::new(format!("{column} and {field} choose a column of {readings}"))
                .and(format!("for a column of {issued}:  {}", set_to("issued_column", "NAME"))));
        }
        if !self.group_by.is_empty() && (self.readings.is_empty() || self.issued.is_empty()) {
            let [readings, issued] = ["readings", "issued"].map(|name| set_to(name, "FILE"));
            let group_by = setting("group_by");
            return Err(Error::new(format!(
                "{group_by} names a column of both {readings} and {issued}; give both"
            )));
        }
        Ok(())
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
    let turn = glyph_table(&request.glyphs)?;
    let set = set::union(&request.among, &request.pattern, "among", warnings)?;
    let columns = || Columns { groups: &request.group_by, known: Some(&set), ..Columns::default() };
    let issued = request.issued.read(Role::Issued, columns(), warnings)?;
    let mut loose = issued::loose_in_use(&issued, &set, &turn)?;
    loose.retain(|loose| loose.is_plausible() && !set.contains(&loose.text));
    warnings.extend(issued::warning(&issued, loose.iter().map(|loose| (loose.at, &*loose.text))));
    let scanned = Columns { is_scanned: request.ocr, ..columns() };
    let readings = request.readings.read(Role::Readings, scanned, warnings)?;
    let doubts = loose::doubt_rows_without_label(&readings)?;
    warnings.extend(doubts.warning(&readings, "readings"));
    if request.readings.is_empty() && request.issued.is_empty() {
        request.issued.warn_if_set(warnings);
    }
    let groups = readings.group_numbers_in(&issued);
    let resolver = Resolver {
        existing: Existing::new(set, &issued, &loose, turn, request.ocr),
        readings,
        doubtful: doubts.rows,
        groups,
    };
    warnings.extend(resolver.groups_without_labels());
    if doubts.rows > 0 && resolver.answers().all(|answer| answer.status == Status::Ok) {
        doubts.allow_all_clear()?;
    }
    Ok(resolver)
}

/// Answers readings one at a time. [`resolve`] makes it.
pub struct Resolver {
    existing: Existing,
    pub(crate) readings: Cells,
    pub(crate) doubtful: usize,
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
        Ok(self.answer_at(reading, Among::AllGroups, None))
    }

    /// The answer for each of the request's [`readings`](Resolve::readings), in their order.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = Answer<'_>> {
        let cells = &self.readings;
        (0..cells.len()).map(|cell| {
            self.answer_at(cells.label(cell).into(), self.among(cell), Some(cells.place(cell)))
        })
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
        let text =
            format!("{} has no label in these groups: {}", setting("issued"), quoted_list(&names));
        (!names.is_empty()).then(|| Warning::new(text).concerning("group_by"))
    }

    fn answer_at<'a>(
        &self,
        reading: Cow<'a, str>,
        among: Among,
        at: Option<Place<'a>>,
    ) -> Answer<'a> {
        let candidates = self.existing.candidates(&reading, among);
        Answer { reading, status: Status::of(&candidates), candidates, at }
    }
}

impl fmt::Debug for Resolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resolver").field("turn", self.turn()).finish_non_exhaustive()
    }
}

/// What a reading could have been.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Answer<'a> {
    reading: Cow<'a, str>,
    status: Status,
    candidates: Vec<Candidate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Place<'a>>,
}

impl<'a> Answer<'a> {
    /// The header of the rows that [`write_csv`](Answer::write_csv) writes.
    pub const CSV_HEADER: &'static str =
        "file,worksheet,line,column,reading,status,label,how,share";

    /// Writes a row for each candidate, or one row if there is none.
    pub fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        let mut row = |label, how, share: &str| {
            csv::row(&mut out, self.at, &[&self.reading, self.status.as_str(), label, how, share])
        };
        if self.candidates.is_empty() {
            return row("", "", "");
        }
        self.candidates.iter().try_for_each(|candidate| {
            row(candidate.label(), candidate.how().as_str(), &candidate.share().to_string())
        })
    }

    /// What was written down, less outer spaces and wrappers.
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// The verdict.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The labels that it could be, likeliest first.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Where it stands, if it came from a table.
    pub fn at(&self) -> Option<Place<'a>> {
        self.at
    }
}
