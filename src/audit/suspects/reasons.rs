//! A suspect's evidence, in a field worker's words.

use super::matches::Column;
use super::odds::Study;
use super::verdicts::Verdict;
use crate::audit::when::Times;
use crate::table::{Cells, Values};
use crate::words::clipped;

/// A history shows so many records before and after the doubted ones, and so many in all.
const AROUND: usize = 4;
const LONGEST_HISTORY: usize = 16;

/// One suspect, with all that is needed to tell of it.
pub struct Case<'a> {
    pub study: &'a Study<'a>,
    pub cells: &'a Cells,
    pub matched: &'a [&'a Values],
    pub times: &'a Times<'a>,
    pub verdict: &'a Verdict,
}

/// What speaks for a suspect, and what against.
#[derive(Default)]
struct Reasons {
    pros: Vec<String>,
    cons: Vec<String>,
}

impl Case<'_> {
    /// Those against come last, and start with "but".
    pub fn reasons(&self) -> Vec<String> {
        let mut reasons = Reasons::default();
        self.values(&mut reasons);
        self.other_label(&mut reasons);
        self.timing(&mut reasons);
        self.own_label(&mut reasons);
        if self.study.may_be_slip(self.doubted()[0], self.target()[0], self.verdict.how) {
            reasons.cons.push("only one digit differs, so it may be a slip and no turn".to_owned());
        }
        reasons
            .pros
            .into_iter()
            .chain(reasons.cons.iter().map(|con| format!("but {con}")))
            .collect()
    }

    /// The individual's labels in order of time, with the doubted ones in brackets: `98 98 [86] 98`.
    pub fn history(&self) -> Option<String> {
        let records = self.study.records;
        let is_dated = |record: &u32| records.get(*record).time.known().is_some();
        let first = self.doubted().first().copied().filter(is_dated)?;
        let mut all =
            Vec::from_iter(self.doubted().iter().chain(self.target()).copied().filter(is_dated));
        all.sort_by_key(|&record| records.get(record));
        let is_doubted = |record: &u32| records.get(*record).label == records.get(first).label;
        let start = records.rank(&all, first).saturating_sub(AROUND);
        let end = (all.iter().rposition(is_doubted)? + 1 + AROUND)
            .min(start + LONGEST_HISTORY)
            .min(all.len());
        let shown = all[start..end].iter().map(|record| match is_doubted(record) {
            true => format!("[{}]", self.label(*record)),
            false => self.label(*record),
        });
        let more = |is_cut: bool| is_cut.then(|| "…".to_owned());
        Some(
            Vec::from_iter(more(start > 0).into_iter().chain(shown).chain(more(end < all.len())))
                .join(" "),
        )
    }

    fn values(&self, reasons: &mut Reasons) {
        let real = self.label(self.target()[0]);
        let mut same = Vec::new();
        for (column, values) in self.study.matches.columns.iter().zip(self.matched) {
            let name = clipped(values.name());
            let text = |value: u32| clipped(values.text(value));
            match self.compare(column, self.target()) {
                Some([here, there]) if here == there => {
                    same.push(format!("{name} ({})", text(here)))
                }
                Some([here, there]) => reasons.cons.push(format!(
                    "{name} is {} here and {} for {real}",
                    text(here),
                    text(there)
                )),
                None => {}
            }
        }
        if !same.is_empty() {
            reasons.pros.push(format!("same {} as {real}", listed(&same)));
        }
    }

    fn other_label(&self, reasons: &mut Reasons) {
        let column = self.study.matches.other_label();
        let Some([here, there]) = column.and_then(|column| self.compare(column, self.target()))
        else {
            return;
        };
        let real = self.label(self.target()[0]);
        let text = |label: u32| clipped(self.study.records.labels[label as usize].text);
        if here == there {
            reasons.pros.push(format!(
                "the row's other label, {}, also goes with {real} elsewhere",
                text(here)
            ));
        } else if self.study.are_turns(here, there) {
            reasons.pros.push(format!(
                "the row's other label, {}, is the turn of {}, which goes with {real}",
                text(here),
                text(there)
            ));
        } else {
            reasons.cons.push(format!(
                "the row's other label is {} here and {} for {real}",
                text(here),
                text(there)
            ));
        }
    }

    fn timing(&self, reasons: &mut Reasons) {
        let target = self.target();
        let real = self.label(target[0]);
        if let Some(&clash) = self.doubted().iter().find(|&&record| self.clashes(record, target)) {
            return reasons.cons.push(format!("{real} is also recorded {}", self.time(clash)));
        }
        let records = self.study.records;
        let is_dated = |record: &&u32| records.get(**record).time.known().is_some();
        let Some(&first) = self.doubted().first().filter(is_dated) else { return };
        let (earlier, later) = target.split_at(records.rank(target, first));
        let nearest = [earlier.last(), later.first()].map(|record| record.filter(is_dated));
        if nearest.iter().flatten().any(|&&record| records.share_a_row(record, first)) {
            return;
        }
        let then = self.time(first);
        reasons.pros.extend(match nearest {
            [Some(_), Some(_)] => {
                Some(format!("{real} is missing {then}, and recorded before and after"))
            }
            [Some(&last), None] => Some(format!(
                "{real} stops {}, and {} follows {then}",
                self.time(last),
                self.label(first)
            )),
            [None, Some(&next)] => Some(format!(
                "{} is recorded {then}, and {real} starts {}",
                self.label(first),
                self.time(next)
            )),
            [None, None] => None,
        });
    }

    /// Why the records are not simply what they say.
    fn own_label(&self, reasons: &mut Reasons) {
        let records = self.study.records;
        let first = self.doubted()[0];
        let read = self.label(first);
        let own = &records.label(first).records;
        // Only the nearest are compared, so a label of very many records need not be walked.
        let near = own.start.max((first as usize).saturating_sub(AROUND))
            ..own.end.min(first as usize + self.doubted().len() + AROUND);
        let others = near
            .map(|record| record as u32)
            .filter(|record| self.doubted().binary_search(record).is_err());
        let others = Vec::from_iter(others);
        if others.is_empty() {
            let has_groups = self.cells.group(records.get(first).cell as usize).is_some();
            reasons.pros.push(format!(
                "{read} has no other record{}",
                if has_groups { " in its group" } else { "" }
            ));
            if self.study.series.is_out_of_order(records.get(first).label as usize, first) {
                reasons.pros.push(match records.get(first).time.known() {
                    Some(_) => format!("no label close to {read} came into use around then"),
                    None => format!("no label close to {read} is in use"),
                });
            }
            return;
        }
        let columns = self.study.matches.columns.iter().zip(self.matched);
        let differing = columns.filter(|(column, _)| {
            self.compare(column, &others).is_some_and(|[here, there]| here != there)
        });
        let differing = Vec::from_iter(differing.map(|(_, values)| clipped(values.name())));
        if !differing.is_empty() {
            reasons
                .pros
                .push(format!("{read} is otherwise recorded with another {}", listed(&differing)));
        }
        if self.clashes(first, &others) {
            reasons.pros.push(format!("{read} stands on another row {}", self.time(first)));
        }
        if reasons.pros.is_empty() {
            reasons.pros.push(format!("it does not fit the other records of {read}"));
        }
    }

    /// A value that the doubted records share with the nearest of `others`, twice; or else one of each.
    fn compare(&self, column: &Column, others: &[u32]) -> Option<[u32; 2]> {
        let records = self.study.records;
        let values = |records: &[u32]| {
            Vec::from_iter(records.iter().filter_map(|&record| column.value(record)))
        };
        let here = values(records.around(self.doubted(), others[0]));
        let there = values(records.around(others, self.doubted()[0]));
        let count =
            |values: &[u32], value: u32| values.iter().filter(|&&other| other == value).count();
        let shared = here.iter().filter(|value| there.contains(value));
        match shared.max_by_key(|&&value| count(&here, value) * count(&there, value)) {
            Some(&value) => Some([value; 2]),
            None => {
                Some([*here.first()?, *there.iter().max_by_key(|&&value| count(&there, value))?])
            }
        }
    }

    /// Whether one of `others` stands on another row at the time of `record`.
    fn clashes(&self, record: u32, others: &[u32]) -> bool {
        let records = self.study.records;
        records.around(others, record).iter().any(|&other| {
            records.get(other).time.gap(records.get(record).time) == Some(0)
                && !records.share_a_row(other, record)
        })
    }

    fn doubted(&self) -> &[u32] {
        &self.verdict.records
    }

    fn target(&self) -> &[u32] {
        self.study.tracks.records(self.verdict.target)
    }

    fn label(&self, record: u32) -> String {
        clipped(self.study.records.label(record).text)
    }

    fn row(&self, record: u32) -> usize {
        self.study.records.get(record).row as usize
    }

    fn time(&self, record: u32) -> String {
        self.times.describe(self.row(record))
    }
}

/// `a, b and c`.
fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
