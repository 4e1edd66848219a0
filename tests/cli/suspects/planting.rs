//! Wrong tags, in the kinds and shapes that the owners of real tables have documented.

use proptest::prelude::RngExt;

use super::study::Study;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    OneRecord,
    /// The wrong tag is copied onto later sheets.
    Run,
    /// The wrong tag and the right one stand side by side.
    ListedTwice,
    /// An individual has another's tag throughout.
    Throughout,
    /// An individual's last record, a recapture, has a tag that nobody has.
    NoFirstCapture,
}

pub const SHAPES: [Shape; 5] =
    [Shape::OneRecord, Shape::Run, Shape::ListedTwice, Shape::Throughout, Shape::NoFirstCapture];

pub struct Planted {
    pub shape: Shape,
    pub wrong: String,
    pub right: String,
    pub rows: Vec<usize>,
}

impl Study {
    /// Plants one error of each shape that is given, each on an individual of its own.
    pub fn plant(&mut self, shapes: impl Iterator<Item = Shape>) -> Vec<Planted> {
        let mut planted: Vec<Planted> = Vec::new();
        for shape in shapes {
            let error = std::iter::repeat_with(|| self.try_one(shape)).flatten().find(|new| {
                let touched = planted.iter().flat_map(|old| [&old.wrong, &old.right]);
                touched.into_iter().all(|tag| *tag != new.wrong && *tag != new.right)
            });
            let mut error = error.unwrap();
            for row in &mut error.rows {
                if shape == Shape::ListedTwice {
                    self.rows.push(self.rows[*row].clone());
                    *row = self.rows.len() - 1;
                }
                self.rows[*row].tag.clone_from(&error.wrong);
            }
            planted.push(error);
        }
        planted
    }

    fn try_one(&mut self, shape: Shape) -> Option<Planted> {
        let any = self.random.random_range(0..self.rows.len());
        let (individual, right) = (self.rows[any].individual, self.rows[any].tag.clone());
        let own = Vec::from_iter(
            (0..self.rows.len()).filter(|&row| self.rows[row].individual == individual),
        );
        let wrong = self.misread(&right).filter(|wrong| *wrong != right)?;
        let is_in_use = self.rows.iter().any(|row| row.tag == wrong);
        let (length, fits) = match shape {
            Shape::OneRecord => (1, own.len() > 1),
            Shape::Run => (self.random.random_range(2..=3), own.len() > 3),
            Shape::ListedTwice => (self.random.random_range(1..=3), own.len() > 2),
            Shape::Throughout => (own.len(), is_in_use),
            Shape::NoFirstCapture => (1, own.len() > 1 && !is_in_use),
        };
        let last = own.len().checked_sub(length).filter(|_| fits)?;
        let first =
            if shape == Shape::NoFirstCapture { last } else { self.random.random_range(0..=last) };
        Some(Planted { shape, wrong, right, rows: own[first..first + length].to_vec() })
    }

    /// Of 102 documented wrong tags, 62 had a digit changed, 13 two swapped, 7 were turned, and 20 were other tags.
    fn misread(&mut self, tag: &str) -> Option<String> {
        let mut digits = Vec::from_iter(tag.chars());
        let at = self.random.random_range(0..digits.len());
        match self.random.random_range(0..102) {
            0..62 => digits[at] = char::from_digit(self.random.random_range(0..10), 10)?,
            62..75 => {
                let next = (at + 1).min(digits.len() - 1);
                digits.swap(at, next);
            }
            75..82 => return halfturn::Turn::default().label(tag),
            _ => return Some(self.random.random_range(101..1000).to_string()),
        }
        Some(String::from_iter(digits))
    }
}
