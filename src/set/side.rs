//! A set as it is read from one end.

use crate::Error;
use crate::automaton::{Automaton, Merge, Roots};

/// A set in an automaton of its own.
#[derive(Clone, Default)]
pub struct Side {
    pub automaton: Automaton,
    pub roots: Roots,
    /// What the automaton cost when it last held no unused state.
    swept: usize,
}

impl Side {
    pub fn build(
        build: impl FnOnce(&mut Automaton) -> Result<Roots, Error>,
    ) -> Result<Side, Error> {
        let mut side = Side::default();
        side.roots = build(&mut side.automaton)?;
        Ok(side)
    }

    /// Adds `other`, or takes it away. An error leaves the set as it was.
    pub fn merge(&mut self, how: Merge, other: &Side) -> Result<(), Error> {
        if !other.roots.is_empty() {
            self.roots = self.merged(how, other)?;
        }
        Ok(())
    }

    /// The roots that [`merge`](Side::merge) would leave. They hold until the next call.
    pub fn merged(&mut self, how: Merge, other: &Side) -> Result<Roots, Error> {
        // Each merge leaves unused states behind. Sweeping them whenever the
        // cost has doubled keeps a long run of merges linear, and under the limit.
        if self.automaton.budget.spent() > 2 * self.swept {
            *self = Side::build(|automaton| automaton.import(&self.automaton, &self.roots))?;
            self.swept = self.automaton.budget.spent();
        }
        let theirs = self.automaton.import(&other.automaton, &other.roots)?;
        let mut roots = self.roots.clone();
        self.automaton.merge(how, &mut roots, &theirs)?;
        Ok(roots)
    }
}
