//! The classes of labels, and choices among them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, msg};

/// What becomes of one label of a set when it is turned.
///
/// The examples are from `1..100` with [`Turn::print`](crate::Turn::print).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    /// One of its glyphs does not turn: `37`.
    Unreadable,
    /// It reads as itself: `69`.
    Same,
    /// It reads as another label of the set: `68` and `89`.
    Paired,
    /// It reads as something outside the set: `60`, as `09`.
    Stray,
}

impl Class {
    pub(crate) const ALL: [Class; 4] =
        [Class::Unreadable, Class::Same, Class::Paired, Class::Stray];

    /// The class's name, in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Class::Unreadable => "unreadable",
            Class::Same => "same",
            Class::Paired => "paired",
            Class::Stray => "stray",
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Which labels of a set to count or list.
///
/// It is one of the constants, a [`Class`], or several classes collected. It
/// is parsed from the names of classes, `safe` and `cards`, joined by commas.
///
/// ```
/// use halfturn::{Class, Selection};
///
/// let changed = Selection::from_iter([Class::Paired, Class::Stray]);
/// assert_eq!("paired,stray".parse(), Ok(changed));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Selection {
    classes: [bool; 4],
    /// Whether the later label of each pair is left out.
    deck: bool,
}

impl Selection {
    /// Every label.
    pub const ALL: Selection = Selection { classes: [true; 4], deck: false };

    /// The fewest cards that show every label: all, less the later one of each pair.
    pub const CARDS: Selection = Selection { deck: true, ..Selection::ALL };

    /// The labels that can't be taken for another of the set: all but the paired.
    pub const SAFE: Selection = {
        let mut safe = Selection::ALL;
        safe.classes[Class::Paired as usize] = false;
        safe
    };

    pub(crate) fn has(self, class: Class) -> bool {
        self.classes[class as usize]
    }
}

impl From<Class> for Selection {
    fn from(class: Class) -> Selection {
        Selection::from_iter([class])
    }
}

impl FromIterator<Class> for Selection {
    fn from_iter<I: IntoIterator<Item = Class>>(chosen: I) -> Selection {
        let mut classes = [false; 4];
        for class in chosen {
            classes[class as usize] = true;
        }
        Selection { classes, deck: false }
    }
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(words: &str) -> Result<Selection, Error> {
        let mut classes = Vec::new();
        for word in words.split(',').map(str::trim) {
            let is = |name: &str| word.eq_ignore_ascii_case(name);
            if let Some(class) = Class::ALL.into_iter().find(|class| is(class.as_str())) {
                classes.push(class);
            } else if is("safe") {
                classes.extend(Class::ALL.into_iter().filter(|&class| Selection::SAFE.has(class)));
            } else if !is("cards") {
                return Err(Error::new(msg!("no-selection", word)));
            } else if words.contains(',') {
                return Err(Error::new(msg!("cards-combined", words)));
            } else {
                return Ok(Selection::CARDS);
            }
        }
        Ok(Selection::from_iter(classes))
    }
}
