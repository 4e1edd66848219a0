//! Dates and times, spelled one way whatever their format: `2017-08-30`, `2017-08-30 14:05`, `14:05`.

const DAY: u64 = 86_400;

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
    let since_1900 = match (epoch, seconds / DAY) {
        (Epoch::Year1904, days) => days + 1460,
        // Day 1 is the first of January, and day 60 a 29th of February that never was.
        (Epoch::Year1900, days @ ..=60) => days - 1,
        (Epoch::Year1900, days) => days - 2,
    };
    let date = calendar(since_1900);
    let minutes = seconds % DAY / 60;
    Some(if minutes == 0 {
        date
    } else {
        format!("{date} {:02}:{:02}", minutes / 60, minutes % 60)
    })
}

/// A count of days whose format shows only the time. More than a year is a date after all.
pub fn time(days: f64, epoch: Epoch) -> Option<String> {
    if days > 366.0 {
        return date(days, epoch);
    }
    let seconds = seconds(days)?;
    let clock = format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    Some(if seconds % 60 == 0 { clock } else { format!("{clock}:{:02}", seconds % 60) })
}

fn seconds(days: f64) -> Option<u64> {
    const YEAR_10000: f64 = 2_958_466.0;
    (0.0..YEAR_10000).contains(&days).then(|| (days * DAY as f64).round() as u64)
}

/// The date that is so many days after the first of January 1900.
fn calendar(days: u64) -> String {
    let leap_years_before = |year: u64| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    let start = |year: u64| 365 * (year - 1900) + leap_years_before(year) - leap_years_before(1900);
    let mut year = 1900 + days / 365;
    while start(year) > days {
        year -= 1;
    }
    let february = start(year + 1) - start(year) - 337;
    let mut day = days - start(year);
    let mut month = 1;
    for length in [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if day < length {
            break;
        }
        day -= length;
        month += 1;
    }
    format!("{year}-{month:02}-{:02}", day + 1)
}

/// A date as XML spells it: `2017-08-30T14:05:00`.
pub fn from_iso(text: &str) -> String {
    let Some((date, time)) = text.split_once('T') else { return text.to_owned() };
    match time.get(..5) {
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
    use super::{Epoch, date};

    #[test]
    fn days_count_as_in_excel() {
        // The ends of both systems are those that ECMA-376 gives.
        for (days, epoch, spelled) in [
            (1.0, Epoch::Year1900, "1900-01-01"),
            (61.0, Epoch::Year1900, "1900-03-01"),
            (36_585.0, Epoch::Year1900, "2000-02-29"),
            (42_977.999_999_9, Epoch::Year1900, "2017-08-31"),
            (2_958_465.0, Epoch::Year1900, "9999-12-31"),
            (0.0, Epoch::Year1904, "1904-01-01"),
            (2_957_003.0, Epoch::Year1904, "9999-12-31"),
        ] {
            assert_eq!(date(days, epoch).unwrap(), spelled);
        }
    }
}
