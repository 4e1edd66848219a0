//! How often each width or shape has come, and so which is usual.

use std::hash::Hash;

use hashbrown::HashMap;

use super::grid::SAMPLE_ROWS;

pub struct Votes<T> {
    counts: HashMap<T, usize>,
    all: usize,
    /// Those that were in the majority after many rows. They stay usual, so their cells need no keeping.
    settled: Vec<T>,
}

impl<T> Default for Votes<T> {
    fn default() -> Votes<T> {
        Votes { counts: HashMap::new(), all: 0, settled: Vec::new() }
    }
}

impl<T: Copy + Eq + Hash> Votes<T> {
    /// Says whether the value is settled.
    pub fn add(&mut self, value: T) -> bool {
        self.all += 1;
        let is_settled = self.settled.contains(&value);
        if !is_settled {
            let count = self.counts.entry(value).or_default();
            *count += 1;
            self.settled.extend((*count > SAMPLE_ROWS && 2 * *count > self.all).then_some(value));
        }
        is_settled
    }

    pub fn count(&self, value: T) -> usize {
        self.counts.get(&value).copied().unwrap_or(0)
    }

    /// Whether most of the others share the value that one has given.
    pub fn is_usual(&self, value: T) -> bool {
        let others = self.count(value).saturating_sub(1);
        self.settled.contains(&value) || 2 * others >= self.all
    }
}
