//! The answers, for people.

use hashbrown::HashMap;

use super::{Answer, Resolver};
use crate::audit::readings::roster::Roster;
use crate::job::summary::summary;
use crate::job::{Candidate, Status};
use crate::{Message, msg};

/// How many candidates a line names.
const CANDIDATES_SHOWN: usize = 5;
/// Where each label should be read once, how many lines are shown, and how many absent labels.
const SHOWN: usize = 100;
const ABSENT_ON_A_LINE: usize = 10;

impl Resolver {
    /// A line for each reading that is not ok, and then what was read, for people. With
    /// [`once`](super::Resolve::once) the totals come first, and only the first such lines.
    pub fn report(&self) -> Message {
        let cells = &self.readings;
        let not_ok = Vec::from_iter((0..cells.len()).filter(|&cell| !self.is_ok(cell)));
        let found = msg!("readings-read", readings = cells.len(), ok = cells.len() - not_ok.len());
        let end = summary(found, cells, self.doubtful, self.turn());
        let Some(roster) = self.roster() else {
            let lines = not_ok.iter().map(|&cell| self.line(&[cell]));
            return Message::stacked(lines.chain([Message::blank(), end]));
        };
        Message::paragraphs(self.reconciled(roster, &not_ok).into_iter().chain([end]))
    }

    /// The answer that some cells share.
    fn line(&self, cells: &[usize]) -> Message {
        self.answer_at(cells[0]).report().within(self.readings.describe(cells))
    }

    fn reconciled(&self, roster: &Roster, not_ok: &[usize]) -> Vec<Message> {
        // All the readings of a repeated label make one line.
        let (mut lines, mut repeated) = (Vec::<Vec<usize>>::new(), HashMap::new());
        for &cell in not_ok {
            match roster.repeated(cell).map(|label| *repeated.entry(label).or_insert(lines.len())) {
                Some(line) if line < lines.len() => lines[line].push(cell),
                _ => lines.push(vec![cell]),
            }
        }
        let mut paragraphs = vec![msg!(
            "reconciled",
            labels = roster.present + roster.absent,
            once = roster.present - repeated.len(),
            repeated = repeated.len(),
            absent = roster.absent,
            others = lines.len() - repeated.len()
        )];
        if !lines.is_empty() {
            paragraphs.push(Message::stacked(lines.iter().take(SHOWN).map(|it| self.line(it))));
        }
        let absent = Vec::from_iter(self.absentees().take(SHOWN));
        let in_groups = absent.chunk_by(|a, b| a.group == b.group);
        let line = |answers: &[Answer]| {
            let labels = Message::list(answers.iter().map(|it| it.candidates[0].label()));
            match answers[0].group {
                None | Some("") => labels,
                Some(group) => labels.within(group.into()),
            }
        };
        if !absent.is_empty() {
            let lines = in_groups.flat_map(|group| group.chunks(ABSENT_ON_A_LINE)).map(line);
            paragraphs.push(msg!("absent").and_all(lines));
        }
        let more = lines.len().saturating_sub(SHOWN) + roster.absent - absent.len();
        paragraphs.extend((more > 0).then(|| msg!("more-in-csv", more)));
        paragraphs
    }
}

impl Answer<'_> {
    /// One line, for people.
    pub fn report(&self) -> Message {
        let reading = match self.reading().unwrap_or_else(|| self.candidates[0].label()) {
            "" => msg!("a-blank"),
            text => text.into(),
        };
        let verdict = msg!("status", reading, status = self.status.as_str());
        let labels = match (self.status, self.candidates()) {
            (Status::Ok | Status::Absent, _) | (Status::Repeated, [_]) | (_, []) => return verdict,
            (Status::Turned, [best, ..]) => msg!("probably", labels = best.label()),
            (_, candidates @ [best, ..]) => {
                let mut labels =
                    Message::list(candidates.iter().take(CANDIDATES_SHOWN).map(Candidate::report));
                if candidates.len() > CANDIDATES_SHOWN {
                    labels = msg!("and-others", labels);
                }
                match self.status {
                    Status::Repeated => msg!("one-may-be", labels),
                    _ if best.is_probable() => msg!("probably", labels),
                    _ => labels,
                }
            }
        };
        labels.within(verdict)
    }
}
