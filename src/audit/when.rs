//! Puts the rows in order of time, from one or more columns of times.

mod column;
mod compact;
mod moment;

use hashbrown::HashMap;

pub use column::TimeColumn;
pub use moment::{DateOrder, Kind, Moment};

use crate::table::{Cells, Values};
use crate::{Error, Message, msg};

/// The time of each row.
pub struct Times {
    /// Whether the one column holds dates.
    pub are_dates: bool,
    /// How many of the table's distinct times are earlier.
    ranks: Vec<Option<u32>>,
}

impl Times {
    /// Of several columns the first counts most, as in year, month, day.
    /// A row with a part that is missing or unreadable has no time.
    pub fn read(
        cells: &Cells,
        columns: &[&Values],
        order: Option<DateOrder>,
        warnings: &mut Vec<Message>,
    ) -> Result<Times, Error> {
        let rows = cells.len().checked_sub(1).map_or(0, |last| cells.row(last) + 1);
        let mut times = Times { are_dates: false, ranks: Vec::new() };
        for (index, values) in columns.iter().enumerate() {
            let column = TimeColumn::new(cells, values, order);
            let moments = column.moments(order)?;
            column.name_unreadable(&moments, warnings)?;
            let mut read = moments.iter().flatten().peekable();
            times.are_dates = columns.len() == 1
                && read.peek().is_some_and(|moment| moment.kind <= Kind::DateWithoutYear);
            if index > 0 && read.peek().is_some() && read.all(Moment::is_year) {
                return Err(Error::new(msg!("years-first", name = values.name())));
            }
            let ranks = ranks(&moments);
            let of_rows = (0..rows).map(|row| ranks[values.number(row)? as usize]);
            times.ranks =
                if index == 0 { of_rows.collect() } else { refined(&times.ranks, of_rows) };
        }
        Ok(times)
    }

    pub fn rank(&self, row: usize) -> Option<u32> {
        self.ranks.get(row).copied().flatten()
    }
}

/// For each moment, how many distinct ones are earlier. An animal that is missed at
/// 14:05 is not missed that day, so the time of day counts only within a single day.
fn ranks(moments: &[Option<Moment>]) -> Vec<Option<u32>> {
    let is_one_day = moments.iter().flatten().is_sorted_by(|a, b| a.value == b.value);
    let key = |moment: &Moment| if is_one_day { f64::from(moment.seconds) } else { moment.value };
    let mut keys = Vec::from_iter(moments.iter().flatten().map(key));
    keys.sort_unstable_by(f64::total_cmp);
    keys.dedup();
    let rank = |moment: &Moment| keys.partition_point(|&other| other < key(moment)) as u32;
    moments.iter().map(|moment| moment.as_ref().map(rank)).collect()
}

/// The ranks of the rows by `coarse`, and where that is equal, by `fine`.
fn refined(coarse: &[Option<u32>], fine: impl Iterator<Item = Option<u32>>) -> Vec<Option<u32>> {
    let keys = Vec::from_iter(coarse.iter().zip(fine).map(|(coarse, fine)| coarse.zip(fine)));
    let mut ranks = HashMap::new();
    keys.iter().flatten().for_each(|&key| _ = ranks.insert(key, 0));
    let mut distinct = Vec::from_iter(ranks.keys().copied());
    distinct.sort_unstable();
    ranks.extend(distinct.into_iter().zip(0..));
    keys.iter().map(|key| key.map(|key| ranks[&key])).collect()
}
