//! How people write a range, and what to say when it can't be read.

use super::range::Range;
use crate::{Error, MAX_LABEL_LEN, label_order, msg};

/// What parts the ends of a range, and nothing else. Some come from a Chinese keyboard.
pub const DOTS: [&str; 6] = ["..=", "..", "……", "…", "。。", "．．"];

/// What parts the ends of a range, but may also stand in a label: the hyphen, what word
/// processors put in its place, tildes, and the Chinese for "to".
pub const DASHES: [char; 12] = ['-', '‐', '–', '—', '−', '‑', '－', '~', '～', '〜', '到', '至'];

/// What people put between several labels.
const COMMAS: [char; 5] = [',', '，', '、', ';', '；'];

pub fn parse(text: &str) -> Result<Range, Error> {
    let text = text.trim_start_matches(' ').trim_end();
    if text.is_empty() {
        return Err(Error::new(msg!("range-empty")));
    }
    if let Some((first, _)) = text.split_once('\n') {
        return Err(Error::new(msg!("range-lines", text, first)));
    }
    if text.contains(COMMAS) {
        return Err(commas(text));
    }
    let range = match DOTS.iter().find_map(|dots| text.split_once(dots)) {
        // A label stays as it was typed, in any width.
        Some((first, last)) if first.trim_end() == last.trim_start() && !first.is_empty() => {
            label(first.trim_end())
        }
        Some((first, last)) => dotted(text, narrow(first).trim_end(), narrow(last).trim_start())?,
        None => dashed(text)?,
    };
    let around = range.prefix.chars().chain(range.suffix.chars());
    if around.count() + range.high.len() > MAX_LABEL_LEN {
        return Err(Error::too_long(text));
    }
    Ok(range)
}

/// `spelling` if it would be accepted, or else `example`.
fn working(spelling: String, example: &str) -> String {
    if parse(&spelling).is_ok() { spelling } else { example.to_owned() }
}

fn label(prefix: &str) -> Range {
    Range { prefix: prefix.to_owned(), ..Range::default() }
}

/// Text that was typed in full width, as its digits show, in the usual width.
fn narrow(text: &str) -> String {
    if !text.contains(|c| ('０'..='９').contains(&c)) {
        return text.to_owned();
    }
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    };
    text.chars().map(narrow).collect()
}

fn dotted(text: &str, first: &str, last: &str) -> Result<Range, Error> {
    if first.is_empty() || last.is_empty() {
        return Err(Error::new(msg!("range-open", text)));
    }
    if first == last {
        return Ok(label(first));
    }
    if last.starts_with('.') && !first.starts_with('.') || last.contains("..") {
        let last = last.trim_start_matches('.').split("..").next().unwrap_or(last);
        let example = working(format!("{first}..{last}"), "1..500");
        return Err(Error::new(msg!("range-dots", text, example)));
    }
    // `A001..999`: the second end leaves out what the first has before its number.
    let whole = format!("{}{last}", first.trim_end_matches(|c: char| c.is_ascii_digit()));
    if last.bytes().all(|byte| byte.is_ascii_digit())
        && whole != last
        && dotted(text, first, &whole).is_ok()
    {
        return Err(Error::new(msg!("range-abridged", text, range = format!("{first}..{whole}"))));
    }
    let Some(ends) = Ends::of(first, last) else {
        return Err(Error::new(msg!("no-range", text)).suggest_pattern(pattern_for(first, last)));
    };
    if ends.order().is_gt() {
        let turned = Ends { low: ends.high, high: ends.low, ..ends };
        let spelling = match turned.width() {
            Some(_) => format!("{last}..{first}"),
            None => turned.padded(turned.longest()),
        };
        return Err(Error::new(msg!("range-backwards", text, spelling)));
    }
    ends.range().ok_or_else(|| ends.two_ways(text))
}

/// A dash between ascending ends makes a range. Any other is part of a label.
fn dashed(text: &str) -> Result<Range, Error> {
    let Some([first, last]) = halves(text) else { return Ok(label(text)) };
    match Ends::of(&first, &last).filter(|ends| ends.order().is_lt()) {
        None => Ok(label(text)),
        Some(ends) => {
            ends.range().ok_or_else(|| ends.two_ways(text).and(msg!("range-one-label", text)))
        }
    }
}

/// What stands before and after the dash that may part the ends of a range.
pub fn halves(text: &str) -> Option<[String; 2]> {
    // Both ends hold the same dashes, so only the middle one can part them. Chinese doubles it.
    let text = narrow(text).replace(" to ", "-").replace("——", "-");
    let dashes = Vec::from_iter(text.match_indices(DASHES));
    let &(at, dash) = dashes.get(dashes.len() / 2)?;
    Some([text[..at].trim_end(), text[at + dash.len()..].trim_start()].map(str::to_owned))
}

/// Two labels that differ in one run of digits.
#[derive(Clone, Copy)]
struct Ends<'a> {
    prefix: &'a str,
    low: &'a str,
    high: &'a str,
    suffix: &'a str,
}

