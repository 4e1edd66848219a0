//! `list`: a set's labels in order, as a stream.

mod rows;

use std::io::{self, Write};

use super::set::{respelled, spelled_otherwise};
use super::{Set, Warning};
use crate::front::{Files, Request};
use crate::labels::Bookmark;
use crate::set::zeros;
use crate::{Census, Count, Error, Labels, Selection, Turn, msg};

/// The request of [`list`]: a set, and a part of its labels. The settings apply in this order.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct List {
    #[serde(flatten)]
    pub(super) set: Set,
    pub(super) only: Option<Selection>,
    from: Option<String>,
    pub(super) skip: Count,
    pub(super) take: Option<Count>,
}

impl List {
    /// All the labels of `set`.
    pub fn new(set: Set) -> List {
        List { set, ..List::default() }
    }

    settings! {
        /// Keeps only these labels: a [`Selection`], or a [`Class`](crate::Class).
        value only: Selection;
        /// Starts at the first label that is not before this one.
        text from;
        /// Passes over this many labels.
        value skip: Count;
        /// Keeps this many labels.
        value take: Count;
    }

    /// The first setting given that chooses labels by what they are, and not by their position.
    pub(super) fn first_narrowing(&self) -> Option<&'static str> {
        let only = self.only.map(|_| "only");
        only.or(self.from.as_ref().map(|_| "from")).or(self.set.first_narrowing())
    }
}

impl Request for List {
    const HAS_ISSUED: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.set.take_files(files);
    }
}

/// Lists the cards, the safe labels or a class, from any place, in constant memory.
///
/// ```
/// use halfturn::Selection;
/// use halfturn::job::{self, List, Set};
///
/// let request = List::new(Set::new(["1..999"])).only(Selection::SAFE).from("65").take(3);
/// let listing = job::list(request, &mut Vec::new())?;
/// assert_eq!(Vec::from_iter(listing.labels()), ["67", "69", "70"]);
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn list(request: List, warnings: &mut Vec<Warning>) -> Result<Listing, Error> {
    let set = request.set.before_issued(warnings)?;
    let census = request.set.census_of(&set, warnings)?;
    let only = request.only.unwrap_or(Selection::ALL);
    let mut labels = census.list(only);
    if let Some(from) = request.from.as_deref().map(str::trim) {
        if let Some(respelled) =
            zeros::respelled_start(from, &set).or_else(|| respelled(from, &set))
        {
            return Err(spelled_otherwise("from", from, &respelled));
        }
        warn_of_length(&census, from, warnings)?;
        labels = labels.starting_past(from, &request.skip)?;
    } else {
        labels = labels.skipping(&request.skip)?;
    }
    let asked = request.take.unwrap_or_else(|| labels.remaining());
    let labels = labels.taking(&asked);
    let (len, start) = (labels.remaining(), labels.bookmark());
    Ok(Listing { census, only, start, len, asked })
}

/// Length counts first, so `501` comes before all of `A001..A999`: rarely what was meant.
fn warn_of_length(census: &Census, from: &str, warnings: &mut Vec<Warning>) -> Result<(), Error> {
    let len = from.chars().count();
    let shortest = census.list(Selection::ALL).starting_at(&"\0".repeat(len))?.next();
    if shortest.is_none_or(|label| label.chars().count() != len) {
        warnings.push(msg!("from-length", from));
    }
    Ok(())
}

/// The labels that [`list`] chose. None is made until it is asked for.
#[derive(Clone, Debug)]
pub struct Listing {
    census: Census,
    only: Selection,
    start: Bookmark,
    len: Count,
    asked: Count,
}

impl Listing {
    /// The labels, in order.
    pub fn labels(&self) -> Labels<'_> {
        self.census.list(self.only).resumed(&self.start)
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
        (self.len < self.asked).then(|| msg!("too-few", asked = &self.asked, len = &self.len))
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
