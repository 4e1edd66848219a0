//! `check`: the labels in use that can be taken for each other.

mod report;

use std::{fmt, io};

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Place, Source, Warning, csv};
use crate::audit::loose;
use crate::audit::pairs::shared_start;
use crate::audit::pairs::{self, Pairing};
use crate::front::{Files, Request};
use crate::table::{Cells, Columns, Role};
use crate::{Error, Turn};

/// The request of [`check`].
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Check {
    #[serde(flatten)]
    source: Source,
    group_by: Vec<String>,
    glyphs: Turn,
}

impl Check {
    /// An audit of the labels in `source`.
    pub fn new(source: Source) -> Check {
        Check { source, ..Check::default() }
    }

    settings! {
        /// Only labels with the same values in these columns can be taken for each other.
        texts group_by;
        /// The glyph table.
        value glyphs: Turn;
    }
}

impl Request for Check {
    const HAS_TABLE: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.source.take_files(files);
    }
}

/// Finds each pair: two labels in use that turn into each other.
///
/// If it finds none, but a row may hold a label that would make one, that is an error
/// of the kind [`Doubtful`](crate::ErrorKind::Doubtful).
///
/// ```
/// use halfturn::job::{self, Check, Input, Source};
///
/// let file = Input::bytes("plants.csv", "plot,tag\nA,886\nB,68\nA,988\nC,89\n");
/// let request = Check::new(Source::new([file]).column(["tag"])).group_by(["plot"]);
/// let audit = job::check(request, &mut Vec::new())?;
/// let [pair] = Vec::from_iter(audit.pairs())[..] else { panic!() };
/// assert_eq!((pair.a(), pair.b(), pair.group()), ("886", "988", Some("A")));
/// assert_eq!(pair.b_at().next().unwrap().line(), 4);
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn check(request: Check, warnings: &mut Vec<Warning>) -> Result<Audit, Error> {
    let Check { source, group_by, glyphs: turn } = request;
    let columns = Columns { groups: &group_by, ..Columns::default() };
    let cells = source.read(Role::Audited, columns, warnings)?;
    source.warn_of_unused_renames(&[&cells], warnings);
    let extracts = source.extracts();
    // The files' bytes are about half of all that an audit holds.
    drop(source);
    let doubts = loose::pairing::doubt_rows(&cells, &turn)?;
    warnings.extend(doubts.warning(&cells, "files"));
    let pairing = Pairing::new(&cells, &turn);
    if pairing.pairs.is_empty() {
        doubts.allow_all_clear()?;
        warnings.extend(shared_start::warning(&cells, &turn).filter(|_| !extracts));
    }
    Ok(Audit { cells, doubtful: doubts.rows, pairing, turn, group_by })
}

/// The report of [`check`].
pub struct Audit {
    cells: Cells,
    doubtful: usize,
    pairing: Pairing,
    turn: Turn,
    group_by: Vec<String>,
}

impl Audit {
    /// How many cells were read as labels.
    pub fn cells(&self) -> usize {
        self.cells.len()
    }

    /// How many cells were missing.
    pub fn skipped(&self) -> usize {
        self.cells.skipped
    }

    /// How many rows may hold a label that could not be read. A warning names them.
    pub fn doubtful(&self) -> usize {
        self.doubtful
    }

    /// The file and the name of each worksheet that was read.
    pub fn worksheets(&self) -> impl Iterator<Item = [&str; 2]> {
        self.cells.worksheets.iter().map(|read| [&*read.file, &*read.worksheet])
    }

    /// How many different labels there are.
    pub fn distinct(&self) -> usize {
        self.pairing.distinct
    }

