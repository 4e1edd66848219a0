//! Where a label stands in its series, so that `A-99` is beside `A-100` and far from `B-99`.

use hashbrown::HashMap;

/// The most digits in base 36 that always fit in a `u64`.
const LONGEST_CODE: usize = 12;
const LONGEST_NUMBER: usize = 17;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// Whether letters serve as digits, as in the `3F9A01` of a transponder.
    pub is_code: bool,
    /// A hash of all that is not the number.
    series: u32,
    number: u64,
}

impl Position {
    /// How many numbers apart two labels are, if they are of one series.
    pub fn distance(self, other: Position) -> Option<u64> {
        let is_one_series = (self.is_code, self.series) == (other.is_code, other.series);
        is_one_series.then(|| self.number.abs_diff(other.number))
    }

    /// A key that two wrong labels share if they have the same slip, as `92237` for `2237` and `92238` for `2238`.
    pub fn shift_from(self, right: Position) -> (u32, u32, u64) {
        (self.series, right.series, self.number.wrapping_sub(right.number))
    }
}

/// The lengths at which a table's labels are codes, each with its base.
pub struct CodeBases(HashMap<usize, u32>);

impl CodeBases {
    /// Labels of one length are codes if a tenth of them have a letter between two digits.
    pub fn of<'a>(labels: impl Iterator<Item = &'a str>) -> CodeBases {
        #[derive(Default)]
        struct Tally {
            labels: usize,
            mixed: usize,
            hexadecimal: usize,
        }
        let mut by_length: HashMap<usize, Tally> = HashMap::new();
        for label in labels.filter(|label| is_alphanumeric(label)) {
            let inner = label.trim_matches(|glyph: char| glyph.is_ascii_alphabetic());
            let is_mixed = inner.bytes().any(|byte| byte.is_ascii_alphabetic());
            let tally = by_length.entry(label.len()).or_default();
            tally.labels += 1;
            tally.mixed += usize::from(is_mixed);
            tally.hexadecimal += usize::from(is_mixed && is_in_base(label, 16));
        }
        let codes = by_length.into_iter().filter(|(_, tally)| 10 * tally.mixed > tally.labels);
        let base = |tally: Tally| if 2 * tally.hexadecimal > tally.mixed { 16 } else { 36 };
        CodeBases(codes.map(|(length, tally)| (length, base(tally))).collect())
    }

    /// A code is a number as a whole. In any other label, the last run of digits is.
    pub fn position(&self, label: &str) -> Position {
        let code = self.0.get(&label.len()).filter(|&&base| is_in_base(label, base));
        let (start, end) = match code {
            Some(_) => (label.len().saturating_sub(LONGEST_CODE), label.len()),
            None => {
                let end = label.trim_end_matches(|glyph: char| !glyph.is_ascii_digit()).len();
                let start = label[..end].trim_end_matches(|glyph: char| glyph.is_ascii_digit());
                (start.len().max(end.saturating_sub(LONGEST_NUMBER)), end)
            }
        };
        let number = u64::from_str_radix(&label[start..end], *code.unwrap_or(&10)).unwrap_or(0);
        // A single last letter continues the count, so that the stems `12a` and `12b` are neighbours.
        let letter = u64::from_str_radix(&label[end..], 36).ok().filter(|_| end + 1 == label.len());
        let after = if letter.is_some() { "a" } else { &label[end..] };
        let rest = label[..start].bytes().chain([0]).chain(after.bytes());
        Position {
            is_code: code.is_some() || letter.is_some(),
            series: (hash(rest.map(u64::from)) >> 32) as u32,
            number: letter.map_or(number, |letter| 26 * number + letter),
        }
    }
}

fn is_alphanumeric(label: &str) -> bool {
    is_in_base(label, 36)
}

fn is_in_base(label: &str, base: u32) -> bool {
    label.chars().all(|glyph| glyph.is_digit(base))
}

/// A hash that is the same in every run, so that no finding depends on the run.
pub fn hash(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(0, |hash: u64, part| {
        let mixed = (hash ^ part).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^ mixed >> 29
    })
}
