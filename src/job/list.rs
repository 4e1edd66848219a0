//! `list`: a set's labels in order, as a stream.

mod rows;

use std::fmt::Display;
use std::io::{self, Write};

use super::set::{respelled, spelled_otherwise};
use super::{Set, Warning};
use crate::message::setting;
use crate::set::zeros;
use crate::words::{clipped, some};
use crate::{Census, Count, Error, Labels, Selection, Turn};

/// The request of [`list`]: a set, and a part of its labels. The settings apply in this order.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct List {
    pub(super) set: Set,
    only: Vec<String>,
    from: Option<String>,
    skip: Option<String>,
    take: Option<String>,
}

impl List {
    /// All the labels of `set`.
    pub fn new(set: Set) -> List {
        List { set, ..List::default() }
    }

    settings! {
        /// Keeps only these labels: the words of a [`Selection`].
        texts only;
        /// Starts at the first label that is not before this one.
        text from;
        /// Passes over this many labels. It is given in digits, so that it can be of any size.
        text skip;
        /// Keeps this many labels, in digits.
        text take;
    }

    pub(crate) fn selection(&self) -> Result<Selection, Error> {
        if self.only.is_empty() {
            return Ok(Selection::ALL);
        }
        self.only.join(",").parse().map_err(|error: Error| error.concerning("only"))
    }

    /// The first setting given that chooses labels by what they are, and not by their position.
    pub(super) fn first_narrowing(&self) -> Option<&'static str> {
        let only = (!self.only.is_empty()).then_some("only");
        only.or(self.from.as_ref().map(|_| "from")).or(self.set.first_narrowing())
    }

    pub(super) fn skipped(&self) -> Result<Count, Error> {
        Ok(count(self.skip.as_deref(), "skip")?.unwrap_or_default())
    }

    pub(super) fn taken(&self) -> Result<Option<Count>, Error> {
        count(self.take.as_deref(), "take")
    }

    pub(super) fn shortfall(asked: &Count, len: impl Display) -> String {
        let labels = some(len, "label");
        format!("{} asks for {asked}, but the selection has only {labels}", setting("take"))
    }
}

fn count(digits: Option<&str>, name: &'static str) -> Result<Option<Count>, Error> {
    digits.map(str::parse::<Count>).transpose().map_err(|error| error.concerning(name))
}

/// Lists the cards, the safe labels or a class, from any place, in constant memory.
///
/// ```
/// use halfturn::job::{self, List, Set};
///
/// let request = List::new(Set::new(["1..999"])).only(["safe"]).from("65").take("3");
/// let listing = job::list(request, &mut Vec::new())?;
/// assert_eq!(Vec::from_iter(listing.labels()), ["67", "69", "70"]);
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn list(request: List, warnings: &mut Vec<Warning>) -> Result<Listing, Error> {
    let set = request.set.before_issued(warnings)?;
    let census = request.set.census_of(&set, warnings)?;
    let only = request.selection()?;
    let mut labels = census.list(only);
    let all = labels.remaining();
    if let Some(from) = request.from.as_deref().map(str::trim) {
        if let Some(respelled) =
            zeros::respelled_start(from, &set).or_else(|| respelled(from, &set))
        {
            return Err(spelled_otherwise("from", from, &respelled));
        }
        warn_of_length(&census, from, warnings)?;
        labels = labels.starting_at(from)?;
    }
    let passed = all.saturating_sub(&labels.remaining());
    let start = Count(passed.0 + request.skipped()?.0);
    let remaining = census.list(only).skipping(&start)?.remaining();
    let asked = request.taken()?.unwrap_or_else(|| remaining.clone());
    let len = remaining.min(asked.clone());
    Ok(Listing { census, only, start, len, asked })
}

/// Length counts first, so `501` comes before all of `A001..A999`: rarely what was meant.
fn warn_of_length(census: &Census, from: &str, warnings: &mut Vec<Warning>) -> Result<(), Error> {
    let len = from.chars().count();
    let shortest = census.list(Selection::ALL).starting_at(&"\0".repeat(len))?.next();
    if shortest.is_none_or(|label| label.chars().count() != len) {
        warnings.push(Warning::new(format!(
            "no label has the length of {} '{}', and length counts first; write it as the set does",
            setting("from"),
            clipped(from)
        )));
    }
    Ok(())
}

/// The labels that [`list`] chose. None is made until it is asked for.
#[derive(Clone, Debug)]
pub struct Listing {
    census: Census,
    only: Selection,
    /// How many selected labels come before the first.
    start: Count,
    len: Count,
    asked: Count,
}

impl Listing {
    /// The labels, in order.
    pub fn labels(&self) -> Labels<'_> {
        let labels = self.census.list(self.only).skipping(&self.start);
        labels.expect("`list` has made this jump once").taking(&self.len)
    }

    /// How many labels there are.
    pub fn count(&self) -> &Count {
        &self.len
    }

    /// The turn under which the labels were judged.
    pub fn turn(&self) -> &Turn {
        self.census.turn()
    }

    /// What to say if `take` asked for more labels than there are.
    pub fn shortfall(&self) -> Option<Warning> {
        self.shortfall_in_words().map(Warning::new)
    }

    pub(super) fn shortfall_in_words(&self) -> Option<String> {
        (self.len < self.asked).then(|| List::shortfall(&self.asked, &self.len))
    }

    /// Writes a header, then each label with its turn and its class.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        rows::write_csv(self.labels(), out)
    }

    /// Writes the same as one JSON object a line.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        rows::write_json(self.labels(), out)
    }
}
