//! What a text looks like, for telling labels from the other things in a table.

use hashbrown::HashSet;

/// The order of a text's runs of letters, digits and marks. Their lengths and the direction do not count, so `B-502`,
/// `AB-7` and `205-B` have one shape.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape(u64);

const DIGITS: u64 = 1;
const LETTERS: u64 = 2;
const MARKS: u64 = 3;

impl Shape {
    pub const NUMBER: Shape = Shape(DIGITS);
    pub const WORD: Shape = Shape(LETTERS);
    /// That of `A12`.
    pub const CODE: Shape = Shape(DIGITS << 2 | LETTERS);

    /// Each run of one kind takes two bits. Past 32 runs, only those at the ends count.
    pub fn of(text: &str) -> Shape {
        let (mut forward, mut backward, mut runs) = (0, 0, 0);
        for c in text.chars() {
            let kind = match c {
                _ if c.is_numeric() => DIGITS,
                _ if c.is_alphabetic() => LETTERS,
                _ => MARKS,
            };
            if forward & 3 != kind {
                forward = forward << 2 | kind;
                backward |= kind.checked_shl(2 * runs).unwrap_or(0);
                runs = 32.min(runs + 1);
            }
        }
        Shape(forward.min(backward))
    }

    /// The same for a cell beside the labels, where `21`, `21.5` and `-3` are all weights.
    pub fn of_value(text: &str) -> Shape {
        let unsigned = text.strip_prefix('-').unwrap_or(text).bytes();
        let mut marks = unsigned.filter(|byte| !byte.is_ascii_digit());
        match (marks.next(), marks.next()) {
            (None | Some(b'.' | b','), None) => Shape::NUMBER,
            _ => Shape::of(text),
        }
    }
}

/// A shape with its lengths, which tells `886` from `20`, and `A123` from `tag1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Form {
    pub shape: Shape,
    characters: u32,
    digits: u32,
}

impl Form {
    pub fn of(text: &str) -> Form {
        Form {
            shape: Shape::of(text),
            characters: text.chars().count() as u32,
            digits: text.chars().filter(|c| c.is_numeric()).count() as u32,
        }
    }

    pub fn all_of<'a>(texts: impl Iterator<Item = &'a str>) -> HashSet<Form> {
        let mut forms = HashSet::new();
        texts.for_each(|text| _ = forms.insert(Form::of(text)));
        forms
    }
}
