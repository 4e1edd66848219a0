//! A suspect's evidence, in a field worker's words.

use super::Findings;
use crate::audit::suspects::{Compared, Fact, Finding, History, Reason};
use crate::text::escaped;
use crate::{Message, msg};

/// Puts one suspect into words.
pub struct Teller<'a> {
    pub findings: &'a Findings,
    pub found: &'a Finding,
}

impl Teller<'_> {
    pub fn reason(&self, reason: &Reason) -> Message {
        let fact = self.fact(&reason.fact);
        if reason.is_against() { msg!("but", fact) } else { fact }
    }

    /// `98 98 [86] 98`.
    pub fn history(&self, History { cells, is_cut }: &History) -> String {
        let shown = cells.iter().map(|&(cell, is_suspect)| match is_suspect {
            true => format!("[{}]", self.label(cell)),
            false => self.label(cell).to_owned(),
        });
        let [earlier, later] = is_cut.map(|is_cut| is_cut.then(|| "…".to_owned()));
        escaped(&Vec::from_iter(earlier.into_iter().chain(shown).chain(later)).join(" "))
            .into_owned()
    }

    fn fact(&self, fact: &Fact) -> Message {
        let cells = &self.findings.cells;
        let own = self.label(self.found.cells[0]);
        let real = self.found.probably.first().map_or("", |&cell| self.label(cell));
        let is_named = !real.is_empty();
        match *fact {
            Fact::Agree(ref columns) => self.agreement(columns, real),
            Fact::Differ(ref compared) => {
                let [name, here, there] = self.values(compared);
                msg!("differs", name, here, there, real)
            }
            Fact::OtherLabel { here, there, are_turns } => {
                match [here, there].map(|it| self.label(it)) {
                    [here, there] if here == there => msg!("other-label-same", here, real),
                    [here, there] if are_turns => msg!("other-label-turned", here, there, real),
                    [here, there] => msg!("other-label-differs", here, there, real),
                }
            }
            Fact::FillsGap(cell) => msg!("fills-gap", real, when = self.time(cell)),
            Fact::Follows(last, first) => {
                msg!("follows", real, own, last = self.time(last), first = self.time(first))
            }
            Fact::Precedes(last, first) => {
                msg!("precedes", real, own, last = self.time(last), first = self.time(first))
            }
            Fact::Beside(cell) => msg!("listed-twice", real, when = self.time(cell)),
            Fact::Alone => {
                let grouped = cells.group(self.found.cells[0]).is_some();
                msg!("alone", own, grouped, records = self.found.cells.len())
            }
            Fact::OutOfSeries => msg!("out-of-series", own),
            Fact::InOrder(true) => msg!("in-order", own),
            Fact::InOrder(false) => msg!("out-of-order", own),
            Fact::Recapture(cell) => {
                let values = cells.beside(self.findings.request.recapture_column());
                let value = values.spelled(cells.row(cell)).map_or(msg!("blank"), Message::from);
                msg!("first-is-recapture", name = values.name(), value)
            }
            Fact::Shared { ref others, ref differing, at_once, is_clash } => {
                let mut shared = match at_once {
                    Some(cell) => msg!("shared-at-once", own, when = self.time(cell)),
                    None if is_clash => msg!("shared", own),
                    None => msg!("shared-later", own),
                };
                let differences = differing.iter().map(|compared| {
                    let [name, here, there] = self.values(compared);
                    msg!("difference", name, here, there)
                });
                if let Some(differences) = all_of(differences) {
                    shared = msg!("shared-with", shared, differences);
                }
                cells.describe(others).within(shared)
            }
            Fact::EitherIndividual => msg!("either-individual", own, is_named),
            Fact::EitherLabel => msg!("either-label", own, real),
            Fact::MayBe(ref others) => {
                let labels = others.iter().map(|&cell| self.label(cell).into()).collect();
                let labels = Message::series(labels, |most, last| msg!("or", most, last));
                msg!("may-be", labels = labels.unwrap_or_else(Message::blank), is_named)
            }
        }
    }

    /// `same sex (F) and plot (4) as 98, and close in weight (21 and 22)`.
    fn agreement(&self, columns: &[Compared], real: &str) -> Message {
        let values = |is_same: bool| {
            columns.iter().filter(move |it| it.is_same == is_same).map(|it| self.values(it))
        };
        let same = all_of(values(true).map(|[name, here, _]| msg!("same-value", name, here)));
        let near = values(false).map(|[name, here, there]| msg!("near-value", name, here, there));
        match (same, all_of(near)) {
            (Some(same), None) => msg!("same", same, real),
            (Some(same), Some(near)) => msg!("same-and-near", same, real, near),
            (None, near) => msg!("near", real, near = near.unwrap_or_else(Message::blank)),
        }
    }

    /// The column's name, and its two values.
    fn values(&self, compared: &Compared) -> [&str; 3] {
        let cells = &self.findings.cells;
        let values = cells.beside(compared.column);
        let value = |cell| values.number(cells.row(cell)).map_or("", |value| values.text(value));
        [values.name(), value(compared.here), value(compared.there)]
    }

    fn label(&self, cell: usize) -> &str {
        self.findings.cells.label(cell)
    }

    /// `on 2017-08-30`, `at census 4`, `at year 1999 month 1`.
    fn time(&self, cell: usize) -> Message {
        let Findings { cells, request, are_dates, .. } = self.findings;
        let parts = request.when_columns().map(|nth| cells.beside(nth)).filter_map(|values| {
            let value = values.text(values.number(cells.row(cell))?);
            Some(if *are_dates {
                value.into()
            } else {
                msg!("named-value", name = values.name(), value)
            })
        });
        msg!("at-time", time = Message::joined(" ".into(), parts), is_date = *are_dates)
    }
}

/// `a, b and c`.
fn all_of(items: impl Iterator<Item = Message>) -> Option<Message> {
    Message::series(items.collect(), |most, last| msg!("and", most, last))
}
