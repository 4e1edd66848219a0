//! What one column holds, over all of its rows.

use hashbrown::HashMap;

use super::cell::{folded, has_digit, is_missing, unwrapped};
use super::shape::Shape;

/// How many cells have each shape.
#[derive(Default)]
pub struct Shapes {
    pub filled: usize,
    /// The first shape that was seen, with its count. Most cells have it too, so they need no look-up in the map.
    first: Option<(Shape, usize)>,
    others: HashMap<Shape, usize>,
}

impl Shapes {
    /// Returns how many cells have the shape now.
    #[inline]
    pub fn add(&mut self, shape: Shape) -> usize {
        self.filled += 1;
        let count = match self.first.get_or_insert((shape, 0)) {
            (first, count) if *first == shape => count,
            _ => self.others.entry(shape).or_default(),
        };
        *count += 1;
        *count
    }

    pub fn count(&self, shape: Shape) -> usize {
        match self.first {
            Some((first, count)) if first == shape => count,
            _ => self.others.get(&shape).copied().unwrap_or(0),
        }
    }
}

/// The whole numbers of a column.
#[derive(Default)]
pub struct Numbers {
    count: usize,
    first: u64,
    last: u64,
    /// How many are one more than the number before them.
    steps: usize,
    /// The two largest, and the two smallest, with the extreme one first.
    largest: [u64; 2],
    smallest: [u64; 2],
}

impl Numbers {
    #[inline]
    pub fn add(&mut self, number: u64) {
        if self.count == 0 {
            (self.first, self.last, self.smallest) = (number, number, [u64::MAX; 2]);
        }
        self.count += 1;
        self.steps += usize::from(number.checked_sub(1) == Some(self.last));
        self.last = number;
        let ([largest, second], [smallest, next]) = (self.largest, self.smallest);
        self.largest = [largest.max(number), second.max(largest.min(number))];
        self.smallest = [smallest.min(number), next.min(smallest.max(number))];
    }

    /// The number that would go on counting.
    pub fn next(&self) -> u64 {
        self.last.saturating_add(1)
    }

    /// Whether most of them count up by one.
    pub fn count_up(&self) -> bool {
        2 * self.steps > self.count
    }

    /// Tags may count up too, but row numbers start at 0 or 1.
    pub fn are_row_numbers(&self) -> bool {
        self.count_up() && self.first <= 1
    }

    /// Whether one of them is over twice the next largest.
    pub fn is_far_above(&self, number: u64) -> bool {
        number > self.largest[1].max(1).saturating_mul(2)
    }

    pub fn is_far_below(&self, number: u64) -> bool {
        number.max(1) < self.smallest[1] / 2
    }
}

/// A cell's shape, and the largest whole number in it: 21 for `21.5`, and 988 for `437/988`.
/// A cell that is missing, or only a mark such as `-`, has neither.
#[inline]
pub fn describe(cell: &str) -> Option<(Shape, Option<u64>)> {
    // This runs for every cell of a table, and most are like `wood`, `A12` or `21.5`.
    let letters = cell.bytes().take_while(u8::is_ascii_alphabetic).count();
    match (letters, leading_number(&cell.as_bytes()[letters..])) {
        (0, (number @ Some(_), [] | [b'.', b'0'..=b'9'] | [b'.', b'0'..=b'9', b'0'..=b'9'])) => {
            Some((Shape::NUMBER, number))
        }
        (_, (number @ Some(_), [])) => Some((Shape::CODE, number)),
        (_, (None, [])) => (!is_missing(cell)).then_some((Shape::WORD, None)),
        _ => describe_any(unwrapped(cell)),
    }
}

fn describe_any(text: &str) -> Option<(Shape, Option<u64>)> {
    if is_missing(text) || !text.contains(char::is_alphanumeric) {
        return None;
    }
    let narrow = (!text.is_ascii() && has_digit(text)).then(|| folded(text));
    let text = narrow.as_deref().unwrap_or(text);
    let shape = Shape::of_value(text);
    let runs = text.as_bytes().split(|byte| !byte.is_ascii_digit());
    let mut numbers = runs.filter_map(|run| leading_number(run).0);
    Some((shape, if shape == Shape::NUMBER { numbers.next() } else { numbers.max() }))
}

/// The number with which `bytes` start, and the rest of them.
#[inline]
fn leading_number(mut bytes: &[u8]) -> (Option<u64>, &[u8]) {
    let mut number = None::<u64>;
    while let [digit @ b'0'..=b'9', rest @ ..] = bytes {
        number = Some(number.unwrap_or(0).saturating_mul(10).saturating_add((digit - b'0').into()));
        bytes = rest;
    }
    (number, bytes)
}
