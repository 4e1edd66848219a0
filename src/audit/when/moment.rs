//! One cell of a column of times, as people type it.

use std::ops::Range;

use jiff::civil::Date;

use crate::number_format::dates;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// As collectors write them: `30.viii.2017`.
const ROMAN_MONTHS: [&str; 12] =
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// Words of a date that say nothing. The `T` is ISO 8601's, before the time of day.
const FILLERS: [&str; 7] = ["st", "nd", "rd", "th", "of", "at", "t"];
/// As in POSIX, a year of two digits is in the 1900s from this one on.
const PIVOT: u32 = 69;
/// A date without a year is put in a leap year, so that it may be the 29th of February.
const ANY_YEAR: u32 = 4;
/// The numbers that may be years.
const YEARS: Range<f64> = 1700.0..2200.0;
/// The numbers as which a spreadsheet stores the days from 1954 to 2119.
const SERIALS: Range<f64> = 20_000.0..80_000.0;

/// How to read a date that is all numbers and does not start with a year of four digits.
/// It is parsed from `dmy`, `mdy` or `ymd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DateOrder {
    /// Day, month, year.
    Dmy,
    /// Month, day, year.
    Mdy,
    /// Year, month, day.
    Ymd,
}

impl DateOrder {
    pub(crate) const ALL: [DateOrder; 3] = [DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd];
}

impl std::str::FromStr for DateOrder {
    type Err = crate::Error;

    fn from_str(name: &str) -> Result<DateOrder, crate::Error> {
        match name.to_lowercase().as_str() {
            "dmy" => Ok(DateOrder::Dmy),
            "mdy" => Ok(DateOrder::Mdy),
            "ymd" => Ok(DateOrder::Ymd),
            _ => Err(crate::Error::new(crate::msg!("no-date-order", name))),
        }
    }
}

/// Only moments of one kind can be put in order.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Date,
    /// `30-Aug`
    DateWithoutYear,
    /// A census, a year, or a month by its number or name.
    Number,
    /// A number after this word: `T3`, `census 3`.
    Numbered(String),
    TimeOfDay,
}

#[derive(Clone, PartialEq)]
pub struct Moment {
    pub kind: Kind,
    /// The number, or a date as `20170830`.
    pub value: f64,
    /// Since midnight.
    pub seconds: u32,
}

impl Moment {
    pub fn parse(text: &str, order: DateOrder) -> Option<Moment> {
        let text = text.trim().to_lowercase();
        let text = with_minutes(&text).unwrap_or(text);
        let Some(colon) = text.find(':') else { return day(&text, order) };
        let (date, clock) = text.split_at(text[..colon].trim_end_matches(is_digit).len());
        let moment = match date.trim() {
            "" => Moment::new(Kind::TimeOfDay, 0.0),
            date => day(date, order).filter(|moment| moment.kind <= Kind::DateWithoutYear)?,
        };
        Some(Moment { seconds: seconds(clock)?, ..moment })
    }

    pub fn is_year(&self) -> bool {
        self.kind == Kind::Number && YEARS.contains(&self.value) && self.value.fract() == 0.0
    }

    /// A year as a date. It lies between the 1st and the 2nd of July, so that it equals no real day.
    pub fn as_middle_of_year(&self) -> Option<Moment> {
        self.is_year().then(|| Moment::new(Kind::Date, self.value * 10_000.0 + 701.5))
    }

    /// The date that a spreadsheet shows as this number when its cell has lost its format.
    pub fn as_serial(&self) -> Option<Moment> {
        let is_serial = self.kind == Kind::Number && SERIALS.contains(&self.value);
        let date = dates::moment(self.value.trunc()).filter(|_| is_serial)?.date();
        Some(Moment {
            kind: Kind::Date,
            value: sortable(date).into(),
            seconds: (self.value.fract() * 86_400.0).round() as u32,
        })
    }

    /// Whether it is `other`, to the day, minute or second that `other` gives.
    pub fn is_within(&self, other: &Moment) -> bool {
        let unit = match other.seconds {
            0 if other.kind != Kind::TimeOfDay => u32::MAX,
            seconds if seconds % 60 == 0 => 60,
            _ => 1,
        };
        (&self.kind, self.value, self.seconds / unit)
            == (&other.kind, other.value, other.seconds / unit)
    }

    pub fn new(kind: Kind, value: impl Into<f64>) -> Moment {
        Moment { kind, value: value.into(), seconds: 0 }
    }
}

fn is_digit(glyph: char) -> bool {
    glyph.is_ascii_digit()
}

fn runs(text: &str, belongs: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |glyph| !belongs(glyph)).filter(|run| !run.is_empty())
}

/// Completes a time that ends in `7pm`, or in `pm` alone, so that it has hours and minutes.
fn with_minutes(text: &str) -> Option<String> {
    let (date, last) = text.rsplit_once(' ').unwrap_or(("", text));
    let half = last.trim_start_matches(is_digit);
    let hour = last.strip_suffix(half).filter(|hour| !hour.is_empty()).unwrap_or("12");
    (matches!(half, "am" | "pm") && !text.contains(':')).then(|| format!("{date} {hour}:00 {half}"))
}

