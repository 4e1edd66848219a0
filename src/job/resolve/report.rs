//! The answers, for people.

use super::{Answer, Finding, Resolver};
use crate::job::summary::summary;
use crate::job::{Candidate, How, Status};
use crate::{Message, msg};

/// How many candidates a line names, and how many of them have their row of the list shown.
pub const CANDIDATES_SHOWN: usize = 5;
const ROWS_SHOWN: usize = 3;
/// With less than these shares, a candidate is not worth naming beside the first, or not worth its row.
const LEAST_NAMED: f64 = 0.01;
const LEAST_SHARE: f64 = 0.05;
const CELLS_SHOWN: usize = 4;
/// How many findings are shown, and how many absent labels.
const SHOWN: usize = 100;
const ON_A_LINE: usize = 10;

impl Resolver {
    /// An entry for each different reading that is not ok, worst first, and then what was read, for people.
    /// With [`once`](super::Resolve::once), the totals come first and the absent labels follow.
    pub fn report(&self) -> Message {
        let (right, findings): (Vec<_>, Vec<_>) =
            self.findings().into_iter().partition(Finding::is_probably_right);
        let mut paragraphs = Vec::from_iter(self.totals(&findings));
        let entries = findings.iter().take(SHOWN).map(|finding| {
            self.with_rows(&finding.answer, finding.cell)
                .within(self.cells.describe(&finding.cells))
        });
        paragraphs.extend((!findings.is_empty()).then(|| Message::stacked(entries)));
        paragraphs.extend(self.absent_labels());
        let more =
            findings.len().saturating_sub(SHOWN) + self.count(Status::Absent).saturating_sub(SHOWN);
        paragraphs.extend((more > 0).then(|| msg!("more-in-csv", more)));
        let notes = Vec::from_iter(self.either_typo(&findings).into_iter().chain(turnable(&right)));
        paragraphs.extend((!notes.is_empty()).then(|| Message::stacked(notes)));
        Message::paragraphs(paragraphs.into_iter().chain([self.what_was_read()]))
    }

    fn totals(&self, findings: &[Finding]) -> Option<Message> {
        let [labels, absent] = self.outcome.expected()?;
        let repeated = self.outcome.repeated();
        let is_other = |status: Status| status != Status::Repeated && !status.is_settled();
        let others = findings
            .iter()
            .filter(|it| is_other(it.answer.status))
            .map(|it| it.cells.len())
            .sum::<usize>();
        Some(msg!(
            "reconciled",
            labels,
            once = labels - absent - repeated,
            repeated,
            absent,
            others
        ))
    }

    fn what_was_read(&self) -> Message {
        let corrected = self.applied.iter().filter(|it| it.is_change()).count();
        let corrections = (!self.request.decisions.is_empty()).then(|| {
            msg!("corrections-made", corrected, confirmed = self.applied.len() - corrected)
        });
        let names =
            self.outcome.measurements.iter().map(|&column| self.cells.beside(column).name());
        let measurements =
            (names.len() > 0).then(|| msg!("measurements", names = Message::list(names)));
        let [ok, accepted] = [Status::Ok, Status::Accepted].map(|status| self.count(status));
        let found = msg!("readings-read", readings = self.cells.len(), ok, accepted);
        let summary = summary(found, &self.cells, self.doubtful, self.turn());
        Message::stacked(corrections.into_iter().chain(measurements).chain([summary]))
    }

    /// The answer for one cell, and under it what differs from the list, and the list's rows for its candidates.
    pub(super) fn with_rows(&self, answer: &Answer, cell: usize) -> Message {
        let case = self.outcome.case_of(cell);
        let conflicts =
            case.iter().flat_map(|case| case.conflicts.iter().zip(std::iter::repeat(case.entry)));
        let conflicts = conflicts.filter_map(|(&column, entry)| {
            let (own, listed) = (self.cells.beside(column), self.list.cells.beside(column));
            let mut values =
                self.list.cells_of(entry?).filter_map(|it| listed.number(self.list.cells.row(it)));
            let (here, there) = (own.spelled(self.cells.row(cell))?, listed.text(values.next()?));
            Some(msg!("differs-from-list", name = own.name(), here, there))
        });
        let worth_a_row =
            answer.candidates.iter().take(ROWS_SHOWN).filter(|it| it.share() >= LEAST_SHARE);
        let rows = worth_a_row.filter_map(|candidate| self.list_row(candidate));
        let name = self.request.group_by.join("/");
        // It was read in its own group too, so it is no candidate here.
        let is_unplaced = case.is_some_and(|case| case.entry.is_none() && case.taken.is_none());
        let listed = self.list.first(self.cells.label(cell)).filter(|_| is_unplaced);
        let group = listed.and_then(|entry| self.list.cells.group(entry as usize));
        let elsewhere = group.map(|group| msg!("listed-elsewhere", name = &name, group));
        answer.line(&name).and_all(elsewhere).and_all(conflicts).and_all(rows)
    }