    /// The labels that turn into each other, in order of `a`, then of the group.
    pub fn pairs(&self) -> impl ExactSizeIterator<Item = Pair<'_>> + Clone {
        self.pairing.pairs.iter().map(|found| Pair { audit: self, found })
    }

    /// The weaker pairs, in which `b` is the turn of `a` less its leading zeros.
    pub fn zero_pairs(&self) -> impl ExactSizeIterator<Item = Pair<'_>> + Clone {
        self.pairing.zero_pairs.iter().map(|found| Pair { audit: self, found })
    }

    /// The turn under which the labels were judged.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// Writes a header, and a row for each cell of each pair.
    pub fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        writeln!(out, "{},label,other,kind,group", csv::PLACE)?;
        let pairs = self.pairs().map(|pair| (pair, "pair"));
        for (pair, kind) in pairs.chain(self.zero_pairs().map(|pair| (pair, "zero"))) {
            let group = pair.group().unwrap_or_default();
            for place in pair.a_at() {
                csv::row(&mut out, Some(place), &[pair.a(), pair.b(), kind, group])?;
            }
            for place in pair.b_at() {
                csv::row(&mut out, Some(place), &[pair.b(), pair.a(), kind, group])?;
            }
        }
        Ok(())
    }
}

/// Two labels of one group, and where they stand.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    audit: &'a Audit,
    found: &'a pairs::PairedCells,
}

impl<'a> Pair<'a> {
    /// The earlier label; in a zero pair, the one that is turned.
    pub fn a(self) -> &'a str {
        self.audit.cells.label(self.a_cells()[0])
    }

    /// The other label.
    pub fn b(self) -> &'a str {
        self.audit.cells.label(self.b_cells()[0])
    }

    /// Their group, if there are groups. It is empty for rows with no value.
    pub fn group(self) -> Option<&'a str> {
        self.audit.cells.group(self.a_cells()[0])
    }

    /// Each place that holds `a`.
    pub fn a_at(self) -> impl ExactSizeIterator<Item = Place<'a>> + Clone {
        self.a_cells().iter().map(move |&cell| self.audit.cells.place(cell))
    }

    /// Each place that holds `b`.
    pub fn b_at(self) -> impl ExactSizeIterator<Item = Place<'a>> + Clone {
        self.b_cells().iter().map(move |&cell| self.audit.cells.place(cell))
    }

    fn a_cells(self) -> &'a [usize] {
        self.audit.pairing.cells(&self.found.a)
    }

    fn b_cells(self) -> &'a [usize] {
        self.audit.pairing.cells(&self.found.b)
    }
}

/// A list that is serialised one item at a time, since a file may hold very many pairs.
pub(super) struct Each<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl Serialize for Audit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let worksheets = &self.cells.worksheets;
        let mut audit = serializer.serialize_struct(
            "Audit",
            5 + usize::from(self.doubtful() > 0) + usize::from(!worksheets.is_empty()),
        )?;
        audit.serialize_field("cells", &self.cells())?;
        audit.serialize_field("skipped", &self.skipped())?;
        if self.doubtful() > 0 {
            audit.serialize_field("doubtful", &self.doubtful())?;
        }
        if !worksheets.is_empty() {
            audit.serialize_field("worksheets", worksheets)?;
        }
        audit.serialize_field("distinct", &self.distinct())?;
        audit.serialize_field("pairs", &Each(self.pairs()))?;
        audit.serialize_field("zero_pairs", &Each(self.zero_pairs()))?;
        audit.end()
    }
}

impl Serialize for Pair<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut pair = serializer.serialize_struct("Pair", 5)?;
        pair.serialize_field("a", self.a())?;
        pair.serialize_field("b", self.b())?;
        pair.serialize_field("group", &self.group())?;
        pair.serialize_field("a_at", &Each(self.a_at()))?;
        pair.serialize_field("b_at", &Each(self.b_at()))?;
        pair.end()
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut audit = f.debug_struct("Audit");
        audit
            .field("cells", &self.cells())
            .field("pairs", &self.pairs().len())
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Pair<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pair = f.debug_struct("Pair");
        pair.field("a", &self.a()).field("b", &self.b()).field("group", &self.group());
        pair.finish_non_exhaustive()
    }
}
