//! Dates and times, spelled one way whatever their format: `2017-08-30`, `2017-08-30 14:05`, `14:05:30`.

use crate::calendar::Date;

const DAY: u64 = 86_400;
/// The first of January 1904, counted from 1900.
const SERIAL_OF_1904: u32 = 1462;

/// The day from which a workbook counts.
#[derive(Clone, Copy, Default)]
pub enum Epoch {
    #[default]
    Year1900,
    Year1904,
}

/// A count of days as a date. `None` outside the years that a spreadsheet shows.
pub fn date(days: f64, epoch: Epoch) -> Option<String> {
    if days < 1.0 && matches!(epoch, Epoch::Year1900) {
        return time(days, epoch);
    }
    let seconds = seconds(days)?;
    let days = (seconds / DAY) as u32;
    let date = Date::from_serial(match epoch {
        Epoch::Year1900 => days,
        Epoch::Year1904 => days + SERIAL_OF_1904,
    });
    Some(match seconds % DAY {
        0 => date.to_string(),
        seconds => format!("{date} {}", clock(seconds)),
    })
}

/// A count of days whose format shows only the time. More than a year is a date after all.
pub fn time(days: f64, epoch: Epoch) -> Option<String> {
    if days > 366.0 {
        return date(days, epoch);
    }
    seconds(days).map(clock)
}

fn clock(seconds: u64) -> String {
    let clock = format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { clock } else { format!("{clock}:{:02}", seconds % 60) }
}

fn seconds(days: f64) -> Option<u64> {
    const YEAR_10000: f64 = 2_958_466.0;
    (0.0..YEAR_10000).contains(&days).then(|| (days * DAY as f64).round() as u64)
}

/// A date as XML spells it: `2017-08-30T14:05:00`.
pub fn from_iso(text: &str) -> String {
    let Some((date, time)) = text.split_once('T') else { return text.to_owned() };
    let to_the_second =
        time.get(..8).filter(|clock| clock.as_bytes()[5] == b':' && !clock.ends_with(":00"));
    match to_the_second.or(time.get(..5)) {
        None | Some("00:00") => date.to_owned(),
        Some(clock) => format!("{date} {clock}").trim_start().to_owned(),
    }
}

/// A length of time as XML spells it: `PT14H05M00S`.
pub fn from_duration(text: &str) -> Option<String> {
    let mut rest = text.strip_prefix('P')?;
    let mut days = 0.0;
    for (unit, in_a_day) in [('D', 1.0), ('H', 24.0), ('M', 1440.0), ('S', DAY as f64)] {
        if let Some((count, after)) = rest.split_once(unit) {
            days += count.trim_start_matches('T').parse::<f64>().ok()? / in_a_day;
            rest = after;
        }
    }
    time(days, Epoch::Year1900)
}

#[cfg(test)]
mod tests {
    use super::{Epoch, date, from_iso};

    #[test]
    fn days_count_as_in_excel() {
        // The ends of both systems are those that ECMA-376 gives.
        for (days, epoch, spelled) in [
            (1.0, Epoch::Year1900, "1900-01-01"),
            (61.0, Epoch::Year1900, "1900-03-01"),
            (36_585.0, Epoch::Year1900, "2000-02-29"),
            (42_977.999_999_9, Epoch::Year1900, "2017-08-31"),
            (42_977.587_152_8, Epoch::Year1900, "2017-08-30 14:05:30"),
            (2_958_465.0, Epoch::Year1900, "9999-12-31"),
            (0.0, Epoch::Year1904, "1904-01-01"),
            (2_957_003.0, Epoch::Year1904, "9999-12-31"),
        ] {
            assert_eq!(date(days, epoch).unwrap(), spelled);
        }
    }

    #[test]
    fn seconds_are_spelled_where_there_are_any() {
        assert_eq!(from_iso("2017-08-30T00:00:30.5"), "2017-08-30 00:00:30");
        assert_eq!(from_iso("2017-08-30T14:05:00Z"), "2017-08-30 14:05");
        assert_eq!(from_iso("2017-08-30T14:05+02:00"), "2017-08-30 14:05");
    }
}