    fn list_row(&self, candidate: &Candidate) -> Option<Message> {
        let cells = self.listed(candidate);
        let shown = cells
            .iter()
            .take(CELLS_SHOWN)
            .map(|(name, value)| msg!("listed-value", name = *name, value));
        (!cells.is_empty())
            .then(|| msg!("listed-row", label = candidate.label(), cells = Message::list(shown)))
    }

    fn absent_labels(&self) -> Option<Message> {
        let absent = self.outcome.absentees(&self.list).take(SHOWN);
        let absent = Vec::from_iter(absent.map(|label| (self.list_row(&label), label)));
        // Labels that have no row to show share their lines.
        let runs = absent
            .chunk_by(|a, b| a.0.is_none() && b.0.is_none())
            .flat_map(|run| run.chunks(ON_A_LINE));
        let lines = runs.map(|run| {
            run[0].0.clone().unwrap_or_else(|| Message::list(run.iter().map(|it| it.1.label())))
        });
        (!absent.is_empty()).then(|| msg!("absent").and_all(lines))
    }

    /// A list that was typed can have slips too.
    fn either_typo(&self, findings: &[Finding]) -> Option<Message> {
        findings.iter().find_map(|Finding { answer, .. }| {
            let first =
                answer.candidates.first().filter(|it| it.how().is_slip() && it.share() > 0.5)?;
            let is_in_doubt = answer.status == Status::Near && self.outcome.is_unread(first);
            is_in_doubt.then(|| {
                msg!(
                    "either-typo",
                    reading = answer.reading().unwrap_or_default(),
                    label = first.label()
                )
            })
        })
    }
}

/// The readings that are right, as far as anyone can tell, though their turns exist.
fn turnable(right: &[Finding]) -> Option<Message> {
    let readings = right.iter().take(ON_A_LINE).filter_map(|finding| finding.answer.reading());
    let readings = Message::list(readings).and_more(right.len().saturating_sub(ON_A_LINE));
    (!right.is_empty()).then(|| msg!("turnable", readings))
}

impl Answer<'_> {
    /// One line, for people.
    pub fn report(&self) -> Message {
        self.line("")
    }

    /// The same, with the reading's group if the groups' column has a `name`.
    fn line(&self, name: &str) -> Message {
        let reading = match self.reading().unwrap_or_else(|| self.candidates[0].label()) {
            "" => msg!("a-blank"),
            text => text.into(),
        };
        let reading = match self.group.filter(|group| !name.is_empty() && !group.is_empty()) {
            Some(group) => msg!("reading-in-group", reading, name, group),
            None => reading,
        };
        let claim = msg!("status", reading, status = self.status.as_str());
        let labels = match (self.status, self.candidates()) {
            (Status::Ok | Status::Absent, _) | (_, []) => return claim,
            (Status::Repeated | Status::Conflict, [only]) if only.how() == How::AsRead => {
                return claim;
            }
            (Status::Turned, [best, ..]) => msg!("probably", labels = best.label()),
            (Status::Accepted, [best, ..]) => msg!("taken-for", label = best.report()),
            (Status::Misplaced, [best, others @ ..]) => {
                let belongs = msg!("belongs-in", name, group = best.group().unwrap_or_default());
                match best.is_probable() || others.is_empty() {
                    true => belongs,
                    false => msg!("or-it-is", belongs, labels = listing(others)),
                }
            }
            (Status::Repeated, all) => {
                let others =
                    Vec::from_iter(all.iter().filter(|it| it.how() != How::AsRead).cloned());
                msg!("one-may-be", labels = listing(&others))
            }
            (_, all @ [best, ..]) if best.is_probable() => msg!("probably", labels = listing(all)),
            (_, all) => listing(all),
        };
        labels.within(claim)
    }
}

fn listing(candidates: &[Candidate]) -> Message {
    let is_worth_naming = |it: &&Candidate| it.share() >= LEAST_NAMED || it.how() == How::Turned;
    let mut named = candidates[..1].iter().chain(candidates[1..].iter().filter(is_worth_naming));
    let labels = Message::list(named.by_ref().take(CANDIDATES_SHOWN).map(Candidate::report));
    if named.next().is_some() { msg!("and-others", labels) } else { labels }
}
