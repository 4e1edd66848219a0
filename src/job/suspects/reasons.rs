//! A suspect's reasons, in a field worker's words.

use super::Findings;
use crate::audit::suspects::{Compared, Fact, Finding, History, Reason};
use crate::table::has_digit;
use crate::text::escaped;
use crate::{Message, msg};

/// Puts one suspect into words.
pub struct Wording<'a> {
    pub findings: &'a Findings,
    pub found: &'a Finding,
}

impl Wording<'_> {
    /// What speaks against the suspect starts with "but", unless it comes first.
    pub fn reason(&self, nth: usize) -> Message {
        let Reason { fact, weight } = &self.found.reasons[nth];
        let is_against =
            *weight < 0.0 || matches!(fact, Fact::EitherIndividual | Fact::EitherLabel);
        let fact = self.fact(fact, *weight);
        if is_against && nth > 0 { msg!("but", fact) } else { fact }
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

    fn fact(&self, fact: &Fact, weight: f64) -> Message {
        let cells = &self.findings.cells;
        let own = self.label(self.found.cells[0]);
        let real = self.found.probably.first().map_or("", |&cell| self.label(cell));
        let records = self.found.cells.len();
        match *fact {
            Fact::Rate(one_in) => msg!("error-rate", one_in = roughly(one_in)),
            Fact::Run => msg!("run", records),
            Fact::Way(one_in) if one_in < 1.5 => msg!("way-common", own, real),
            Fact::Way(one_in) => msg!("way", own, real, one_in = roughly(one_in)),
            Fact::Agree(ref columns) => self.agreement(columns, real),
            Fact::Differ(ref columns) => all_of(columns.iter().map(|compared| {
                let [name, here, there] = self.values(compared);
                msg!("differs", name, here, there, real)
            })),
            Fact::FillsGap(cell) => msg!("fills-gap", real, when = self.time(cell)),
            Fact::Follows(last, first) => {
                msg!("follows", real, own, last = self.time(last), first = self.time(first))
            }
            Fact::Precedes(last, first) => {
                msg!("precedes", real, own, last = self.time(last), first = self.time(first))
            }
            Fact::ListedTwice(Some(cell)) => {
                msg!("also-recorded", real, when = self.time(cell), fits = weight > 0.0)
            }
            Fact::ListedTwice(None) => msg!("listed-twice", real),
            Fact::OtherLabels => msg!("other-labels", real),
            Fact::Untraced => msg!("untraced", fit = weight > 0.0),
            Fact::Alone(first) => {
                let alone = msg!("alone", own, records, grouped = self.is_grouped());
                match first.filter(|_| weight.abs() >= 1.0).map(|cell| self.time(cell)) {
                    Some(when) => msg!("arrives", alone, when, is_odd = weight > 0.0),
                    None => alone,
                }
            }
            Fact::InSeries(_) if !has_digit(own) => msg!("unlike-others", own),
            Fact::InSeries(one_in) if one_in < 1.5 => msg!("in-series", own),
            Fact::InSeries(one_in) => msg!("out-of-series", own, one_in = roughly(one_in)),
            Fact::Shared { others, ref differing, at_once, confused_in } => {
                let shared = self.shared(others, differing, at_once);
                let alike = confused_in.map(|labels| msg!("confused", labels));
                Message::joined(msg!("semicolon"), [shared].into_iter().chain(alike))
            }
            Fact::Marked(cell) => {
                let values = cells.beside(self.findings.request.recapture_column());
                let value = values.spelled(cells.row(cell)).map_or(msg!("blank"), Message::from);
                msg!("marked", name = values.name(), value, is_recapture = weight > 0.0)
            }
            Fact::EitherIndividual => msg!("either-individual", own),
            Fact::EitherLabel => msg!("either-label", own, real),
        }
    }

    /// `plot is 47 here, and 48 in its 9 other records`.
    fn shared(
        &self,
        others: usize,
        differing: &[(Compared, usize)],
        at_once: Option<usize>,
    ) -> Message {
        let own = self.label(self.found.cells[0]);
        let differences = differing.iter().map(|&(ref compared, count)| {
            let [name, here, there] = self.values(compared);
            msg!("difference", name, here, there, count, is_all = count == others)
        });
        let doubled = at_once.map(|cell| msg!("doubled", own, when = self.time(cell)));
        match Vec::from_iter(differences.chain(doubled)) {
            facts if facts.is_empty() => msg!("shared", own, others),
            facts => Message::joined(msg!("semicolon"), facts),
        }
    }

    /// `same sex (F) and plot (4) as 98, and close in weight (21 and 22)`.
    fn agreement(&self, columns: &[Compared], real: &str) -> Message {
        let (same, near): (Vec<&Compared>, Vec<_>) = columns.iter().partition(|it| it.is_same);
        let (has_same, has_near) = (!same.is_empty(), !near.is_empty());
        let [same, near] = [same, near].map(|some| some.into_iter().map(|it| self.values(it)));
        let same = all_of(same.map(|[name, here, _]| msg!("same-value", name, here)));
        let near = all_of(near.map(|[name, here, there]| msg!("near-value", name, here, there)));
        match (has_same, has_near) {
            (true, false) => msg!("same", same, real),
            (true, true) => msg!("same-and-near", same, real, near),
            (false, _) => msg!("near", real, near),
        }
    }

    /// The column's name, and its two values. The column after the named ones is a row's other label.
    fn values(&self, &Compared { column, here, there, .. }: &Compared) -> [Message; 3] {
        let Findings { cells, request, .. } = self.findings;
        if column == request.evidence_columns().end {
            let other = |cell| cells.in_row(cell).find(|&other| other != cell).unwrap_or(cell);
            return [
                msg!("other-label"),
                self.label(other(here)).into(),
                self.label(other(there)).into(),
            ];
        }
        let values = cells.beside(column);
        let value = |cell| values.number(cells.row(cell)).map_or("", |value| values.text(value));
        [values.name(), value(here), value(there)].map(Message::from)
    }

    fn label(&self, cell: usize) -> &str {
        self.findings.cells.label(cell)
    }

    fn is_grouped(&self) -> bool {
        self.findings.cells.group(self.found.cells[0]).is_some()
    }

    /// `on 2017-08-30`, `at census 4`, `at year 1999 month 1`, `in 2019.csv`.
    fn time(&self, cell: usize) -> Message {
        let Findings { cells, request, are_dates, .. } = self.findings;
        let columns = request.when_columns().map(|nth| cells.beside(nth));
        let parts = columns.clone().filter_map(|values| {
            let value = values.text(values.number(cells.row(cell))?);
            Some(match *are_dates || values.names_tables {
                true => value.into(),
                false => msg!("named-value", name = values.name(), value),
            })
        });
        let kind = match columns.clone().all(|values| values.names_tables) {
            true => "table",
            false if *are_dates => "date",
            false => "other",
        };
        msg!("at-time", time = Message::joined(" ".into(), parts), kind)
    }
}

/// `a, b and c`.
pub fn all_of(items: impl Iterator<Item = Message>) -> Message {
    let series = Message::series(items.collect(), |most, last| msg!("and", most, last));
    series.unwrap_or_else(Message::blank)
}

/// A number of at least 1, to two significant digits.
fn roughly(number: f64) -> String {
    let unit = 10_f64.powf((number.log10().floor() - 1.0).max(0.0));
    match (number / unit).round() * unit {
        rounded if rounded < 1e12 => format!("{rounded:.0}"),
        rounded => format!("{rounded:.1e}"),
    }
}
