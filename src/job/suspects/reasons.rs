//! A suspect's evidence, in a field worker's words.

use super::Findings;
use crate::audit::suspects::{Compared, Fact, Found, History, Reason};
use crate::words::clipped;

/// Puts one suspect into words.
pub struct Teller<'a> {
    pub findings: &'a Findings,
    pub found: &'a Found,
}

impl Teller<'_> {
    /// What speaks against the suspect starts with "but".
    pub fn reason(&self, reason: &Reason) -> String {
        let but = if reason.is_against() { "but " } else { "" };
        format!("{but}{}", self.fact(&reason.fact))
    }

    /// `98 98 [86] 98`.
    pub fn history(&self, History { cells, is_cut }: &History) -> String {
        let shown = cells.iter().map(|&(cell, is_suspect)| match is_suspect {
            true => format!("[{}]", self.label(cell)),
            false => self.label(cell),
        });
        let [earlier, later] = is_cut.map(|is_cut| is_cut.then(|| "…".to_owned()));
        Vec::from_iter(earlier.into_iter().chain(shown).chain(later)).join(" ")
    }

    fn fact(&self, fact: &Fact) -> String {
        let cells = &self.findings.cells;
        let own = self.label(self.found.cells[0]);
        let real = self.found.probably.first().map(|&cell| self.label(cell)).unwrap_or_default();
        match fact {
            Fact::Agree(columns) => self.agreement(columns, &real),
            Fact::Differ(compared) => {
                let [name, here, there] = self.values(compared);
                format!("{name} is {here} here and {there} for {real}")
            }
            &Fact::OtherLabel { here, there, are_turns } => {
                let [here, there] = [here, there].map(|cell| self.label(cell));
                match (here == there, are_turns) {
                    (true, _) => {
                        format!("the row's other label, {here}, also goes with {real} elsewhere")
                    }
                    (_, true) => format!(
                        "the row's other label, {here}, is the turn of {there}, which goes with {real}"
                    ),
                    _ => format!("the row's other label is {here} here and {there} for {real}"),
                }
            }
            &Fact::FillsGap(cell) => {
                format!("{real} is missing {}, and recorded before and after", self.time(cell))
            }
            &Fact::Follows(last, first) => {
                format!("{real} stops {}, and {own} follows {}", self.time(last), self.time(first))
            }
            &Fact::Precedes(last, first) => {
                format!(
                    "{own} is recorded {}, and {real} starts {}",
                    self.time(last),
                    self.time(first)
                )
            }
            &Fact::Beside(cell) => {
                format!(
                    "{real} is also recorded {}, so one individual would be listed twice",
                    self.time(cell)
                )
            }
            Fact::Alone => {
                let scope = cells.group(self.found.cells[0]).map_or("", |_| " in its group");
                format!("{own} has no other record{scope}")
            }
            Fact::OutOfSeries => format!("{own} lies outside the runs of numbers in use"),
            Fact::InOrder(true) => format!("{own} came into use along with the labels next to it"),
            Fact::InOrder(false) => {
                format!("{own} did not come into use along with the labels next to it")
            }
            &Fact::Recapture(cell) => {
                let values = cells.beside(self.findings.request.recapture_column());
                let value = values.spelled(cells.row(cell)).map_or("blank".to_owned(), clipped);
                format!(
                    "{} is {value}, as for a recapture, with no first capture",
                    clipped(values.name())
                )
            }
            Fact::Shared { others, differing, at_once, is_clash } => {
                let differences = differing.iter().map(|compared| {
                    let [name, here, there] = self.values(compared);
                    format!("{name} {there} (here {here})")
                });
                let with = match listed(&Vec::from_iter(differences), "and") {
                    differences if differences.is_empty() => differences,
                    differences => format!(", with {differences}"),
                };
                let when = match at_once {
                    Some(cell) => {
                        format!("has other records, one of them {} too", self.time(*cell))
                    }
                    None if *is_clash => "has other records".to_owned(),
                    None => "is used at another time".to_owned(),
                };
                format!("{own} {when}{with}: {}", cells.describe(others))
            }
            Fact::EitherIndividual => {
                let listed = if real.is_empty() { ", so both are listed" } else { "" };
                format!(
                    "the table can't tell which of the two individuals has {own} rightly{listed}"
                )
            }
            Fact::EitherLabel => {
                format!("the table can't tell whether {own} or {real} is the wrong one")
            }
            Fact::MayBe(others) => {
                let labels =
                    listed(&Vec::from_iter(others.iter().map(|&cell| self.label(cell))), "or");
                format!("it may {}be {labels}", if real.is_empty() { "" } else { "also " })
            }
        }
    }

    /// `same sex (F) and plot (4) as 98, and close in weight (21 and 22)`.
    fn agreement(&self, columns: &[Compared], real: &str) -> String {
        let [same, near] = [true, false].map(|is_same| {
            let each =
                columns.iter().filter(|compared| compared.is_same == is_same).map(|compared| {
                    let [name, here, there] = self.values(compared);
                    if is_same {
                        format!("{name} ({here})")
                    } else {
                        format!("{name} ({here} and {there})")
                    }
                });
            listed(&Vec::from_iter(each), "and")
        });
        match (same.is_empty(), near.is_empty()) {
            (false, true) => format!("same {same} as {real}"),
            (false, false) => format!("same {same} as {real}, and close in {near}"),
            (true, _) => format!("close to {real} in {near}"),
        }
    }

    /// The column's name, and its two values.
    fn values(&self, compared: &Compared) -> [String; 3] {
        let cells = &self.findings.cells;
        let values = cells.beside(compared.column);
        let value = |cell| values.number(cells.row(cell)).map_or("", |value| values.text(value));
        [values.name(), value(compared.here), value(compared.there)].map(clipped)
    }

    fn label(&self, cell: usize) -> String {
        clipped(self.findings.cells.label(cell))
    }

    /// `on 2017-08-30`, `at census 4`, `at year 1999 month 1`.
    fn time(&self, cell: usize) -> String {
        let Findings { cells, request, are_dates, .. } = self.findings;
        let parts = request.when_columns().map(|nth| cells.beside(nth)).filter_map(|values| {
            let text = clipped(values.text(values.number(cells.row(cell))?));
            Some(if *are_dates { text } else { format!("{} {text}", clipped(values.name())) })
        });
        format!("{} {}", if *are_dates { "on" } else { "at" }, Vec::from_iter(parts).join(" "))
    }
}

/// `a, b and c`.
fn listed(items: &[String], and: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {and} {last}", most.join(", ")),
        _ => items.concat(),
    }
}
