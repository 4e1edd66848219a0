//! Counts by class.

use std::fmt;

use crate::classes::Classes;
use crate::{Class, Count, Error, LabelSet, Labels, Selection, Turn, label_order};

/// A set, sorted into classes under one turn. [`LabelSet::census`] makes it.
///
/// ```
/// use halfturn::{Class, Count, LabelSet, Turn};
///
/// let census = "1..100".parse::<LabelSet>()?.census(&Turn::print())?;
/// assert_eq!(census.count(Class::Paired), Count::from(14));
/// assert_eq!(census.class_of("60"), Some(Class::Stray));
/// assert_eq!(Vec::from_iter(census.list(Class::Same)), ["1", "8", "11", "69", "88", "96"]);
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone)]
pub struct Census {
    classes: Classes,
    /// The labels left out by `without`, in order. A label and its turn go
    /// together, so no other label changes class and the automata can stay.
    withdrawn: Vec<(String, Class)>,
}

impl Census {
    pub(crate) fn new(set: &LabelSet, turn: &Turn) -> Result<Census, Error> {
        Ok(Census { classes: Classes::new(set, turn)?, withdrawn: Vec::new() })
    }

    /// Leaves out the labels in use, and whatever turns into one. The cost is
    /// that of sorting them.
    ///
    /// ```
    /// use halfturn::{LabelSet, Selection, Turn};
    ///
    /// let census = "65..69".parse::<LabelSet>()?.census(&Turn::print())?;
    /// let free = census.without(["67", "89"]);
    /// assert_eq!(Vec::from_iter(free.list(Selection::ALL)), ["65", "66", "69"]);
    /// # Ok::<(), halfturn::Error>(())
    /// ```
    #[must_use]
    pub fn without(mut self, in_use: impl IntoIterator<Item = impl AsRef<str>>) -> Census {
        for label in in_use {
            let label = label.as_ref();
            for label in self.turn().label(label).into_iter().chain([label.to_owned()]) {
                let class = self.classes.class_of(&label);
                self.withdrawn.extend(class.map(|class| (label, class)));
            }
        }
        self.withdrawn.sort_by_cached_key(|(label, _)| (label.chars().count(), label.clone()));
        self.withdrawn.dedup();
        self
    }

    /// The turn under which the labels were judged.
    pub fn turn(&self) -> &Turn {
        &self.classes.turn
    }

    /// How many labels the set has.
    pub fn labels(&self) -> Count {
        self.count(Selection::ALL)
    }

    /// The fewest cards that show every label.
    pub fn cards(&self) -> Count {
        self.count(Selection::CARDS)
    }

    /// How many labels a [`Selection`] or a [`Class`] takes.
    pub fn count(&self, only: impl Into<Selection>) -> Count {
        let only = only.into();
        let totals = self.classes.roots.values().map(|&root| self.classes.total(root, only));
        Count(totals.sum::<num_bigint::BigUint>() - self.withdrawn(only).count())
    }

    /// The labels that a [`Selection`] or a [`Class`] takes, in order.
    pub fn list(&self, only: impl Into<Selection>) -> Labels<'_> {
        let only = only.into();
        Labels::new(&self.classes, only, self.withdrawn(only).collect(), self.count(only))
    }

    /// The class of `label`, or `None` if it is not in the set.
    pub fn class_of(&self, label: &str) -> Option<Class> {
        let withdrawn = self.withdrawn.binary_search_by(|(other, _)| label_order(other, label));
        self.classes.class_of(label).filter(|_| withdrawn.is_err())
    }

    /// The withdrawn labels that `only` would have taken.
    fn withdrawn(&self, only: Selection) -> impl Iterator<Item = &str> {
        let taken = self.withdrawn.iter().filter(move |(label, class)| match (only, class) {
            (Selection::CARDS, Class::Paired) => self.turn().label(label).as_ref() > Some(label),
            _ => only.has(*class),
        });
        taken.map(|(label, _)| label.as_str())
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Census");
        for class in Class::ALL {
            fields.field(class.as_str(), &self.count(class).0);
        }
        fields.finish_non_exhaustive()
    }
}
