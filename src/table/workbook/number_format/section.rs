//! One section of a number format: what stands between its semicolons.

use std::cmp::Ordering;

use crate::table::workbook::label;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Digits,
    /// A percentage, a fraction or a power of ten, which shows other digits than the number's.
    Scaled,
    Date,
    Time,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Literal(char),
    /// `0`: a digit, or a zero where the number has none.
    Digit,
    /// `#` or `?`: a digit if the number has one.
    OptionalDigit,
    Point,
    General,
    /// `@`.
    Text,
}

/// As in `[<=100]`.
struct Condition {
    admitted: Vec<Ordering>,
    bound: f64,
}

#[derive(Default)]
pub struct Section {
    pub kind: Kind,
    condition: Option<Condition>,
    parts: Vec<Part>,
}

pub fn parse(mut code: &str) -> Vec<Section> {
    let mut sections = Vec::new();
    while !code.is_empty() && sections.len() < 4 {
        sections.push(Section::take_from(&mut code));
    }
    sections
}

/// Takes from `code` all up to `end`, and that too.
fn take_until<'a>(code: &mut &'a str, end: char) -> &'a str {
    let (taken, rest) = code.split_once(end).unwrap_or((code, ""));
    *code = rest;
    taken
}

fn take_char(code: &mut &str) -> Option<char> {
    let first = code.chars().next()?;
    *code = &code[first.len_utf8()..];
    Some(first)
}

impl Part {
    fn is_digit(self) -> bool {
        matches!(self, Part::Digit | Part::OptionalDigit)
    }
}

impl Condition {
    fn parse(text: &str) -> Option<Condition> {
        let bound = text.trim_start_matches(['<', '=', '>']);
        let signs = text[..text.len() - bound.len()].chars();
        let admitted = Vec::from_iter(signs.map(|sign| sign.cmp(&'=')));
        let bound = bound.trim().parse().ok()?;
        (!admitted.is_empty()).then_some(Condition { admitted, bound })
    }
}

impl Section {
    fn take_from(code: &mut &str) -> Section {
        let mut section = Section::default();
        let mut date_letters = String::new();
        while let Some(c) = take_char(code).filter(|&c| c != ';') {
            let follows_digit = section.parts.iter().any(|part| part.is_digit());
            let parts = &mut section.parts;
            match c {
                '"' => parts.extend(take_until(code, '"').chars().map(Part::Literal)),
                '\\' => parts.extend(take_char(code).map(Part::Literal)),
                // A space as wide as the next character, or that character as a filling.
                '_' => parts.extend(take_char(code).map(|_| Part::Literal(' '))),
                '*' => drop(take_char(code)),
                // A condition, the hours that have passed, a colour, a currency or a language.
                '[' => {
                    let inner = take_until(code, ']');
                    section.condition = section.condition.or(Condition::parse(inner));
                    if !inner.is_empty() && inner.chars().all(|c| "hmsHMS".contains(c)) {
                        date_letters.push('h');
                    }
                }
                '0' => parts.push(Part::Digit),
                '#' | '?' => parts.push(Part::OptionalDigit),
                '.' if !parts.contains(&Part::Point) => parts.push(Part::Point),
                '@' if parts.contains(&Part::Text) => {}
                '@' => parts.push(Part::Text),
                ',' if follows_digit => {}
                '%' => section.kind = Kind::Scaled,
                '/' if follows_digit => section.kind = Kind::Scaled,
                'E' | 'e' if follows_digit && code.starts_with(['+', '-']) => {
                    section.kind = Kind::Scaled;
                }
                'G' | 'g' if code.get(..6).is_some_and(|s| s.eq_ignore_ascii_case("eneral")) => {
                    *code = &code[6..];
                    parts.push(Part::General);
                }
                _ => {
                    date_letters
                        .extend(Some(c.to_ascii_lowercase()).filter(|&c| "ymdhs".contains(c)));
                    parts.push(Part::Literal(c));
                }
            }
        }
        // Beside digits, as in `H000`, a letter can only be meant as itself.
        let is_value = |&part: &Part| part.is_digit() || matches!(part, Part::General | Part::Text);
        if !date_letters.is_empty() && !section.before_point().iter().any(is_value) {
            let is_time = date_letters.contains(['h', 's']) && !date_letters.contains(['y', 'd']);
            section.kind = if is_time { Kind::Time } else { Kind::Date };
        }
        section
    }

    fn before_point(&self) -> &[Part] {
        self.parts.split(|&part| part == Part::Point).next().unwrap_or_default()
    }

    pub fn has_condition(&self) -> bool {
        self.condition.is_some()
    }

    pub fn admits(&self, number: f64) -> bool {
        let holds = |it: &Condition| it.admitted.contains(&number.total_cmp(&it.bound));
        self.condition.as_ref().is_none_or(holds)
    }

    pub fn is_for_text(&self) -> bool {
        self.parts.contains(&Part::Text)
    }

    pub fn adds_to_text(&self) -> bool {
        self.is_for_text()
            && self.parts.iter().any(|part| !matches!(part, Part::Text | Part::Literal(' ')))
    }

    pub fn show_text(&self, text: &str) -> String {
        let mut shown = String::new();
        for part in &self.parts {
            match part {
                Part::Literal(c) => shown.push(*c),
                Part::Digit => shown.push('0'),
                Part::OptionalDigit => {}
                Part::Point => shown.push('.'),
                Part::General | Part::Text => shown.push_str(text),
            }
        }
        shown
    }

    /// The number as it is shown, but with no thousands separators, and cut where it would be rounded.
    pub fn show_number(&self, number: f64) -> String {
        let plain = label::plain(number);
        if self.parts.contains(&Part::General) || self.is_for_text() {
            return self.show_text(&plain);
        }
        let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
        let mut whole = whole.trim_start_matches('0');
        let mut decimals = decimals.chars();
        let (before_point, from_point) = self.parts.split_at(self.before_point().len());
        let mut places = before_point.iter().filter(|part| part.is_digit()).count();
        let mut shown = String::new();
        for &part in before_point {
            if let Part::Literal(c) = part {
                shown.push(c);
                continue;
            }
            // The first place takes all the digits for which the others have no room.
            places -= 1;
            let (digits, rest) = whole.split_at(whole.len().saturating_sub(places));
            shown.push_str(if digits.is_empty() && part == Part::Digit { "0" } else { digits });
            whole = rest;
        }
        for part in from_point {
            match part {
                Part::Literal(c) => shown.push(*c),
                Part::Point => shown.extend([whole, "."]),
                Part::Digit => shown.push(decimals.next().unwrap_or('0')),
                _ => shown.extend(decimals.next()),
            }
        }
        shown
    }
}
