//! The records of some labels. A spreadsheet saves `0086` as `86`, so a label is found by the number that it becomes.

use std::cell::RefCell;
use std::mem::{Discriminant, discriminant};

use hashbrown::HashMap;

use super::Typed;
use super::conditions::{Bucket, Condition, Conditions};
use super::retyping::{may_be_retyped, number_of, protected};
use crate::MAX_LABEL_LEN;
use crate::table::{Cells, is_decimal, is_digits};

/// A table's habit is to pad its numbers, or not to, if that is this many times as common as the opposite.
const USUAL: usize = 9;
/// Up to this many records, testing each is faster than building an index.
const FEW: usize = 32;

/// A cell, and how it spells its label.
pub type Spelled<'a> = (usize, &'a str);

/// The records of one label, with any zeros.
#[derive(Default)]
struct Labelled<'a> {
    records: Vec<Spelled<'a>>,
    spellings: Vec<&'a str>,
    /// By column and bucket. A column is entered when a condition first asks for it.
    buckets: RefCell<HashMap<(usize, Discriminant<Bucket>), Buckets<'a>>>,
}

type Buckets<'a> = HashMap<Bucket, Vec<Spelled<'a>>>;

pub struct Spellings<'a> {
    labels: HashMap<String, Labelled<'a>>,
    /// By length, how many numbers have a leading zero, and how many have none.
    padded: Vec<usize>,
    plain: Vec<usize>,
}

impl<'a> Spellings<'a> {
    /// Finds the `wanted` labels among `cells`. `marked` are cells such as `#86`, which were read as 86.
    pub fn new<'w>(
        cells: &'a Cells,
        marked: &'a [(usize, String)],
        wanted: impl Iterator<Item = &'w str>,
    ) -> Spellings<'a> {
        let empty = |label| (number_of(label).into_owned(), Labelled::default());
        let mut labels = HashMap::<_, _>::from_iter(wanted.map(empty));
        let [mut padded, mut plain] = [0, 1].map(|_| vec![0; MAX_LABEL_LEN + 1]);
        let marked = marked.iter().map(|(cell, text)| (*cell, &**text));
        cells.labels().enumerate().chain(marked).for_each(|(cell, label)| {
            let number = number_of(label);
            if is_digits(label) {
                let counts = if number.len() < label.len() { &mut padded } else { &mut plain };
                counts[label.len()] += 1;
            }
            if let Some(labelled) = labels.get_mut(&*number) {
                labelled.records.push((cell, label));
                if !labelled.spellings.contains(&label) {
                    labelled.spellings.push(label);
                }
            }
        });
        Spellings { labels, padded, plain }
    }

    /// How the table spells a wanted label.
    pub fn of(&self, label: &str) -> &[&'a str] {
        self.labels.get(&*number_of(label)).map_or(&[], |labelled| &labelled.spellings)
    }

    /// If `typed` is no label of the table, but the part that `extract` takes from it is, uses that part.
    pub fn settle(&self, typed: &mut Typed) {
        let is_label = |text: &str| !self.of(text).is_empty();
        let part = typed.part.take().filter(|part| is_label(part) && !is_label(&typed.text));
        part.into_iter().for_each(|part| typed.text = part);
    }

    /// The records of a wanted label, in one of the labels' columns, that meet all the conditions.
    pub fn meeting(
        &self,
        table: &Conditions,
        (column, label): (usize, &str),
        conditions: &[Condition],
    ) -> Vec<Spelled<'a>> {
        let Some(labelled) = self.labels.get(&*number_of(label)) else { return Vec::new() };
        let mut buckets = labelled.buckets.borrow_mut();
        let indexed = conditions.iter().filter(|_| labelled.records.len() > FEW);
        let indexed = Vec::from_iter(indexed.filter_map(|condition| {
            let bucket = condition.bucket()?;
            let key = (condition.column, discriminant(&bucket));
            buckets.entry(key).or_insert_with(|| {
                let mut all = Buckets::new();
                for &record in &labelled.records {
                    all.entry(table.bucket(record.0, key.0, bucket)).or_default().push(record);
                }
                all
            });
            Some((key, bucket))
        }));
        let found = indexed.iter().map(|(key, it)| buckets[key].get(it).map_or(&[][..], |it| it));
        let fewest = found.min_by_key(|records| records.len()).unwrap_or(&labelled.records);
        let meets = |&(cell, _): &Spelled| {
            table.cells.column(cell) == column && conditions.iter().all(|it| table.meets(cell, it))
        };
        fewest.iter().copied().filter(meets).collect()
    }

    /// The label that `correct` means in place of `was`, or else the spellings that it may mean.
    pub fn restored(&self, correct: &Typed, was: &str) -> Result<String, Vec<String>> {
        let text = &*correct.text;
        if correct.is_marked || !may_be_retyped(text) {
            return Ok(text.to_owned());
        }
        let is_slip_of_digits = text.len() == was.len() && text != was;
        match self.of(text) {
            [] if is_decimal(text) && is_decimal(was) && text.len() < was.len() => {
                Err(vec![text.to_owned(), format!("{text}0")])
            }
            [] => self.as_usual(text, is_slip_of_digits),
            // If the other labels are padded, a single `103` may be the very error that is being corrected.
            [only] if *only == text => match self.as_usual(text, true) {
                Ok(usual) if usual != text => Err(vec![text.to_owned(), usual]),
                _ => Ok(text.to_owned()),
            },
            [only] => Ok((*only).to_owned()),
            several if is_slip_of_digits && several.contains(&text) => Ok(text.to_owned()),
            several => Err(several.iter().map(|&it| it.to_owned()).collect()),
        }
    }

    /// A number, padded as the table's others are.
    fn as_usual(&self, text: &str, keeps_length: bool) -> Result<String, Vec<String>> {
        let widths = self.padded.iter().copied().enumerate();
        let (width, padded) = widths.max_by_key(|&(_, count)| count).unwrap_or_default();
        let shorter: usize = self.plain[..width].iter().sum();
        let with_zeros = format!("{text:0>width$}");
        if !is_digits(text) || text.len() >= width || shorter >= USUAL * padded {
            Ok(text.to_owned())
        } else if padded > USUAL * shorter {
            Ok(with_zeros)
        } else if keeps_length {
            Ok(text.to_owned())
        } else {
            Err(vec![text.to_owned(), with_zeros])
        }
    }

    /// A wanted label as a file must spell it to mean no other: `'86`, where the table has `086` too.
    pub fn unmistakable(&self, label: &str) -> String {
        let saved = Typed { text: number_of(label).into_owned(), part: None, is_marked: false };
        match protected(label) {
            marked if marked != label => marked,
            plain if self.restored(&saved, label).is_ok_and(|it| it == label) => plain,
            plain => format!("'{plain}"),
        }
    }
}
