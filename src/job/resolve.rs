//! `resolve`: which label was it that someone wrote down?

use std::borrow::Cow;
use std::fmt;

use super::{Candidate, Place, Source, Status, Warning, glyph_table, set};
use crate::audit::candidates::Existing;
use crate::message::{set_to, setting};
use crate::table::{Cells, Columns, Role, cleaned, within_limit};
use crate::{Error, Turn};

/// The request of [`resolve`]. The labels that exist are `among`, `pattern` and `issued`, united.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Resolve {
    among: Vec<String>,
    pattern: Vec<String>,
    issued: Source,
    readings: Source,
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
    let issued = request.issued.read(Role::Issued, Columns::default(), warnings)?;
    let readings = request.readings.read(
        Role::Readings,
        Columns { known: Some(&set), ..Columns::default() },
        warnings,
    )?;
    if request.readings.is_empty() && request.issued.is_empty() {
        request.issued.warn_if_set(warnings);
    }
    let resolver = Resolver { existing: Existing::new(set, issued.labels()), turn, readings };
    if resolver.readings.doubts.rows > 0
        && resolver.answers().all(|answer| answer.status == Status::Ok)
    {
        resolver.readings.doubts.allow_all_clear()?;
    }
    Ok(resolver)
}

/// Answers readings one at a time. [`resolve`] makes it.
pub struct Resolver {
    existing: Existing,
    turn: Turn,
    pub(crate) readings: Cells,
}

impl Resolver {
    /// The answer for one reading. It fails only if that is longer than any label may be.
    pub fn answer<'a>(&self, reading: &'a str) -> Result<Answer<'a>, Error> {
        // `24.0` is a label like any other, if it exists.
        let typed = reading.trim();
        let reading = if self.existing.contains(typed) { typed.into() } else { cleaned(reading) };
        within_limit(&reading)?;
        Ok(self.answer_at(reading, None))
    }

    /// The answer for each of the request's [`readings`](Resolve::readings), in their order.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = Answer<'_>> {
        let cells = &self.readings;
        (0..cells.len())
            .map(|cell| self.answer_at(cells.label(cell).into(), Some(cells.place(cell))))
    }

    /// The turn under which the readings are judged.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    fn answer_at<'a>(&self, reading: Cow<'a, str>, at: Option<Place<'a>>) -> Answer<'a> {
        let candidates = self.existing.candidates(&reading, &self.turn);
        Answer { reading, status: Status::of(&candidates), candidates, at }
    }
}

impl fmt::Debug for Resolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resolver").field("turn", &self.turn).finish_non_exhaustive()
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
