//! What one column holds, over all of its rows.

use hashbrown::HashMap;

use super::shape::Shape;

/// How many cells have each shape.
#[derive(Default)]
pub struct Shapes {
    pub filled: usize,
    /// Most cells are numbers, so those are spared the map.
    numbers: usize,
    others: HashMap<Shape, usize>,
}

impl Shapes {
    pub fn add(&mut self, shape: Shape) {
        self.filled += 1;
        match shape {
            Shape::NUMBER => self.numbers += 1,
            _ => *self.others.entry(shape).or_default() += 1,
        }
    }

    pub fn count(&self, shape: Shape) -> usize {
        match shape {
            Shape::NUMBER => self.numbers,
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

/// The largest whole number in a cell: 21 for `21.5`, and 988 for `437/988`.
pub fn largest_number(text: &str, shape: Shape) -> Option<u64> {
    let (mut largest, mut run) = (None, 0u64);
    for byte in text.bytes() {
        match byte {
            b'0'..=b'9' => {
                run = run.saturating_mul(10).saturating_add((byte - b'0').into());
                largest = largest.max(Some(run));
            }
            b'.' | b',' if shape == Shape::NUMBER => break,
            _ => run = 0,
        }
    }
    largest
}
