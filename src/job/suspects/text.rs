//! The suspects, for people.

use super::{Findings, Suspect};
use crate::job::How;
use crate::job::summary::summary;
use crate::{Message, msg};

/// How many suspects are shown.
const SHOWN: usize = 20;

impl Findings {
    /// The first suspects with their reasons, and what was read, for people.
    pub fn report(&self) -> Message {
        let (count, likely) = (self.suspects().len(), self.likely());
        let mut paragraphs = vec![match count {
            0 => msg!("no-suspects"),
            _ => msg!("suspects", count, likely, possible = count - likely),
        }];
        paragraphs.extend(self.suspects().take(SHOWN).map(|suspect| self.paragraph(suspect)));
        paragraphs.extend((count > SHOWN).then(|| msg!("more-in-csv", more = count - SHOWN)));
        if !self.request.corrections.is_empty() {
            let (corrected, confirmed) = (self.corrected(), self.confirmed());
            paragraphs.push(msg!("corrections-made", corrected, confirmed));
        }
        let first = self.cells.label(0);
        let found = msg!("records-read", records = self.cells(), first, loose = self.loose);
        paragraphs.push(summary(found, &self.cells, self.doubtful, self.turn()));
        Message::paragraphs(paragraphs)
    }

    fn paragraph(&self, suspect: Suspect) -> Message {
        let (label, score) = (suspect.label(), suspect.score());
        let mut places = vec![self.cells.describe(&suspect.found.cells).within(label.into())];
        let verdict = match suspect.probably().zip(suspect.how()) {
            None => msg!("is-wrong", label, is_unsure = score < 0.0),
            Some((real, how)) => {
                places.push(self.cells.describe(&suspect.found.probably).within(real.into()));
                let is_case = real.to_lowercase() == label.to_lowercase();
                let way = if is_case { "case" } else { way(how) };
                msg!("is-misread", label, is_unsure = score < 0.0, real, way)
            }
        };
        let name = self.request.group_by.join("/");
        let verdict = match suspect.group() {
            None => verdict,
            Some("") => msg!("without-group", name, verdict),
            Some(group) => msg!("in-group", name, group, verdict),
        };
        msg!("suspect", level = suspect.level().as_str(), score = format!("{score:.1}"), verdict)
            .and(Message::joined(msg!("semicolon"), places))
            .and_all(
                suspect.history().map(|labels| msg!("history", labels = Message::whole(&labels))),
            )
            .and_all(suspect.reasons().map(|reason| msg!("reason", reason)))
    }
}

/// The ways that only `resolve` tells apart are worded as their nearest.
fn way(how: How) -> &'static str {
    match how {
        How::TurnedLookAlike => How::Turned,
        How::LookAlike => How::Changed,
        how => how,
    }
    .as_str()
}