/// `14:05`, `2:05:30 pm`. A fraction or a zone after it is passed over.
fn seconds(clock: &str) -> Option<u32> {
    let end = clock.find(|glyph| !is_digit(glyph) && glyph != ':').unwrap_or(clock.len());
    let mut parts = clock[..end].split(':').map(|part| part.parse::<u8>().ok().map(u32::from));
    let mut hours = parts.next()??;
    let minutes = parts.next()??;
    let seconds = parts.next().unwrap_or(Some(0))?;
    match clock[end..].replace(['.', ' '], "").trim_start_matches(is_digit) {
        "am" => hours %= 12,
        "pm" => hours = hours % 12 + 12,
        _ => {}
    }
    (minutes < 60 && seconds <= 60).then_some((hours * 60 + minutes) * 60 + seconds)
}

fn day(text: &str, order: DateOrder) -> Option<Moment> {
    if text.contains('?') {
        return None;
    }
    if let Some(number) =
        text.replacen(',', ".", 1).parse::<f64>().ok().filter(|number| number.is_finite())
    {
        return compact(text, order).or(Some(Moment::new(Kind::Number, number)));
    }
    let numbers = Vec::from_iter(runs(text, is_digit));
    // 年, 月 and 日 part the numbers of a Chinese or Japanese date.
    let words = runs(text, |glyph| glyph.is_alphabetic() && !"年月日".contains(glyph));
    let is_name = |word: &str, name: &str| word.len() >= 3 && name.starts_with(word);
    let says_nothing =
        |word: &str| FILLERS.contains(&word) || WEEKDAYS.iter().any(|name| is_name(word, name));
    let words = Vec::from_iter(words.filter(|word| !says_nothing(word)));
    let month = words.first().and_then(|word| MONTHS.iter().position(|name| is_name(word, name)));
    let roman = ROMAN_MONTHS.iter().position(|&name| words == [name] && numbers.len() == 2);
    match (&words[..], month.or(roman), &numbers[..]) {
        ([_], Some(month), _) => with_month(text, month as u32 + 1, &numbers),
        (_, None, [number]) => {
            let word =
                text.strip_suffix(number)?.trim_end_matches(|glyph: char| !glyph.is_alphabetic());
            (!word.is_empty()).then_some(Moment::new(
                Kind::Numbered(word.to_owned()),
                number.parse::<u32>().ok()?,
            ))
        }
        ([], ..) => all_numbers(&numbers, order),
        _ => None,
    }
}

/// `20170830`, or `30082017`, which may have lost a leading zero.
fn compact(text: &str, order: DateOrder) -> Option<Moment> {
    if !(7..=8).contains(&text.len()) || !text.chars().all(is_digit) {
        return None;
    }
    let text = format!("{text:0>8}");
    all_numbers(&[&text[..4], &text[4..6], &text[6..]], order)
        .or_else(|| all_numbers(&[&text[..2], &text[2..4], &text[4..]], order))
}

fn with_month(text: &str, month: u32, numbers: &[&str]) -> Option<Moment> {
    match *numbers {
        [] => Some(Moment::new(Kind::Number, month)),
        // Excel shows August 2017 as `Aug-17`, and the 17th of August as `17-Aug`.
        [year] if year.len() == 4 || (text.contains('-') && !text.starts_with(is_digit)) => {
            date(Some(year), month, "1")
        }
        [day] => date(None, month, day),
        [year, day] if year.len() == 4 => date(Some(year), month, day),
        [day, year] => date(Some(year), month, day),
        _ => None,
    }
}

fn all_numbers(numbers: &[&str], order: DateOrder) -> Option<Moment> {
    let date = |year, month: &str, day| date(year, month.parse().ok()?, day);
    match (numbers, order) {
        (&[year, month, day], _) if year.len() == 4 => date(Some(year), month, day),
        (&[day, month, year], DateOrder::Dmy) | (&[month, day, year], DateOrder::Mdy) => {
            date(Some(year), month, day)
        }
        (&[year, month, day], DateOrder::Ymd) => date(Some(year), month, day),
        // A winter, as in `2016-17`, is put at the end of its first year.
        (&[year, next], _) if is_winter(year, next) => date(Some(year), "12", "31"),
        (&[year, month], _) | (&[month, year], _) if year.len() == 4 => {
            date(Some(year), month, "1")
        }
        (&[day, month], DateOrder::Dmy) | (&[month, day], DateOrder::Mdy) => date(None, month, day),
        _ => None,
    }
}

/// Whether `next` is the year after `year`, and no month.
fn is_winter(year: &str, next: &str) -> bool {
    let following = year.parse::<u16>().map(|year| (u32::from(year) + 1).to_string());
    let is_month = next.parse().is_ok_and(|month| (1..=12).contains(&month));
    year.len() == 4 && !is_month && following.is_ok_and(|following| following.ends_with(next))
}

fn date(year: Option<&str>, month: u32, day: &str) -> Option<Moment> {
    let day = day.parse::<u32>().ok()?;
    let year = match year.map(|year| (year.len(), year.parse::<u32>())) {
        None => ANY_YEAR,
        Some((2, Ok(year))) => year + if year < PIVOT { 2000 } else { 1900 },
        Some((4, Ok(year @ 1700..2200))) => year,
        Some(_) => return None,
    };
    let date = Date::new(year as i16, month.try_into().ok()?, day.try_into().ok()?).ok()?;
    Some(match year {
        ANY_YEAR => Moment::new(Kind::DateWithoutYear, sortable(date) % 10_000),
        _ => Moment::new(Kind::Date, sortable(date)),
    })
}

fn sortable(date: Date) -> u32 {
    (date.year() as u32 * 100 + date.month() as u32) * 100 + date.day() as u32
}

#[cfg(test)]
mod tests;
