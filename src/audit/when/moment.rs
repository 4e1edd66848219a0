//! One cell of a column of times, as people type it.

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
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// Words of a date that say nothing. The `T` is ISO 8601's, before the time of day.
const FILLERS: [&str; 7] = ["st", "nd", "rd", "th", "of", "at", "t"];
/// As in POSIX, a year of two digits is in the 1900s from this one on.
const PIVOT: u32 = 69;

/// How to read a date that is all numbers and does not start with a year of four digits.
#[derive(Clone, Copy, PartialEq)]
pub enum DateOrder {
    Dmy,
    Mdy,
    Ymd,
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
        let Some(colon) = text.find(':') else { return day(&text, order) };
        let (date, clock) = text.split_at(text[..colon].trim_end_matches(is_digit).len());
        let moment = match date {
            "" => Moment::new(Kind::TimeOfDay, 0.0),
            _ => day(date.trim(), order).filter(|moment| moment.kind <= Kind::DateWithoutYear)?,
        };
        Some(Moment { seconds: seconds(clock)?, ..moment })
    }

    fn new(kind: Kind, value: impl Into<f64>) -> Moment {
        Moment { kind, value: value.into(), seconds: 0 }
    }
}

fn is_digit(glyph: char) -> bool {
    glyph.is_ascii_digit()
}

fn runs(text: &str, belongs: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |glyph| !belongs(glyph)).filter(|run| !run.is_empty())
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
    match (&words[..], month, &numbers[..]) {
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
        (&[year, month], _) | (&[month, year], _) if year.len() == 4 => {
            date(Some(year), month, "1")
        }
        (&[day, month], DateOrder::Dmy) | (&[month, day], DateOrder::Mdy) => date(None, month, day),
        _ => None,
    }
}

fn date(year: Option<&str>, month: u32, day: &str) -> Option<Moment> {
    let day = day.parse::<u32>().ok()?;
    let year = match year.map(|year| (year.len(), year.parse::<u32>())) {
        None => 0,
        Some((2, Ok(year))) => year + if year < PIVOT { 2000 } else { 1900 },
        Some((4, Ok(year @ 1700..2200))) => year,
        Some(_) => return None,
    };
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => return None,
    };
    let kind = if year == 0 { Kind::DateWithoutYear } else { Kind::Date };
    (1..=days).contains(&day).then(|| Moment::new(kind, (year * 100 + month) * 100 + day))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<(f64, u32)> {
        Moment::parse(text, DateOrder::Mdy).map(|moment| (moment.value, moment.seconds))
    }

    #[test]
    fn a_date_has_many_spellings() {
        for text in [
            "2017-08-30",
            "2017/8/30",
            "2017.08.30",
            "20170830",
            "8302017",
            "8/30/2017",
            "8/30/17",
            "08-30-17",
            "30-Aug-17",
            "30AUG2017",
            "30 August 2017",
            "Aug. 30, 2017",
            "Wednesday, 30th of August 2017",
            "2017-Aug-30",
            "2017年8月30日",
        ] {
            assert_eq!(read(text), Some((20170830.0, 0)), "{text}");
        }
        for text in [
            "2017-08-30 14:05",
            "2017-08-30T14:05:00Z",
            "8/30/17 2:05 PM",
            "2017-08-30 14:05:00.000+02:00",
        ] {
            assert_eq!(read(text), Some((20170830.0, 14 * 3600 + 5 * 60)), "{text}");
        }
    }

    #[test]
    fn less_than_a_date_is_a_time_too() {
        for (text, value) in [
            ("7", 7),
            ("-3", -3),
            ("2017", 2017),
            ("Sept", 9),
            ("T3", 3),
            ("census 12", 12),
            ("2017-08", 20170801),
            ("8/2017", 20170801),
            ("Aug-17", 20170801),
            ("Aug 1998", 19980801),
            ("17-Aug", 817),
            ("Aug 17", 817),
            ("1-Jan-98", 19980101),
        ] {
            assert_eq!(read(text), Some((f64::from(value), 0)), "{text}");
        }
    }

    #[test]
    fn what_is_no_time_is_not_guessed_at() {
        for text in [
            "spring",
            "inf",
            "2017-02-30",
            "30/8/2017",
            "8/30/217",
            "8/30/17?",
            "2017-08-30 14:75",
            "3 or 4",
            ":",
            "é:5",
            "-",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
