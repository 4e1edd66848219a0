//! The records that each correction meets, among the labels as they were written.

use std::collections::BTreeMap;

use super::conditions::Condition;
use super::spellings::{Spelled, unpadded};
use super::{Conditions, Correction, Spellings, Typed};
use crate::audit::when::DateOrder;
use crate::table::cleaned;
use crate::{Error, Message, msg};

/// How many rows a message names.
const SHOWN: usize = 8;

/// A correction that has its right label.
pub struct Decided {
    pub row: Correction,
    pub label: Typed,
    pub correct: Typed,
    /// Its file and line.
    pub at: Message,
}

/// A record that was corrected or confirmed.
#[derive(PartialEq)]
pub struct Applied {
    pub cell: usize,
    pub was: String,
    pub label: String,
    pub why: String,
}

impl Applied {
    pub fn is_change(&self) -> bool {
        self.was != self.label
    }
}

/// For each row of a file, its records or its fault.
type Outcomes = Vec<Result<Vec<Applied>, Message>>;

pub struct Matcher<'a, 'c> {
    pub table: &'a Conditions<'c>,
    pub spellings: &'a Spellings<'c>,
}

impl Matcher<'_, '_> {
    /// What all the files say of each record that they meet, in the order of reading.
    pub fn applied(
        &self,
        files: &[Vec<Decided>],
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<Applied>, Error> {
        let mut by_cell = BTreeMap::<usize, (Applied, &Decided)>::new();
        let (mut faults, mut restored) = (Vec::new(), Vec::new());
        for file in files {
            for (decided, outcome) in file.iter().zip(self.of_file(file)?) {
                let records = outcome.unwrap_or_else(|fault| {
                    faults.push(fault.within(decided.at.clone()));
                    Vec::new()
                });
                let (text, place) = (&decided.correct.text, decided.at.clone());
                if let Some(it) = records.first().filter(|it| it.is_change() && it.label != *text) {
                    restored.push(msg!("zeros-restored-at", place, text, label = &it.label));
                }
                let mut disagreement = None;
                for record in records {
                    match by_cell.get(&record.cell) {
                        None => _ = by_cell.insert(record.cell, (record, decided)),
                        Some((first, _)) if first.label == record.label => {}
                        Some((first, earlier)) => {
                            let places = self.table.cells.describe(&[record.cell]);
                            let (one, other, earlier) =
                                (&first.label, record.label, earlier.at.clone());
                            disagreement = Some(msg!(
                                "corrections-disagree",
                                was = record.was,
                                places,
                                one,
                                earlier,
                                other
                            ));
                        }
                    }
                }
                faults.extend(disagreement.map(|fault| fault.within(decided.at.clone())));
            }
        }
        if !faults.is_empty() {
            return Err(refusal(listed(msg!("corrections-unfit", rows = faults.len()), faults)));
        }
        if !restored.is_empty() {
            warnings.push(listed(msg!("zeros-restored"), restored).concerning("corrections"));
        }
        Ok(by_cell.into_values().map(|(applied, _)| applied).collect())
    }

    /// A spreadsheet rewrites all of a file's dates in one order, which need not be the table's.
    fn of_file(&self, file: &[Decided]) -> Result<Outcomes, Error> {
        let mut tried: Vec<(Vec<Vec<Condition>>, Outcomes)> = Vec::new();
        for order in self.table.order.into_iter().chain(DateOrder::ALL) {
            let conditions = Vec::from_iter(file.iter().map(|it| self.conditions(&it.row, order)));
            if tried.iter().all(|(earlier, _)| *earlier != conditions) {
                let outcomes = file.iter().zip(&conditions).map(|(it, all)| self.records(it, all));
                let outcomes = outcomes.collect();
                tried.push((conditions, outcomes));
            }
        }
        let faults = |outcomes: &Outcomes| outcomes.iter().filter(|it| it.is_err()).count();
        let mut all = Vec::from_iter(tried.into_iter().map(|(_, outcomes)| outcomes));
        if self.table.order.is_some() && faults(&all[0]) == 0 {
            all.truncate(1);
        }
        all.sort_by_key(faults);
        let rivals = all[1..].iter().filter(|rival| faults(rival) == 0);
        let differing =
            rivals.filter_map(|rival| rival.iter().zip(&all[0]).position(|(a, b)| a != b));
        match differing.min() {
            Some(row) => Err(refusal(msg!("correction-dates").within(file[row].at.clone()))),
            None => Ok(all.swap_remove(0)),
        }
    }

    fn conditions(&self, row: &Correction, order: DateOrder) -> Vec<Condition> {
        let table = self.table;
        row.conditions
            .iter()
            .map(|(name, it)| table.condition(table.column(name), &cleaned(it), order))
            .collect()
    }

    fn records(
        &self,
        decided: &Decided,
        conditions: &[Condition],
    ) -> Result<Vec<Applied>, Message> {
        let Decided { row, label, correct, .. } = decided;
        let met = self.met(decided, conditions)?;
        let Some(&(_, was)) = met.first() else {
            let asked = row
                .conditions
                .iter()
                .map(|(name, value)| msg!("named-value", name, value = &*cleaned(value)));
            return Err(match self.spellings.of(&label.text).is_empty() {
                true => msg!("correction-no-label", label = &label.text),
                false => msg!(
                    "correction-no-record",
                    label = &label.text,
                    conditions = Message::list(asked)
                ),
            });
        };
        if let Some(records) = row.records.filter(|&records| records != met.len()) {
            let places = self.table.cells.describe(&Vec::from_iter(met.iter().map(|it| it.0)));
            return Err(msg!("correction-count", label = was, met = met.len(), records, places));
        }
        // `086` to `86` takes zeros away on purpose, since the row has kept them.
        let right = match label.text != correct.text && unpadded(&label.text) == correct.text {
            true => correct.text.clone(),
            false => {
                self.spellings.restored(correct, was).map_err(|it| unsure(&correct.text, it))?
            }
        };
        let applied = |(cell, was): Spelled| Applied {
            cell,
            was: was.to_owned(),
            label: right.clone(),
            why: row.why.clone(),
        };
        Ok(met.into_iter().map(applied).collect())
    }

    /// The records that a correction meets, which all spell their label alike.
    fn met(
        &self,
        decided: &Decided,
        conditions: &[Condition],
    ) -> Result<Vec<Spelled<'_>>, Message> {
        let Decided { row, label, correct, .. } = decided;
        let mut met = self.spellings.meeting(self.table, (row.column, &label.text), conditions);
        let adds_zeros = correct.text != label.text && unpadded(&correct.text) == label.text;
        if adds_zeros || !label.may_have_lost_zeros() {
            met.retain(|&(_, spelling)| spelling == label.text);
        }
        met.sort_by_key(|&(_, spelling)| spelling);
        let all = Vec::from_iter(met.chunk_by(|a, b| a.1 == b.1));
        let counted = Vec::from_iter(all.iter().filter(|it| Some(it.len()) == row.records));
        match (&all[..], &counted[..]) {
            ([], _) => Ok(Vec::new()),
            (&[only], _) | (_, &[&only]) => Ok(only.to_vec()),
            _ => Err(unsure(&label.text, all.iter().map(|it| it[0].1.to_owned()).collect())),
        }
    }
}

fn unsure(text: &str, spellings: Vec<String>) -> Message {
    msg!("correction-zeros", text, spellings = Message::quoted(spellings))
}

fn listed(heading: Message, lines: Vec<Message>) -> Message {
    let more = (lines.len() > SHOWN).then(|| msg!("more-rows", more = lines.len() - SHOWN));
    heading.and_all(lines.into_iter().take(SHOWN).chain(more))
}

fn refusal(cause: Message) -> Error {
    Error::file(cause).concerning("corrections")
}