impl<'a> Ends<'a> {
    fn of(first: &'a str, last: &'a str) -> Option<Ends<'a>> {
        let is_digit = |c: char| c.is_ascii_digit();
        let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
        let prefix = first[..shared.map(|(c, _)| c.len_utf8()).sum()].trim_end_matches(is_digit);
        let [(low, suffix), (high, other)] = [first, last].map(|end| {
            let rest = &end[prefix.len()..];
            rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()))
        });
        let ends = Ends { prefix, low, high, suffix };
        (suffix == other && !low.is_empty() && !high.is_empty()).then_some(ends)
    }

    fn order(&self) -> std::cmp::Ordering {
        label_order(unpadded(self.low), unpadded(self.high))
    }

    fn longest(&self) -> usize {
        self.low.len().max(self.high.len())
    }

    /// The width that leading zeros set: 0 if there are none, and `None` if
    /// the other end does not keep to it.
    fn width(&self) -> Option<usize> {
        let padded = [self.low, self.high].into_iter().filter(|&end| unpadded(end) != end);
        match padded.map(str::len).min() {
            None => Some(0),
            Some(width) => (width == self.longest()).then_some(width),
        }
    }

    fn range(&self) -> Option<Range> {
        let width = self.width()?;
        Some(Range {
            prefix: self.prefix.to_owned(),
            low: pad(self.low, width),
            high: pad(self.high, width),
            suffix: self.suffix.to_owned(),
        })
    }

    fn spell(&self, low: &str, high: &str) -> String {
        let Ends { prefix, suffix, .. } = self;
        match low == high {
            true => format!("{prefix}{low}{suffix}"),
            false => format!("{prefix}{low}{suffix}..{prefix}{high}{suffix}"),
        }
    }

    fn padded(&self, width: usize) -> String {
        self.spell(&pad(self.low, width), &pad(self.high, width))
    }

    fn two_ways(&self, text: &str) -> Error {
        let (short, long) = (self.low.len().min(self.high.len()), self.longest());
        let throughout =
            |digits: usize| msg!("range-throughout", digits, range = self.padded(digits));
        let error = Error::new(msg!("range-two-ways", text)).and(throughout(long));
        let high = unpadded(self.high);
        if high.len() <= short {
            return error.and(throughout(short));
        }
        let narrow = self.spell(self.low, &"9".repeat(short));
        let wide = self.spell(&format!("1{}", "0".repeat(short)), high);
        error.and(msg!("range-widening", digits = short, narrow, wide))
    }
}

pub fn unpadded(digits: &str) -> &str {
    &digits[digits.find(|c| c != '0').unwrap_or(digits.len() - 1)..]
}

pub fn pad(digits: &str, width: usize) -> String {
    let digits = unpadded(digits);
    "0".repeat(width.saturating_sub(digits.len())) + digits
}

fn commas(text: &str) -> Error {
    let parts = Vec::from_iter(text.split(COMMAS).map(str::trim).filter(|part| !part.is_empty()));
    let has_comma = !text.contains([';', '；']);
    let mut error = Error::new(if has_comma {
        msg!("range-comma", text)
    } else {
        msg!("range-semicolon", text)
    });
    let digits = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count();
    let thousands =
        has_comma && parts.len() > 1 && parts[1..].iter().all(|part| matches!(digits(part), 2 | 3));
    let grouped = thousands
        && parts.last().is_some_and(|part| digits(part) == 3)
        && parse(&parts.concat()).is_ok();
    if grouped {
        error = error.and(msg!("range-thousands", range = parts.concat()));
    }
    // `10,000` is hardly the labels 10 and 000.
    if !(grouped && parts[1].starts_with("00") && !parts[0].starts_with('0')) {
        let each_works = !parts.is_empty() && parts.iter().all(|part| parse(part).is_ok());
        let items = if each_works { parts.join(" ") } else { "1 2 5..9".to_owned() };
        error = error.and(msg!("range-spaces", items));
    }
    match text.contains("..") || text.starts_with(|c: char| c.is_ascii_digit()) {
        true => error,
        false => error.suggest_pattern(regex_syntax::escape(text)),
    }
}

/// A pattern in the spirit of `first..last`: `[A-B]\d` for `A1..B9`.
fn pattern_for(first: &str, last: &str) -> String {
    let position = |(a, b): (char, char)| match (a, b) {
        ('0'..='9', '0'..='9') => Some(r"\d".to_owned()),
        _ if a == b => Some(regex_syntax::escape(&a.to_string())),
        _ if a.is_alphabetic() && b.is_alphabetic() && a.is_uppercase() == b.is_uppercase() => {
            Some(format!("[{}-{}]", a.min(b), a.max(b)))
        }
        _ => None,
    };
    let pattern: Option<String> = first.chars().zip(last.chars()).map(position).collect();
    let pattern = pattern.filter(|_| first.chars().count() == last.chars().count());
    pattern.unwrap_or_else(|| r"[A-Z]\d{1,3}".to_owned())
}
