//! A number just as its cell shows it, for a caption. A workbook does not say in which country it
//! is opened, so the separators and the names of months are English.

use super::dates::{self, SECONDS_A_DAY};
use super::plain;
use super::section::{Kind, Part, Section, filled};

/// `number` is not negative.
pub fn show(section: &Section, number: f64) -> Option<String> {
    let parts = &section.parts[..];
    let number = number * 10f64.powi(section.scale);
    let split_at = |sign: Part| {
        let at = parts.iter().position(|&part| part == sign)?;
        Some((&parts[..at], &parts[at + 1..]))
    };
    Some(match section.kind {
        Kind::Date | Kind::Time => moment(parts, number)?,
        _ if section.is_general() => section.around(&general(number)),
        _ => match (split_at(Part::Exponent), split_at(Part::Slash)) {
            (Some((digits, exponent)), _) => scientific(digits, exponent, number),
            (_, Some((above, below))) => fraction(above, below, number),
            _ => rounded(parts, number, section.has_thousands),
        },
    })
}

/// With no format, a cell shows ten digits of a fraction.
pub fn general(number: f64) -> String {
    let is_short = number.fract() == 0.0 || number.abs() >= 1e9;
    plain(if is_short { number } else { format!("{number:.9e}").parse().unwrap_or(number) })
}

/// A spreadsheet rounds 0.125 up, and so too 1.005, which as a float lies just below its half.
fn nudged(number: f64) -> f64 {
    if number < 1e14 { number * (1.0 + 1e-15) } else { number }
}

fn rounded(parts: &[Part], number: f64, has_thousands: bool) -> String {
    let places = Part::decimal_places(parts);
    let digits = format!("{:.places$}", nudged(number));
    let (whole, decimals) = digits.split_once('.').unwrap_or((&digits, ""));
    filled(parts, whole, decimals.trim_end_matches('0'), has_thousands)
}

fn scientific(digits: &[Part], exponent: &[Part], number: f64) -> String {
    let places = Part::decimal_places(digits);
    let text = format!("{:.places$e}", nudged(number));
    let power: i32 = text.rsplit('e').next().and_then(|power| power.parse().ok()).unwrap_or(0);
    // With three places before the point, the powers go in threes.
    let step = (digits.iter().filter(|part| part.is_digit()).count() - places).max(1) as i32;
    let power = power - power.rem_euclid(step);
    let number = rounded(digits, number / 10f64.powi(power), false);
    let sign = if power < 0 { '-' } else { '+' };
    format!("{number}E{sign}{}", filled(exponent, &power.abs().to_string(), "", false))
}

/// `# ?/?` gives the nearest fraction with one digit below, and `# ?/8` gives eighths.
fn fraction(above: &[Part], below: &[Part], number: f64) -> String {
    let is_mixed = above.split(|part| !part.is_digit()).filter(|run| !run.is_empty()).count() > 1;
    let rest = if is_mixed { number.fract() } else { number };
    let places = below.iter().filter(|part| part.is_digit()).count().clamp(1, 4) as u32;
    let fixed = filled(below, "", "", false).trim().parse().ok().filter(|&fixed: &u32| fixed > 0);
    let miss = |parts: u32| ((rest * f64::from(parts)).round() / f64::from(parts) - rest).abs();
    let parts =
        fixed.or((1..10u32.pow(places)).min_by(|&a, &b| miss(a).total_cmp(&miss(b)))).unwrap_or(1);
    let count = (rest * f64::from(parts)).round();
    match number.trunc() {
        _ if is_mixed && (count == 0.0 || count == f64::from(parts)) => plain(number.round()),
        whole if is_mixed && whole > 0.0 => format!("{whole} {count}/{parts}"),
        _ => format!("{count}/{parts}"),
    }
}

fn moment(parts: &[Part], days: f64) -> Option<String> {
    let places = Part::decimal_places(parts).min(3);
    let ticks = (days * (SECONDS_A_DAY * 10i64.pow(places as u32)) as f64).round() as i64;
    let (seconds, ticks) = (ticks / 10i64.pow(places as u32), ticks % 10i64.pow(places as u32));
    let moment = dates::moment(seconds as f64 / SECONDS_A_DAY as f64)?;
    let runs = Vec::from_iter(parts.chunk_by(|a, b| a == b));
    let letter = |run: &&[Part]| match run[0] {
        Part::Letter(c) | Part::Elapsed(c) => Some(c.to_ascii_lowercase()),
        _ => None,
    };
    let is_twelve_hours = parts.contains(&Part::HalfOfDay);
    let mut shown = String::new();
    for (at, run) in runs.iter().enumerate() {
        // An `m` after hours or before seconds is minutes.
        let is_minutes = runs[..at].iter().rev().find_map(letter) == Some('h')
            || runs[at + 1..].iter().find_map(letter) == Some('s');
        let codes: &[&str] = match (run[0], letter(run)) {
            (Part::Elapsed(_), unit) => {
                let count = seconds
                    / if unit == Some('h') {
                        3600
                    } else if unit == Some('m') {
                        60
                    } else {
                        1
                    };
                shown += &format!("{count:0width$}", width = run.len());
                continue;
            }
            (Part::Digit, _) => {
                shown += &format!("{ticks:0places$}");
                continue;
            }
            (Part::HalfOfDay, _) => &["%p"],
            (_, Some('y')) => &["%y", "%y", "%Y"],
            (_, Some('m')) if is_minutes && run.len() < 3 => &["%-M", "%M"],
            (_, Some('m')) => &["%-m", "%m", "%b", "%B"],
            (_, Some('d')) => &["%-d", "%d", "%a", "%A"],
            (_, Some('h')) if is_twelve_hours => &["%-I", "%I"],
            (_, Some('h')) => &["%-H", "%H"],
            (_, Some('s')) => &["%-S", "%S"],
            // An era, or a weekday in the country's own words.
            (_, Some('a' | 'b' | 'e' | 'g')) => return dates::date_label(days),
            _ => {
                shown.extend(run.iter().filter_map(|part| part.as_char()));
                continue;
            }
        };
        shown += &moment.strftime(codes[run.len().min(codes.len()) - 1]).to_string();
    }
    Some(shown)
}
