//! The pairs, for people.

use super::{Audit, Pair};
use crate::job::summary::summary;
use crate::{Message, msg};

/// How many pairs of each kind are shown.
const SHOWN: usize = 100;
/// More pairs than anyone would look up one by one.
const MANY: usize = 10;

impl Audit {
    /// The first pairs of each kind, and what was read, for people.
    pub fn report(&self) -> Message {
        let mut paragraphs = vec![match self.pairs().len() {
            0 => msg!("no-pairs", grouped = !self.group_by.is_empty()),
            pairs => msg!("pairs", pairs).over(self.lines(self.pairs(), "↔")),
        }];
        if let pairs @ 1.. = self.zero_pairs().len() {
            paragraphs.push(msg!("zero-pairs", pairs).over(self.lines(self.zero_pairs(), "→")));
        }
        if self.pairs().len() >= MANY {
            paragraphs.push(msg!("try-suspects"));
        }
        let first = self.cells.label(0);
        let found = msg!("labels-read", labels = self.distinct(), cells = self.cells(), first);
        paragraphs.push(summary(found, &self.cells, self.doubtful, &self.turn));
        Message::paragraphs(paragraphs)
    }

    fn lines<'a>(
        &self,
        pairs: impl ExactSizeIterator<Item = Pair<'a>>,
        arrow: &str,
    ) -> Vec<Message> {
        let line = |pair: Pair| {
            let [a_at, b_at] = [pair.a_cells(), pair.b_cells()].map(|it| self.cells.describe(it));
            let labels = msg!("both-sides", a = pair.a(), arrow, b = pair.b());
            let places = msg!("both-sides", a = a_at, arrow, b = b_at);
            let group = match pair.group() {
                None => return msg!("pair", labels, places),
                Some("") => msg!("no-group"),
                Some(value) => msg!("named-value", name = self.group_by.join("/"), value),
            };
            msg!("pair-in-group", labels, group, places)
        };
        let more = (pairs.len() > SHOWN).then(|| msg!("more-in-csv", more = pairs.len() - SHOWN));
        pairs.take(SHOWN).map(line).chain(more).collect()
    }
}
