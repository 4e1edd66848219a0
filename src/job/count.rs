//! `count`: the answer, and the classes.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Set, Warning};
use crate::{Census, Class, Count, Error, Message, Selection, Turn, msg};

/// Counts the cards and the classes of a set, exactly, at any size.
///
/// ```
/// use halfturn::job::{self, Set};
///
/// let counts = job::count(Set::new(["0000..9999"]), &mut Vec::new())?;
/// assert_eq!(counts.cards(), 8824.into());
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn count(set: Set, warnings: &mut Vec<Warning>) -> Result<Counts, Error> {
    Ok(Counts(set.census(warnings)?))
}

/// The report of [`count`].
#[derive(Clone, Debug)]
pub struct Counts(Census);

impl Counts {
    /// How many labels the set has.
    pub fn labels(&self) -> Count {
        self.0.labels()
    }

    /// The fewest cards that show every label.
    pub fn cards(&self) -> Count {
        self.0.cards()
    }

    /// How many labels a [`Selection`] or a [`Class`] takes.
    pub fn of(&self, only: impl Into<Selection>) -> Count {
        self.0.count(only)
    }

    /// The turn under which the labels were judged.
    pub fn turn(&self) -> &Turn {
        self.0.turn()
    }

    /// The answer and the classes, for people.
    pub fn report(&self) -> Message {
        // Past a line's width, padding would only add blank lines.
        let width = self.labels().to_string().len().min(40);
        let padded = |only: Selection| Message::whole(&format!("{:>width$}", self.of(only)));
        let classes = [
            msg!("count-unreadable", count = padded(Class::Unreadable.into())),
            msg!("count-same", count = padded(Class::Same.into())),
            msg!("count-paired", count = padded(Class::Paired.into())),
            msg!("count-stray", count = padded(Class::Stray.into())),
            msg!("count-safe", count = padded(Selection::SAFE)),
        ];
        let answer = crate::explain::answer(&self.cards(), &self.labels());
        Message::paragraphs([answer.over(classes), self.turn().describe()])
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut counts = serializer.serialize_struct("Counts", 3 + Class::ALL.len())?;
        counts.serialize_field("labels", &self.labels())?;
        counts.serialize_field("cards", &self.cards())?;
        counts.serialize_field("safe", &self.of(Selection::SAFE))?;
        for class in Class::ALL {
            counts.serialize_field(class.as_str(), &self.of(class))?;
        }
        counts.end()
    }
}
