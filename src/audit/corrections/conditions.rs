//! Tests whether a record has some value in a column, even if a spreadsheet has changed how the value is spelled.

use std::cell::OnceCell;

use super::BLANK;
use crate::audit::when::{DateOrder, Kind, Moment, TimeColumn};
use crate::table::{Cells, Values, as_number, folded};

/// The columns of a table other than its labels, prepared for testing conditions.
pub struct Conditions<'a> {
    pub cells: &'a Cells,
    names: Vec<String>,
    /// The names of those that hold times.
    times: Vec<String>,
    pub order: Option<DateOrder>,
    /// For each column, the moment of each value.
    moments: Vec<OnceCell<Vec<Option<Moment>>>>,
}

/// One column, and what it must hold.
#[derive(PartialEq)]
pub struct Condition {
    pub column: usize,
    is_blank: bool,
    /// The column's value that has this spelling. If it has none, `number` is the text as a number.
    value: Option<u32>,
    number: Option<f64>,
    moment: Option<Moment>,
    /// Whether the time is exact to the second. A spreadsheet may cut `10:05:40` to `10:05`, which
    /// then means that whole minute.
    is_exact: bool,
    /// The fraction of a second, if it is known what that is.
    fraction: Option<String>,
}

/// A key that all the records which satisfy a condition share, so that they can be looked up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bucket {
    Value(Option<u32>),
    Day(Option<u64>),
    Minute(Option<(u64, u32)>),
}

impl Condition {
    pub fn bucket(&self) -> Option<Bucket> {
        match (&self.moment, self.is_blank, self.value) {
            (Some(it @ Moment { seconds: 0, .. }), false, _) => Some(Bucket::Day(Some(day(it)))),
            (Some(moment), false, _) => Some(Bucket::Minute(Some(minute(moment)))),
            (None, true, None) | (None, false, Some(_)) => Some(Bucket::Value(self.value)),
            _ => None,
        }
    }
}

impl<'a> Conditions<'a> {
    /// `names` are those of the further columns, among which `times` hold times.
    pub fn new(
        cells: &'a Cells,
        names: &[String],
        times: &[String],
        order: Option<DateOrder>,
    ) -> Conditions<'a> {
        let [names, times] =
            [names, times].map(|all| Vec::from_iter(all.iter().map(|it| folded(it))));
        Conditions { cells, moments: vec![OnceCell::new(); names.len()], names, times, order }
    }

    /// The number of a column that was read.
    pub fn column(&self, name: &str) -> usize {
        let name = folded(name);
        self.names.iter().position(|other| *other == name).expect("each condition's column is read")
    }

    /// If the column has no date with this spelling, the date is parsed in `order`.
    pub fn condition(&self, column: usize, text: &str, order: DateOrder) -> Condition {
        let values = self.values(column);
        let value = values.number_of(text);
        let is_date = |order| Moment::parse(text, order).is_some_and(|it| it.kind == Kind::Date);
        let may_be_time = self.times.contains(&self.names[column])
            || text.contains(':')
            || DateOrder::ALL.into_iter().any(is_date);
        // `@file` and `@worksheet` are not compared as times, since their order depends on the command's arguments.
        let moment = (may_be_time && !values.names_tables).then(|| match value {
            Some(value) => self.moment(column, value).cloned(),
            None => Moment::parse(text, order).map(|moment| moment.as_serial().unwrap_or(moment)),
        });
        Condition {
            column,
            is_blank: folded(text) == BLANK || values.is_unknown(text),
            value,
            // A whole number is found by its spelling, and a long one would lose its last digits.
            number: as_number(text).filter(|number| value.is_none() && number.abs() < 1e15),
            moment: moment.flatten(),
            is_exact: text.matches(':').count() > usize::from(value.is_none()),
            fraction: Some(fraction(text).to_owned())
                .filter(|it| value.is_some() || !it.is_empty()),
        }
    }

    /// A record's own value, as a condition spells it.
    pub fn spelled(&self, column: usize, cell: usize) -> &'a str {
        self.value(column, cell).map_or(BLANK, |value| self.values(column).text(value))
    }

    pub fn meets(&self, cell: usize, condition: &Condition) -> bool {
        let column = condition.column;
        let Some(value) = self.value(column, cell) else { return condition.is_blank };
        let is_number = |number| as_number(self.values(column).text(value)) == Some(number);
        let is_moment = |moment| {
            let has_fraction = |own: &String| own == fraction(self.values(column).text(value));
            let is_met = |own: &Moment| match condition.is_exact {
                true => own == moment && condition.fraction.as_ref().is_none_or(has_fraction),
                false => own.is_within(moment),
            };
            self.moment(column, value).is_some_and(is_met)
        };
        condition.value == Some(value)
            || condition.number.is_some_and(is_number)
            || condition.moment.as_ref().is_some_and(is_moment)
    }

    /// A record's bucket, of the same sort as `like`.
    pub fn bucket(&self, cell: usize, column: usize, like: Bucket) -> Bucket {
        let value = self.value(column, cell);
        let moment = || self.moment(column, value?);
        match like {
            Bucket::Value(_) => Bucket::Value(value),
            Bucket::Day(_) => Bucket::Day(moment().map(day)),
            Bucket::Minute(_) => Bucket::Minute(moment().map(minute)),
        }
    }

    fn values(&self, column: usize) -> &'a Values {
        self.cells.beside(column)
    }

    fn value(&self, column: usize, cell: usize) -> Option<u32> {
        self.values(column).number(self.cells.row(cell))
    }

    /// Dates whose order of day and month is unknown can only be compared as texts.
    fn moment(&self, column: usize, value: u32) -> Option<&Moment> {
        let read = || {
            let times = TimeColumn::new(self.cells, self.values(column), self.order);
            times.moments(self.order).unwrap_or_default()
        };
        self.moments[column].get_or_init(read).get(value as usize)?.as_ref()
    }
}

fn day(moment: &Moment) -> u64 {
    moment.value.to_bits()
}

fn minute(moment: &Moment) -> (u64, u32) {
    (day(moment), moment.seconds / 60)
}

/// `58` for `00:09.580`.
fn fraction(time: &str) -> &str {
    let seconds = time.rsplit_once(':').map_or("", |(_, seconds)| seconds);
    let digits = seconds.split_once(['.', ',']).map_or("", |(_, rest)| rest);
    digits.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default().trim_end_matches('0')
}
