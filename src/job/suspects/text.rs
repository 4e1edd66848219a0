//! The suspects, for people.

use hashbrown::HashSet;

use super::reasons::all_of;
use super::{Findings, Suspect};
use crate::audit::suspects::History;
use crate::job::summary::summary;
use crate::job::{Candidate, Level};
use crate::table::is_digits;
use crate::{Message, label_order, msg};

/// So many suspects are shown in full, and then so many labels of the other conflicts.
const SHOWN: usize = 20;
const LISTED: usize = 100;
const ON_A_LINE: usize = 10;
/// A candidate with less than this share is of no help.
const LEAST_SHARE: f64 = 0.05;

impl Findings {
    /// The first suspects with their reasons and rows, the other conflicts, and what was read, for people.
    pub fn report(&self) -> Message {
        let count = self.suspects().len();
        let [likely, conflict, possible] =
            [Level::Likely, Level::Conflict, Level::Possible].map(|it| self.search.count(it));
        let mut paragraphs = vec![match count {
            0 => msg!("no-suspects"),
            _ => msg!("suspects", count, likely, conflict, possible),
        }];
        for suspect in self.suspects().take(SHOWN) {
            paragraphs.extend([self.headline_and_reasons(suspect), self.rows(suspect)]);
        }
        paragraphs.extend((count > SHOWN).then(|| msg!("more-in-csv", more = count - SHOWN)));
        paragraphs.extend(self.other_conflicts());
        if !self.request.decisions.is_empty() {
            let (corrected, confirmed) = (self.corrected(), self.confirmed());
            paragraphs.push(msg!("corrections-made", corrected, confirmed));
        }
        let first = self.cells.label(0);
        let found = msg!("records-read", records = self.cells(), first, loose = self.loose);
        let measurements = (self.measurements().len() > 0)
            .then(|| msg!("measurements", names = Message::list(self.measurements())));
        let summary = summary(found, &self.cells, self.doubtful, self.turn());
        paragraphs.push(Message::stacked(measurements.into_iter().chain([summary])));
        Message::paragraphs(paragraphs)
    }

    fn headline_and_reasons(&self, suspect: Suspect) -> Message {
        let (label, is_likely) = (suspect.label(), suspect.level() == Level::Likely);
        let claim = match suspect.probably().zip(suspect.how()) {
            _ if suspect.level() == Level::Conflict => {
                msg!("has-conflict", label, names = all_of(suspect.conflicts().map(Into::into)))
            }
            None => msg!("is-wrong", label, is_likely),
            Some((real, how)) => {
                msg!(
                    "is-misread",
                    label,
                    is_likely,
                    real,
                    way = how.as_str(),
                    is_number = is_digits(label) && is_digits(real)
                )
            }
        };
        let name = self.request.group_by.join("/");
        let claim = match suspect.group() {
            None => claim,
            Some("") => msg!("without-group", name, claim),
            Some(group) => msg!("in-group", name, group, claim),
        };
        let reasons = suspect.weights().zip(suspect.reasons()).map(|(weight, reason)| {
            let weight = if weight == 0.0 { String::new() } else { format!("{weight:+.1}") };
            msg!("reason", weight = format!("{weight:>5}"), reason)
        });
        let labels =
            suspect.candidates().iter().filter(|candidate| candidate.share() >= LEAST_SHARE);
        let labels = Vec::from_iter(labels.map(Candidate::report));
        let candidates =
            (!labels.is_empty()).then(|| msg!("if-wrong", labels = Message::list(labels)));
        let has_others = |history: &History| history.cells.iter().any(|&(_, is_own)| !is_own);
        let history = suspect.history().filter(|_| suspect.found.history.iter().any(has_others));
        msg!(
            "suspect",
            level = suspect.level().as_str(),
            score = format!("{:.1}", suspect.score()),
            claim
        )
        .and_all(reasons)
        .and_all(candidates)
        .and_all(history.map(|labels| msg!("history", labels = Message::whole(&labels))))
    }

    /// A few rows of the suspect, of its label and of its first candidate, with the columns that were used.
    fn rows(&self, suspect: Suspect) -> Message {
        let (cells, request, found) = (&self.cells, &self.request, suspect.found);
        let labels = request.source.label_names();
        let recapture = request.recapture.as_ref().map(|_| request.recapture_column());
        let used = request.when_columns().chain(request.evidence_columns()).chain(recapture);
        let used = Vec::from_iter(used.map(|nth| cells.beside(nth)));
        let names = labels.iter().map(String::as_str).chain(used.iter().map(|it| it.name()));
        let header = Message::row([" "].into_iter().chain(names).chain([""]));

        let is_suspect =
            |cell: usize| cells.in_row(cell).any(|it| found.cells.binary_search(&it).is_ok());
        let row = |&cell: &usize| {
            let label = |nth| cells.in_row(cell).find(|&it| cells.column(it) == nth);
            let labels = (0..labels.len()).map(|nth| label(nth).map_or("", |it| cells.label(it)));
            let row = cells.row(cell);
            let values =
                used.iter().map(|it| it.number(row).and_then(|_| it.spelled(row)).unwrap_or(""));
            let texts =
                [if is_suspect(cell) { ">" } else { " " }].into_iter().chain(labels).chain(values);
            Message::row(texts.map(Message::from).chain([cells.describe(&[cell])]))
        };
        let all = found.cells.chunk_by(|&a, &b| cells.row(a) == cells.row(b)).count();
        let more = all.saturating_sub(found.shown.iter().filter(|&&cell| is_suspect(cell)).count());
        let more = (more > 0).then(|| msg!("more-rows-marked", more));
        Message::indented([header].into_iter().chain(found.shown.iter().map(row)).chain(more))
    }

    /// The conflicts that are not among the first suspects, by column.
    fn other_conflicts(&self) -> Option<Message> {
        let shown =
            HashSet::<_>::from_iter(self.suspects().take(SHOWN).map(|it| (it.group(), it.label())));
        let not_shown = |name: &str| {
            let mut seen = shown.clone();
            let labels = self.suspects().filter(|it| it.conflicts().any(|it| it == name));
            Vec::from_iter(labels.map(|it| (it.group(), it.label())).filter(|&it| seen.insert(it)))
        };
        let mut columns = Vec::from_iter(self.conflicts().map(|it| (it.0, it.1, not_shown(it.0))));
        // The columns share the room, and those with few labels leave more of it to the rest.
        columns.sort_by_key(|(.., labels)| labels.len());
        let (mut lines, mut room) = (Vec::new(), LISTED);
        for (&(name, count, ref labels), columns_left) in
            columns.iter().zip((1..=columns.len()).rev())
        {
            let mut listed = labels[..labels.len().min(room / columns_left)].to_vec();
            listed.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| label_order(a.1, b.1)));
            room -= listed.len();
            let with_group = |&(group, label): &(Option<&str>, &str)| match group {
                None | Some("") => label.into(),
                Some(group) => msg!("label-in-group", label, group),
            };
            let listing =
                listed.chunks(ON_A_LINE).map(|it| Message::list(it.iter().map(with_group)));
            let more = labels.len() - listed.len();
            let heading = msg!("conflicts-in", name, count, others = labels.len());
            lines.push(heading.and_all(listing).and_all((more > 0).then(|| msg!("more", more))));
        }
        let &(commonest, most, _) = columns.last()?;
        // A few in each hundred records may well all be errors.
        let advice = (most > SHOWN.max(self.cells() / 100))
            .then(|| msg!("many-conflicts", name = commonest));
        (room < LISTED).then(|| Message::stacked(lines.into_iter().chain(advice)))
    }
}
