//! The records that each correction meets, among the labels as they were written.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::conditions::Condition;
use super::retyping::{may_be_retyped, unpadded};
use super::spellings::Spelled;
use super::{BLANK, Conditions, Correction, Spellings, Typed};
use crate::audit::when::DateOrder;
use crate::table::{cleaned, is_missing};
use crate::{Error, Message, msg};

/// How many rows a message names.
const SHOWN: usize = 8;

/// A correction that has its right label.
pub struct Decided {
    pub row: Correction,
    pub label: Typed,
    pub correct: Typed,
    /// Whether its workbook holds `correct` as a date.
    pub is_date: bool,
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

/// The records that a correction meets, and what it makes of them.
#[derive(PartialEq)]
struct Met {
    records: Vec<Applied>,
    /// How many of them it is about. That is fewer only where their rows are equal in every column.
    meant: usize,
}

/// For each row of a file, its records or its fault.
type Outcomes = Vec<Result<Met, Message>>;

pub struct Matcher<'a, 'c> {
    pub table: &'a Conditions<'c>,
    pub spellings: &'a Spellings<'c>,
    /// Whether the rows of two cells are equal in every column.
    pub are_equal: &'a dyn Fn(usize, usize) -> bool,
}

impl Matcher<'_, '_> {
    /// What all the files say of each record that they meet, in the order of reading.
    pub fn applied(
        &self,
        files: &[Vec<Decided>],
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<Applied>, Error> {
        let mut by_cell = BTreeMap::<usize, (Applied, &Decided, usize)>::new();
        let (mut faults, mut restored) = (Vec::new(), Vec::new());
        for (nth, file) in files.iter().enumerate() {
            for (decided, outcome) in file.iter().zip(self.of_file(file)?) {
                let Met { mut records, meant } = outcome.unwrap_or_else(|fault| {
                    faults.push(fault.within(decided.at.clone()));
                    Met { records: Vec::new(), meant: 0 }
                });
                // Of equal rows it takes the last that are open. But a correction that is given
                // again, in a copy of its row or in another file, takes those that it took before.
                records.sort_by_key(|record| {
                    let order = match by_cell.get(&record.cell) {
                        None => 1,
                        Some((first, ..)) if first.label != record.label => 3,
                        Some((_, earlier, _)) if earlier.row == decided.row => 0,
                        Some((.., its_file)) if *its_file == nth => 2,
                        Some(_) => 0,
                    };
                    (order, Reverse(record.cell))
                });
                records.truncate(meant);
                let (text, place) = (&decided.correct.text, decided.at.clone());
                if let Some(it) = records.first().filter(|it| it.is_change() && it.label != *text) {
                    restored.push(msg!("zeros-restored-at", place, text, label = &it.label));
                }
                let mut disagreement = None;
                for record in records {
                    match by_cell.get(&record.cell) {
                        None => _ = by_cell.insert(record.cell, (record, decided, nth)),
                        Some((first, ..)) if first.label == record.label => {}
                        Some((first, earlier, _)) => {
                            let places = self.table.cells.describe(&[record.cell]);
                            let (one, other, earlier) = (
                                or_blank(&first.label),
                                or_blank(&record.label),
                                earlier.at.clone(),
                            );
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
        Ok(by_cell.into_values().map(|(applied, ..)| applied).collect())
    }

    /// A spreadsheet rewrites all of a file's dates in one order. Unless the user names the order, each is tried.
    fn of_file(&self, file: &[Decided]) -> Result<Outcomes, Error> {
        let mut tried: Vec<(Vec<Vec<Condition>>, Outcomes)> = Vec::new();
        for order in self.table.order.map_or(DateOrder::ALL.to_vec(), |order| vec![order]) {
            let conditions = Vec::from_iter(file.iter().map(|it| self.conditions(&it.row, order)));
            if tried.iter().all(|(earlier, _)| *earlier != conditions) {
                let outcomes = file.iter().zip(&conditions).map(|(it, all)| self.records(it, all));
                let outcomes = outcomes.collect();
                tried.push((conditions, outcomes));
            }
        }
        let faults = |outcomes: &Outcomes| outcomes.iter().filter(|it| it.is_err()).count();
        let mut all = Vec::from_iter(tried.into_iter().map(|(_, outcomes)| outcomes));
        all.sort_by_key(faults);
        let rivals = all[1..].iter().filter(|rival| faults(rival) == 0);
        let differing =
            rivals.filter_map(|rival| rival.iter().zip(&all[0]).position(|(a, b)| a != b));
        match differing.min() {
            Some(row) => Err(refusal(msg!("correction-dates").within(file[row].at.clone()))),
            None => Ok(all.swap_remove(0)),
        }
    }

    /// `NA` is left out, since R writes it for an empty cell, which asks for nothing.
    fn conditions(&self, row: &Correction, order: DateOrder) -> Vec<Condition> {
        let table = self.table;
        let asked = row.conditions.iter().filter(|(_, value)| !is_missing(&cleaned(value)));
        asked.map(|(name, it)| table.condition(table.column(name), &cleaned(it), order)).collect()
    }

    fn records(&self, decided: &Decided, conditions: &[Condition]) -> Result<Met, Message> {
        let Decided { row, label, correct, is_date, .. } = decided;
        let is_remark = correct.is_remark(&label.text) || (*is_date && correct.text != label.text);
        if is_remark && !self.spellings.of(&correct.text).contains(&&*correct.text) {
            return Err(msg!(
                "correct-is-no-label",
                text = &correct.text,
                label = or_blank(&label.text)
            ));
        }
        let met = self.narrowed_by_na(row, self.met(decided, conditions)?)?;
        let Some(&(first, was)) = met.first() else { return Err(self.unmet(decided)) };
        let meant = row.records.unwrap_or(met.len());
        let are_equal = || met.iter().all(|&(cell, _)| (self.are_equal)(first, cell));
        if meant != met.len() && !((1..met.len()).contains(&meant) && are_equal()) {
            let places = self.table.cells.describe(&Vec::from_iter(met.iter().map(|it| it.0)));
            let label = or_blank(was);
            return Err(msg!("correction-count", label, met = met.len(), records = meant, places));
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
        Ok(Met { records: met.into_iter().map(applied).collect(), meant })
    }

    fn unmet(&self, Decided { row, label, .. }: &Decided) -> Message {
        let asked = row.conditions.iter().filter(|(_, value)| !is_missing(&cleaned(value)));
        let asked = asked.map(|(name, value)| msg!("named-value", name, value = &*cleaned(value)));
        let (has_records, label) =
            (!self.spellings.of(&label.text).is_empty(), or_blank(&label.text));
        match has_records {
            true => msg!("correction-no-record", label, conditions = Message::list(asked)),
            false => msg!("correction-no-label", label),
        }
    }

    /// `NA` may also have been copied from a row that has no value. If some of the records
    /// have none and others have one, only `records` can say which is meant.
    fn narrowed_by_na<'m>(
        &self,
        row: &Correction,
        mut met: Vec<Spelled<'m>>,
    ) -> Result<Vec<Spelled<'m>>, Message> {
        for (name, value) in row.conditions.iter().filter(|(_, it)| is_missing(&cleaned(it))) {
            let blank = self.table.condition(self.table.column(name), BLANK, DateOrder::Ymd);
            let is_blank = |&(cell, _): &Spelled| self.table.meets(cell, &blank);
            let is_mixed = met.iter().any(is_blank) && !met.iter().all(is_blank);
            match row.records {
                None if is_mixed => return Err(msg!("correction-na", name, value)),
                Some(records) if is_mixed && records != met.len() => met.retain(is_blank),
                _ => {}
            }
        }
        Ok(met)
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
        if adds_zeros || label.is_marked || !may_be_retyped(&label.text) {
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

fn or_blank(label: &str) -> &str {
    if label.is_empty() { BLANK } else { label }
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
