//! A spreadsheet's dates and times, which are counts of days. As labels they are spelled one way,
//! whatever their format: `2017-08-30`, `2017-08-30 14:05`, `14:05:30`.

use jiff::SignedDuration;
use jiff::civil::{Date, DateTime, date};

pub const SECONDS_A_DAY: i64 = 86_400;

/// Day 0, as it is counted back from today. Excel counts a 29th of February 1900 that never was.
const DAY_ZERO: Date = date(1899, 12, 30);
const FIRST_OF_MARCH_1900: f64 = 61.0;

/// The day from which some workbooks count.
pub const FIRST_OF_1904: f64 = 1462.0;

/// The moment of a count of days, to the second. `None` outside the years that a spreadsheet shows.
pub fn moment(days: f64) -> Option<DateTime> {
    let leap = if days < FIRST_OF_MARCH_1900 { SECONDS_A_DAY } else { 0 };
    let seconds = SignedDuration::from_secs(seconds(days)? + leap);
    DateTime::from(DAY_ZERO).checked_add(seconds).ok()
}

pub fn seconds(days: f64) -> Option<i64> {
    (0.0..1e7).contains(&days).then(|| (days * SECONDS_A_DAY as f64).round() as i64)
}

pub fn date_label(days: f64) -> Option<String> {
    if days < 1.0 {
        return seconds(days).map(clock);
    }
    let date = moment(days)?.date();
    Some(match seconds(days)? % SECONDS_A_DAY {
        0 => date.to_string(),
        seconds => format!("{date} {}", clock(seconds)),
    })
}

/// For a duration in an `.ods`, which also stores so a date whose format shows only the time.
pub fn time_label(days: f64) -> Option<String> {
    if days > 366.0 { date_label(days) } else { seconds(days).map(clock) }
}

/// A date or a length of time, to the millisecond: `2017-08-30 14:05`, `00:00:09.58`, `-01:30`.
pub fn in_full(days: f64, is_date: bool) -> Option<String> {
    let milliseconds = (days.abs() * 1000.0 * SECONDS_A_DAY as f64).round() as i64;
    let (seconds, fraction) = (milliseconds / 1000, milliseconds % 1000);
    let (day, seconds) = match seconds / SECONDS_A_DAY {
        day @ 1.. if is_date => {
            (moment((day as f64).copysign(days))?.date().to_string(), seconds % SECONDS_A_DAY)
        }
        _ => (String::new(), seconds),
    };
    let time = match (seconds, fraction) {
        (0, 0) if !day.is_empty() => return Some(day),
        (_, 0) => clock(seconds),
        _ => {
            let fraction = format!("{fraction:03}");
            format!(
                "{}:{:02}.{}",
                clock(seconds / 60 * 60),
                seconds % 60,
                fraction.trim_end_matches('0')
            )
        }
    };
    let sign = if days < 0.0 { "-" } else { "" };
    Some(if day.is_empty() { format!("{sign}{time}") } else { format!("{day} {time}") })
}

pub fn clock(seconds: i64) -> String {
    let clock = format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds % 60 == 0 { clock } else { format!("{clock}:{:02}", seconds % 60) }
}

/// The count of days that XML spells `2017-08-30T14:05:00`, `14:05:00` or `PT14H05M`, and a format
/// that shows all of it. `None` before March 1900, where spreadsheets disagree.
pub fn from_iso(text: &str) -> Option<(f64, &'static str)> {
    let (day, time) = match text.split_once('T') {
        _ if text.starts_with('P') => return Some((from_duration(text)?, "[h]:mm:ss")),
        Some((day, time)) => (day, time),
        None if text.contains(':') && text.find(':') < Some(3) => ("", text),
        None => (text.get(..10)?, "0"),
    };
    // A spreadsheet knows no time zones, and may write more decimals than a clock has.
    let parts = time.split(['Z', '+', '-']).next()?.split(':').zip([24.0, 1440.0, 86_400.0]);
    let time: f64 = parts
        .map(|(count, in_a_day)| Some(count.parse::<f64>().ok()? / in_a_day))
        .sum::<Option<_>>()?;
    if day.is_empty() {
        return Some((time, "hh:mm:ss"));
    }
    let days = day.parse::<Date>().ok()?.duration_since(DAY_ZERO).as_hours() as f64 / 24.0;
    let code = if time == 0.0 { "yyyy-mm-dd" } else { "yyyy-mm-dd hh:mm:ss" };
    match days {
        0.0 => Some((time, "hh:mm:ss")),
        _ => (days >= FIRST_OF_MARCH_1900).then_some((days + time, code)),
    }
}

fn from_duration(text: &str) -> Option<f64> {
    let mut rest = text.strip_prefix('P')?;
    let mut days = 0.0;
    for (unit, in_a_day) in [('D', 1.0), ('H', 24.0), ('M', 1440.0), ('S', 86_400.0)] {
        if let Some((count, after)) = rest.split_once(unit) {
            days += count.trim_start_matches('T').parse::<f64>().ok()? / in_a_day;
            rest = after;
        }
    }
    Some(days)
}

#[cfg(test)]
mod tests {
    use super::{FIRST_OF_1904, date_label, from_iso};

    #[test]
    fn days_count_as_in_excel() {
        // The ends of both systems are those that ECMA-376 gives.
        for (days, spelled) in [
            (1.0, "1900-01-01"),
            (61.0, "1900-03-01"),
            (36_585.0, "2000-02-29"),
            (42_977.999_999_9, "2017-08-31"),
            (42_977.587_152_8, "2017-08-30 14:05:30"),
            (2_958_465.0, "9999-12-31"),
            (FIRST_OF_1904, "1904-01-01"),
            (FIRST_OF_1904 + 2_957_003.0, "9999-12-31"),
        ] {
            assert_eq!(date_label(days).unwrap(), spelled);
        }
    }

    #[test]
    fn a_moment_in_xml_is_rounded_to_the_second() {
        for (text, spelled) in [
            ("2017-08-30", "2017-08-30"),
            ("2017-08-30T14:05+02:00", "2017-08-30 14:05"),
            ("2017-08-30T23:59:59.99999979045242400Z", "2017-08-31"),
            ("10:59:59.9999999999984025", "11:00"),
            ("1899-12-30T00:00:27", "00:00:27"),
            ("PT0H11M0.000S", "00:11"),
        ] {
            assert_eq!(date_label(from_iso(text).unwrap().0).unwrap(), spelled);
        }
    }
}
