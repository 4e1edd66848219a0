//! Days of the Gregorian calendar, and the numbers by which spreadsheets know them.

use std::fmt;

/// A day of the years 1 to 9999.
#[derive(Clone, Copy)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// `None` if the calendar has no such day.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Date> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        exists.then_some(Date { year, month, day })
    }

    /// The day that a spreadsheet stores as `serial`. Day 1 is the first of January 1900,
    /// and day 60 a 29th of February that never was.
    pub fn from_serial(serial: u32) -> Date {
        let days = days_before(1900) + serial - if serial <= 60 { 1 } else { 2 };
        let mut year = 1900 + serial / 365;
        while days_before(year) > days {
            year -= 1;
        }
        let mut day = days - days_before(year) + 1;
        let mut month = 1;
        while day > month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        Date { year, month, day }
    }

    /// `None` before March 1900, where spreadsheets disagree.
    pub fn serial(self) -> Option<u32> {
        let months: u32 = (1..self.month).map(|month| month_length(self.year, month)).sum();
        let days = days_before(self.year) + months + self.day + 1;
        ((self.year, self.month) >= (1900, 3)).then(|| days - days_before(1900))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The days from the start of the year 1 to that of `year`.
fn days_before(year: u32) -> u32 {
    let years = year - 1;
    365 * years + years / 4 - years / 100 + years / 400
}

fn month_length(year: u32, month: u32) -> u32 {
    match month {
        2 if days_before(year + 1) - days_before(year) == 366 => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn a_serial_and_its_date_give_each_other() {
        for serial in (61..80_000).chain([2_958_465]) {
            let Date { year, month, day } = Date::from_serial(serial);
            assert_eq!(Date::new(year, month, day).and_then(Date::serial), Some(serial));
        }
        assert_eq!(Date::new(1900, 2, 28).unwrap().serial(), None);
        assert!(Date::new(2000, 2, 29).is_some() && Date::new(2100, 2, 29).is_none());
    }
}
