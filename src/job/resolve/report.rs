//! The answers, for people.

use super::{Answer, Resolver};
use crate::job::summary::summary;
use crate::job::{Candidate, Status};
use crate::{Message, msg};

/// How many candidates a line names.
const CANDIDATES_SHOWN: usize = 5;

impl Resolver {
    /// A line for each reading that is not ok, and then what was read, for people.
    pub fn report(&self) -> Message {
        let cells = &self.readings;
        let not_ok = self.answers().enumerate().filter(|(_, answer)| answer.status != Status::Ok);
        let lines =
            Vec::from_iter(not_ok.map(|(cell, it)| it.report().within(cells.describe(&[cell]))));
        let found = msg!("readings-read", readings = cells.len(), ok = cells.len() - lines.len());
        let end = [Message::blank(), summary(found, cells, self.doubtful, self.turn())];
        Message::stacked(lines.into_iter().chain(end))
    }
}

impl Answer<'_> {
    /// One line, for people.
    pub fn report(&self) -> Message {
        let reading = if self.reading.is_empty() { msg!("a-blank") } else { self.reading().into() };
        let verdict = msg!("status", reading, status = self.status.as_str());
        let labels = match (self.status, self.candidates()) {
            (Status::Ok, _) | (_, []) => return verdict,
            (Status::Turned, [best, ..]) => msg!("probably", labels = best.label()),
            (_, candidates @ [best, ..]) => {
                let mut labels =
                    Message::list(candidates.iter().take(CANDIDATES_SHOWN).map(with_share));
                if candidates.len() > CANDIDATES_SHOWN {
                    labels = msg!("and-others", labels);
                }
                if best.is_probable() { msg!("probably", labels) } else { labels }
            }
        };
        labels.within(verdict)
    }
}

/// `660 (turned, 93%)`.
fn with_share(candidate: &Candidate) -> Message {
    let percent = (candidate.share() * 1000.0).round() as u32 / 10;
    msg!("candidate", label = candidate.label(), how = candidate.how().as_str(), percent)
}
