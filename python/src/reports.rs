//! The jobs' reports as the dataclasses of `halfturn._reports`, with their fields in order.

use std::collections::BTreeMap;

use halfturn::Language;
use halfturn::job::{Answer, Audit, Candidate, How, Pair, Place, Suspect};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple, PyType};

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A dataclass, which is looked up only once.
struct Class(&'static str, PyOnceLock<Py<PyType>>);

impl Class {
    const fn named(name: &'static str) -> Class {
        Class(name, PyOnceLock::new())
    }

    fn of<'py>(&self, py: Python<'py>, fields: impl PyCallArgs<'py>) -> Object<'py> {
        self.1.import(py, "halfturn._reports", self.0)?.call1(fields)
    }
}

static ANSWER: Class = Class::named("Answer");
static AUDIT: Class = Class::named("Audit");
static CANDIDATE: Class = Class::named("Candidate");
static PAIR: Class = Class::named("Pair");
static PLACE: Class = Class::named("Place");
static SUSPECT: Class = Class::named("Suspect");
static WORKSHEET: Class = Class::named("Worksheet");

pub fn all<'py>(objects: impl Iterator<Item = Object<'py>>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    objects.collect()
}

/// Pauses the collector of cycles while `make` runs. Reports hold none, and to search
/// their objects again and again would take longer than the job did.
pub fn in_bulk<'a, 'py, T>(
    py: Python<'py>,
    make: impl FnOnce(&mut Reports<'a, 'py>) -> PyResult<T>,
) -> PyResult<T> {
    let collector = py.import("gc")?;
    let was_running = collector.call_method0("isenabled")?.is_truthy()?;
    collector.call_method0("disable")?;
    let made = make(&mut Reports::new(py));
    if was_running {
        collector.call_method0("enable")?;
    }
    made
}

pub struct Reports<'a, 'py> {
    py: Python<'py>,
    /// The names of files and columns, which a million places may share.
    names: BTreeMap<&'a str, Bound<'py, PyString>>,
}

impl<'a, 'py> Reports<'a, 'py> {
    pub fn new(py: Python<'py>) -> Self {
        Reports { py, names: BTreeMap::new() }
    }

    pub fn audit(&mut self, audit: &'a Audit) -> Object<'py> {
        let worksheet = |[file, name]: [&str; 2]| WORKSHEET.of(self.py, (file, name));
        let worksheets = all(audit.worksheets().map(worksheet))?;
        let fields = (
            audit.cells(),
            audit.skipped(),
            audit.doubtful(),
            worksheets,
            audit.distinct(),
            all(audit.pairs().map(|pair| self.pair(pair)))?,
            all(audit.zero_pairs().map(|pair| self.pair(pair)))?,
        );
        AUDIT.of(self.py, fields)
    }

    fn pair(&mut self, pair: Pair<'a>) -> Object<'py> {
        let a_at = all(pair.a_at().map(|place| self.place(place)))?;
        let b_at = all(pair.b_at().map(|place| self.place(place)))?;
        PAIR.of(self.py, (pair.a(), pair.b(), pair.group(), a_at, b_at))
    }

    pub fn suspect(&mut self, suspect: Suspect<'a>, language: Language) -> Object<'py> {
        let fields = (
            suspect.label(),
            suspect.probably(),
            suspect.how().map(How::as_str),
            suspect.level().as_str(),
            suspect.score(),
            suspect.group(),
            all(suspect.at().map(|place| self.place(place)))?,
            all(suspect.probably_at().map(|place| self.place(place)))?,
            Vec::from_iter(suspect.reasons().map(|reason| reason.text(language))),
            suspect.history(),
            Vec::from_iter(suspect.weights()),
        );
        // A Rust tuple becomes a Python one only up to twelve items.
        let more = (
            Vec::from_iter(suspect.conflicts()),
            all(suspect.other_at().map(|place| self.place(place)))?,
            self.candidates(suspect.candidates())?,
        );
        SUSPECT.of(self.py, fields.into_pyobject(self.py)?.add(more)?.cast_into::<PyTuple>()?)
    }

    fn candidates(&self, candidates: &[Candidate]) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let candidate = |one: &Candidate| {
            CANDIDATE.of(self.py, (one.label(), one.how().as_str(), one.share(), one.group()))
        };
        all(candidates.iter().map(candidate))
    }

    pub fn answer(&mut self, answer: &Answer<'a>) -> Object<'py> {
        let candidates = self.candidates(answer.candidates())?;
        let at = answer.at().map(|place| self.place(place)).transpose()?;
        ANSWER.of(
            self.py,
            (
                answer.reading(),
                answer.status().as_str(),
                candidates,
                at,
                answer.group(),
                answer.conflicts(),
            ),
        )
    }

    fn place(&mut self, place: Place<'a>) -> Object<'py> {
        let file = self.name(place.file());
        let worksheet = place.worksheet().map(|name| self.name(name));
        let column = self.name(place.column());
        PLACE.of(self.py, (file, worksheet, place.line(), column, place.row()))
    }

    fn name(&mut self, name: &'a str) -> Bound<'py, PyString> {
        self.names.entry(name).or_insert_with(|| PyString::new(self.py, name)).clone()
    }
}
