//! Finds the records that each correction selects. Labels are compared as they were written, before any correction.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::conditions::Condition;
use super::retyping::{may_be_cut_short, may_be_retyped, unpadded};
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

/// For each row of a file of corrections, the records that it selects, or its error.
type Outcomes = Vec<Result<Vec<Applied>, Message>>;

/// For each set of equal rows, known by its first, how many the file's corrections have selected so far.
type Taken = HashMap<usize, usize>;

pub struct Matcher<'a, 'c> {
    pub table: &'a Conditions<'c>,
    pub spellings: &'a Spellings<'c>,
    /// The labels of the list that the table should agree with, if it has one.
    pub listed: Option<&'a Spellings<'c>>,
    /// Whether the rows of two cells are equal in every column.
    pub are_equal: &'a dyn Fn(usize, usize) -> bool,
}

impl Matcher<'_, '_> {
    /// Applies the corrections of all the files. The records that they select come in the order of reading.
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
        Ok(by_cell.into_values().map(|(applied, _)| applied).collect())
    }

    /// A spreadsheet rewrites all of a file's dates in one order. Unless the user names the order, each is tried.
    fn of_file(&self, file: &[Decided]) -> Result<Outcomes, Error> {
        let mut tried: Vec<(Vec<Vec<Condition>>, Outcomes)> = Vec::new();
        for order in self.table.order.map_or(DateOrder::ALL.to_vec(), |order| vec![order]) {
            let conditions = Vec::from_iter(file.iter().map(|it| self.conditions(&it.row, order)));
            if tried.iter().all(|(earlier, _)| *earlier != conditions) {
                let mut taken = Taken::new();
                let outcomes =
                    file.iter().zip(&conditions).map(|(it, all)| self.records(it, all, &mut taken));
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

    fn conditions(&self, row: &Correction, order: DateOrder) -> Vec<Condition> {
        let table = self.table;
        asked(row)
            .map(|(name, it)| table.condition(table.column(name), &cleaned(it), order))
            .collect()
    }

    fn records(
        &self,
        decided: &Decided,
        conditions: &[Condition],
        taken: &mut Taken,
    ) -> Result<Vec<Applied>, Message> {
        let met = self.narrowed_by_na(&decided.row, self.met(decided, conditions)?)?;
        let Some(&(_, was)) = met.first() else { return Err(self.unmet(decided)) };
        let right = self.right_label(decided, was)?;
        let applied = |&(cell, was): &Spelled| Applied {
            cell,
            was: was.to_owned(),
            label: right.clone(),
            why: decided.row.why.clone(),
        };
        Ok(self.meant(&decided.row, &met, taken)?.iter().map(applied).collect())
    }

    /// The records that a correction is meant for. Usually these are all that it selects. If their
    /// rows are equal in every column, it may mean only some: those from its `@nth` on, or else the
    /// next that no correction above it has taken.
    fn meant<'m>(
        &self,
        row: &Correction,
        met: &'m [Spelled<'m>],
        taken: &mut Taken,
    ) -> Result<&'m [Spelled<'m>], Message> {
        let records = row.records.unwrap_or(if row.nth.is_some() { 1 } else { met.len() });
        if records == met.len() && row.nth.is_none_or(|nth| nth == 1) {
            return Ok(met);
        }
        let (first, label) = met[0];
        let next = taken.entry(first).or_default();
        let start = row.nth.map_or(*next, |nth| nth.wrapping_sub(1));
        *next = start.saturating_add(records);
        let are_equal = || met.iter().all(|&(cell, _)| (self.are_equal)(first, cell));
        met.get(start..*next).filter(|some| !some.is_empty() && are_equal()).ok_or_else(|| {
            let places = self.table.cells.describe(&Vec::from_iter(met.iter().map(|it| it.0)));
            msg!(
                "correction-count",
                label = or_blank(label),
                met = met.len(),
                records = (*next).max(records),
                places
            )
        })
    }

    /// The label that stands under `correct`, whatever a spreadsheet has made of it.
    fn right_label(
        &self,
        Decided { label, correct, is_date, .. }: &Decided,
        was: &str,
    ) -> Result<String, Message> {
        let text = &*correct.text;
        // If there is a list, the right label is spelled as the list spells it.
        let listed = self.listed.filter(|listed| !listed.of(text).is_empty());
        let spellings = listed.unwrap_or(self.spellings);
        if !spellings.of(text).contains(&text) {
            if correct.is_remark(&label.text) || (*is_date && text != label.text) {
                return Err(msg!("correct-is-no-label", text, label = or_blank(&label.text)));
            }
            if !correct.is_marked && may_be_cut_short(text) {
                return Err(msg!("correct-cut-short", text));
            }
        }
        // A correction from `086` to `86` drops the zero on purpose: a spreadsheet would have changed the `086` too.
        match !label.is_marked && label.text != text && unpadded(&label.text) == text {
            true => Ok(text.to_owned()),
            false => spellings.restored(correct, was).map_err(|it| unsure(text, it)),
        }
    }

    fn unmet(&self, Decided { row, label, .. }: &Decided) -> Message {
        let asked =
            asked(row).map(|(name, value)| msg!("named-value", name, value = &*cleaned(value)));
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

    /// The records that a correction selects. They all spell their label in the same way.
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

/// The conditions of a correction. One of `NA` is left out, because R writes `NA` for an empty cell, which means "no condition".
fn asked(row: &Correction) -> impl Iterator<Item = &(String, String)> {
    row.conditions.iter().filter(|(_, value)| !is_missing(&cleaned(value)))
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
