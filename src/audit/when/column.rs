//! One column of times, judged as a whole: the order of its dates, and what can't be read.

use hashbrown::HashMap;

use super::compact;
use super::moment::{DateOrder, Kind, Moment};
use crate::table::{Cells, Values};
use crate::{Error, Message, msg};

/// A few dates that are valid only in the other order are typos. If more than one in this many are,
/// the column mixes orders.
const SLIPS: usize = 10;

pub struct TimeColumn<'a> {
    cells: &'a Cells,
    values: &'a Values,
    /// How many cells have each value. Rows with no label are not counted.
    uses: Vec<usize>,
    /// Whether its numbers are dates such as `112719`.
    is_compact: bool,
}

impl<'a> TimeColumn<'a> {
    pub fn new(cells: &'a Cells, values: &'a Values, order: Option<DateOrder>) -> TimeColumn<'a> {
        let mut uses = vec![0; values.len()];
        let numbers = (0..cells.len()).filter_map(|cell| values.number(cells.row(cell)));
        numbers.for_each(|number| uses[number as usize] += 1);
        let used = (0..uses.len()).filter(|&value| uses[value] > 0);
        let texts = Vec::from_iter(used.map(|value| values.text(value as u32)));
        TimeColumn { cells, values, is_compact: compact::are_dates(&texts, order), uses }
    }

    /// Each value's moment, in the order that is given or else in the one that the whole column allows.
    pub fn moments(&self, order: Option<DateOrder>) -> Result<Vec<Option<Moment>>, Error> {
        if self.values.names_tables {
            let in_turn = |value| Some(Moment::new(Kind::Number, value as f64));
            return Ok((0..self.uses.len()).map(in_turn).collect());
        }
        if let Some(order) = order {
            return Ok(self.parsed(order));
        }
        let [dmy, mdy, ymd] = DateOrder::ALL.map(|order| self.parsed(order));
        let Some(unclear) =
            (0..dmy.len()).find(|&value| dmy[value] != mdy[value] || dmy[value] != ymd[value])
        else {
            return Ok(dmy);
        };
        let only = |these: &[Option<Moment>], those: &[Option<Moment>]| {
            these.iter().zip(those).filter(|(this, that)| is_date(this) && !is_date(that)).count()
        };
        let [only_dmy, only_mdy] = [only(&dmy, &mdy), only(&mdy, &dmy)];
        let is_clear = dmy == mdy || only_dmy > SLIPS * only_mdy || only_mdy > SLIPS * only_dmy;
        let moments = if only_mdy > only_dmy { mdy } else { dmy };
        // 17-08-30 could also be a date in 2030, but days that are read as years scatter over decades. In dates with no
        // separators the year so often comes first that it wins a tie.
        let may_be_ymd = only(&moments, &ymd) == 0
            && (only(&ymd, &moments) > 0
                || years(&ymd) < years(&moments) + u32::from(self.is_compact));
        if is_clear && !may_be_ymd {
            return Ok(moments);
        }
        let (name, example) = (self.values.name(), self.example(|value| value == unclear));
        let cause = match (is_clear, only_dmy.min(only_mdy)) {
            (true, _) => msg!("dates-year", name, example),
            (false, 0) => msg!("dates-unclear", name, example),
            (false, _) => msg!("dates-mixed", name, example),
        };
        let mut error = Error::new(cause).and(msg!("day-first")).and(msg!("month-first"));
        if may_be_ymd {
            error = error.and(msg!("year-first"));
        }
        Err(error)
    }

    /// The moments of the commonest kind: a `3` among dates can't be put in order.
    fn parsed(&self, order: DateOrder) -> Vec<Option<Moment>> {
        let parse = |value: usize| {
            let text = self.values.text(value as u32);
            let separated = self.is_compact.then(|| compact::separated(text)).flatten();
            Moment::parse(separated.as_deref().unwrap_or(text), order)
        };
        let mut moments = Vec::from_iter(
            (0..self.uses.len()).map(|value| parse(value).filter(|_| self.uses[value] > 0)),
        );
        numbers_to_dates(&mut moments);
        let mut kinds = HashMap::new();
        for (moment, uses) in moments.iter().zip(&self.uses) {
            moment.iter().for_each(|moment| *kinds.entry(&moment.kind).or_insert(0) += uses);
        }
        let commonest = kinds
            .into_iter()
            .max_by(|a, b| a.1.cmp(&b.1).then(b.0.cmp(a.0)))
            .map(|(kind, _)| kind.clone());
        for moment in &mut moments {
            moment.take_if(|moment| Some(&moment.kind) != commonest.as_ref());
        }
        moments
    }

    /// Warns of a few unreadable times, and refuses a column of them.
    pub fn name_unreadable(
        &self,
        moments: &[Option<Moment>],
        warnings: &mut Vec<Message>,
    ) -> Result<(), Error> {
        let name = self.values.name();
        let all: usize = self.uses.iter().sum();
        let unreadable = self.holding(|value| moments[value].is_none());
        if all == 0 {
            return Err(Error::file(msg!("no-times", name)).concerning("when"));
        }
        if unreadable.is_empty() {
            return Ok(());
        }
        let example = self.example(|value| moments[value].is_none());
        if 2 * unreadable.len() > all {
            return Err(Error::file(msg!("not-times", name, example)).concerning("when"));
        }
        let places = match &unreadable[1..] {
            [] => example,
            others => msg!("and-also", example, others = self.cells.describe(others)),
        };
        warnings.push(
            msg!("times-unread", name, records = unreadable.len(), places).concerning("when"),
        );
        Ok(())
    }

    fn value(&self, cell: usize) -> Option<usize> {
        self.values.number(self.cells.row(cell)).map(|number| number as usize)
    }

    fn holding(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.value(cell).is_some_and(&is_wanted)).collect()
    }

    /// The first such value, with its place: `'1/2/2024' (tags.csv, line 2)`.
    fn example(&self, is_wanted: impl Fn(usize) -> bool) -> Message {
        let first = (0..self.cells.len())
            .find_map(|cell| Some((cell, self.value(cell).filter(|&value| is_wanted(value))?)));
        first.map_or_else(Message::blank, |(cell, value)| {
            let place = self.cells.locate(self.cells.line(cell));
            msg!("value-at", text = self.values.text(value as u32), place)
        })
    }
}

/// `42977` is the 30th of August 2017 if it stands among dates, or if all the values are such numbers. Among dates,
/// `2017` is the middle of that year.
fn numbers_to_dates(moments: &mut [Option<Moment>]) {
    let among_dates = moments.iter().flatten().any(|moment| moment.kind == Kind::Date);
    if among_dates || moments.iter().flatten().all(|moment| moment.as_serial().is_some()) {
        for moment in moments.iter_mut().flatten() {
            if let Some(date) = moment.as_serial().or_else(|| moment.as_middle_of_year()) {
                *moment = date;
            }
        }
    }
}

fn is_date(moment: &Option<Moment>) -> bool {
    moment.as_ref().is_some_and(|moment| moment.kind <= Kind::DateWithoutYear)
}

/// How many years lie between the first date and the last.
fn years(moments: &[Option<Moment>]) -> u32 {
    let years = moments.iter().flatten().map(|moment| moment.value as u32 / 10_000);
    years.clone().max().unwrap_or(0) - years.min().unwrap_or(0)
}
