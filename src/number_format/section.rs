//! One section of a number format: what stands between its semicolons.

use std::cmp::Ordering;

use super::{CURRENCIES, plain};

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
pub enum Part {
    Literal(char),
    /// A letter with no quotes, which in a date stands for a part of it.
    Letter(char),
    /// A currency's sign or name in brackets.
    Currency(char),
    /// `[h]`: all the hours, minutes or seconds that have passed.
    Elapsed(char),
    /// `AM/PM`.
    HalfOfDay,
    Exponent,
    Slash,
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
    pub parts: Vec<Part>,
    pub has_thousands: bool,
    /// The power of ten by which the number is multiplied: 2 for percent.
    pub scale: i32,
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

/// Takes `word`, in any letter case, from the start of `code`.
fn take_word(code: &mut &str, word: &str) -> bool {
    let is_there = code.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    *code = &code[if is_there { word.len() } else { 0 }..];
    is_there
}

impl Part {
    pub fn is_digit(self) -> bool {
        matches!(self, Part::Digit | Part::OptionalDigit)
    }

    pub fn as_char(self) -> Option<char> {
        match self {
            Part::Literal(c) | Part::Letter(c) | Part::Currency(c) => Some(c),
            Part::Digit => Some('0'),
            Part::Point => Some('.'),
            _ => None,
        }
    }

    pub fn decimal_places(parts: &[Part]) -> usize {
        parts[before_point(parts).len()..].iter().filter(|part| part.is_digit()).count()
    }
}

fn before_point(parts: &[Part]) -> &[Part] {
    parts.split(|&part| part == Part::Point).next().unwrap_or_default()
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
                        parts.extend(inner.chars().map(Part::Elapsed));
                    }
                    let currency = inner.strip_prefix('$').and_then(|rest| rest.split('-').next());
                    parts.extend(currency.unwrap_or_default().chars().map(Part::Currency));
                }
                '0' => parts.push(Part::Digit),
                '#' | '?' => parts.push(Part::OptionalDigit),
                '.' if !parts.contains(&Part::Point) => parts.push(Part::Point),
                '@' if parts.contains(&Part::Text) => {}
                '@' => parts.push(Part::Text),
                ',' if follows_digit && code.starts_with(['0', '#', '?']) => {
                    section.has_thousands = true
                }
                ',' if follows_digit => section.scale -= 3,
                '%' => {
                    (section.kind, section.scale) = (Kind::Scaled, section.scale + 2);
                    parts.push(Part::Literal(c));
                }
                '/' if follows_digit
                    && code
                        .trim_start()
                        .starts_with(|c: char| c.is_ascii_digit() || "#?".contains(c)) =>
                {
                    section.kind = Kind::Scaled;
                    parts.push(Part::Slash);
                }
                'E' | 'e' if follows_digit && (take_word(code, "+") || take_word(code, "-")) => {
                    section.kind = Kind::Scaled;
                    parts.push(Part::Exponent);
                }
                'G' | 'g' if take_word(code, "eneral") => parts.push(Part::General),
                'A' | 'a' if take_word(code, "m/pm") || take_word(code, "/p") => {
                    parts.push(Part::HalfOfDay)
                }
                _ => {
                    date_letters
                        .extend(Some(c.to_ascii_lowercase()).filter(|&c| "ymdhsa".contains(c)));
                    parts.push(if c.is_ascii_alphabetic() {
                        Part::Letter(c)
                    } else {
                        Part::Literal(c)
                    });
                }
            }
        }
        // Beside digits, as in `H000`, a letter can only be meant as itself.
        let is_value = |&part: &Part| part.is_digit() || matches!(part, Part::General | Part::Text);
        if !date_letters.is_empty() && !before_point(&section.parts).iter().any(is_value) {
            let is_time = date_letters.contains(['h', 's']) && !date_letters.contains(['y', 'd']);
            section.kind = if is_time { Kind::Time } else { Kind::Date };
        }
        section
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

    /// Whether it leaves a number's digits as they are.
    pub fn is_general(&self) -> bool {
        self.parts.contains(&Part::General) || self.is_for_text()
    }

    /// A text, or a number's digits, with what the section puts around it.
    pub fn around(&self, text: &str) -> String {
        let part = |part: &Part| match part {
            Part::General | Part::Text => text.to_owned(),
            _ => String::from_iter(part.as_char()),
        };
        self.parts.iter().map(part).collect()
    }

    /// `None` if the section would round the number, or shows no digit.
    pub fn label(&self, number: f64) -> Option<String> {
        let plain = plain(number);
        let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
        let mut parts = Vec::from_iter(
            self.parts.iter().copied().filter(|part| !matches!(part, Part::Currency(_))),
        );
        let is_spare = |c: char| c.is_whitespace() || CURRENCIES.contains(&c);
        let is_added =
            |part: &Part| matches!(part, Part::Literal(c) | Part::Letter(c) if !is_spare(*c));
        // `0086.0` is the label `0086`, but `N86.0` stays.
        if decimals.is_empty() && !parts.iter().any(is_added) {
            parts.truncate(before_point(&parts).len());
        }
        let label = match self.is_general() {
            true => self.around(&plain),
            false => filled(&parts, whole, decimals, false),
        };
        let is_whole = self.is_general() || decimals.len() <= Part::decimal_places(&parts);
        let has_place = self.is_general() || parts.iter().any(|part| part.is_digit());
        let label = label.trim_matches(is_spare);
        (is_whole && has_place && !label.is_empty()).then(|| label.to_owned())
    }
}

/// The parts, with these digits in their places.
pub fn filled(parts: &[Part], whole: &str, decimals: &str, has_thousands: bool) -> String {
    let mut whole = whole.trim_start_matches('0');
    let mut decimals = decimals.chars();
    let (before_point, from_point) = parts.split_at(before_point(parts).len());
    let mut places = before_point.iter().filter(|part| part.is_digit()).count();
    let mut shown = String::new();
    for &part in before_point {
        if !part.is_digit() {
            shown.extend(part.as_char());
            continue;
        }
        // The first place takes all the digits for which the others have no room.
        places -= 1;
        let (digits, rest) = whole.split_at(whole.len().saturating_sub(places));
        let digits = if digits.is_empty() && part == Part::Digit { "0" } else { digits };
        for (digit, place) in digits.chars().zip((places..places + digits.len()).rev()) {
            shown.push(digit);
            shown.extend((has_thousands && place > 0 && place % 3 == 0).then_some(','));
        }
        whole = rest;
    }
    for part in from_point {
        match part {
            Part::Point => shown.extend([whole, "."]),
            Part::Digit => shown.push(decimals.next().unwrap_or('0')),
            Part::OptionalDigit => shown.extend(decimals.next()),
            _ => shown.extend(part.as_char()),
        }
    }
    shown
}
