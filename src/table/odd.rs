//! Cells that are read as they stand, but do not look like their column's labels.
//!
//! They are told by shape, in which a digit is `9` and a letter `A`: that of `88?` is `99?`.

use hashbrown::{HashMap, HashSet};

use super::cell::{is_digits, is_rewritten_number};
use super::cells::Cells;
use super::review::Found;
use super::text::DELIMITERS;
use crate::words::{aligned, clipped, some};

/// How many shapes the warning names.
const SHOWN: usize = 20;

/// A shape that this many different labels share is a second kind of tag.
const MANY: usize = 10;

/// Hexadecimal tags have a digit or a letter anywhere, and so many shapes. This many
/// different labels, in shapes that differ only so, are one kind of tag too.
const MANY_MIXED: usize = 50;

/// The Cyrillic and Greek letters that pass for Latin ones.
const LOOK_ALIKES: &str = "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον";

/// The cells that share a shape.
#[derive(Default)]
struct Alike<'a> {
    cells: usize,
    first: usize,
    /// Their different labels, as far as they need counting.
    labels: HashSet<&'a str>,
}

/// Whether `c` may pass for an ASCII character: a dash, a space, or a letter or digit of another script or width.
fn is_look_alike(c: char) -> bool {
    !c.is_ascii() && (!c.is_alphabetic() || LOOK_ALIKES.contains(c) || ('Ａ'..='ｚ').contains(&c))
}

fn shapes<'a>(found: &Found, cells: &'a Cells) -> HashMap<String, Alike<'a>> {
    let mut shapes: HashMap<String, Alike> = HashMap::new();
    let mut shape = String::new();
    for cell in found.not_digits.iter().map(|&cell| cell as usize) {
        let label = cells.label(cell);
        shape.clear();
        shape.extend(label.chars().map(|c| match c {
            '0'..='9' => '9',
            _ if c.is_ascii_alphabetic() || (c.is_alphabetic() && !is_look_alike(c)) => 'A',
            _ => c,
        }));
        let alike =
            shapes.entry_ref(&shape).or_insert_with(|| Alike { first: cell, ..Alike::default() });
        alike.cells += 1;
        if alike.labels.len() < MANY_MIXED {
            alike.labels.insert(label);
        }
    }
    shapes
}

/// Whether a cell is odd in any column: a number that was rewritten, cells that were
/// not split, or digits that no table turns, such as full-width ones.
fn is_always_odd(label: &str) -> bool {
    is_rewritten_number(label)
        || label.split_once(' ').is_some_and(|(first, _)| is_digits(first))
        || label.bytes().any(|byte| byte.is_ascii_control() || DELIMITERS.contains(&byte))
        || (!label.is_ascii() && label.chars().all(char::is_numeric))
}

/// The odd shapes of a column, rarest first.
fn odd_shapes<'a>(found: &Found, cells: &'a Cells) -> Vec<Alike<'a>> {
    let shapes = shapes(found, cells);
    let mixed = |shape: &str| shape.replace('A', "9");
    let mut mixed_labels: HashMap<String, usize> = HashMap::new();
    for (shape, alike) in &shapes {
        *mixed_labels.entry(mixed(shape)).or_default() += alike.labels.len();
    }
    let is_kind = |shape: &str, alike: &Alike| {
        alike.labels.len() >= MANY || mixed_labels[&mixed(shape)] >= MANY_MIXED
    };

    let digits = found.labels - found.not_digits.len();
    let kinds = Vec::from_iter(shapes.iter().filter(|(shape, alike)| is_kind(shape, alike)));
    let in_kinds = digits + kinds.iter().map(|(_, alike)| alike.cells).sum::<usize>();
    let usual_signs = HashSet::<char>::from_iter(
        kinds.iter().flat_map(|(shape, _)| shape.chars()).chain(['9', 'A']),
    );
    // Among names that follow no plan, no shape is odd.
    let is_out_of_place = |shape: &str| {
        2 * digits > found.labels
            || (10 * in_kinds >= 9 * found.labels
                && shape.contains('9')
                && !shape.chars().all(|c| usual_signs.contains(&c)))
    };
    let is_mostly_ascii =
        |label: &str| 2 * label.chars().filter(char::is_ascii).count() >= label.chars().count();
    let in_ascii = shapes.values().filter(|alike| is_mostly_ascii(cells.label(alike.first)));
    let is_ascii_column =
        2 * (digits + in_ascii.map(|alike| alike.cells).sum::<usize>()) > found.labels;

    let is_odd = |(shape, alike): &(String, Alike)| {
        is_always_odd(cells.label(alike.first))
            || (is_ascii_column && !shape.is_ascii())
            || (!is_kind(shape, alike) && is_out_of_place(shape))
    };
    let mut odd = Vec::from_iter(shapes.into_iter().filter(is_odd).map(|(_, alike)| alike));
    odd.sort_by_key(|alike| (alike.cells, alike.first));
    odd
}

/// `3 odd cells, read unchanged`, then an example of each shape; `None` if no cell is odd.
pub fn words(found: &Found, cells: &Cells) -> Option<String> {
    let odd = odd_shapes(found, cells);
    let count: usize = odd.iter().map(|alike| alike.cells).sum();
    let row = |alike: &Alike| {
        let label = cells.label(alike.first);
        let mut notes = Vec::new();
        match (alike.cells, alike.labels.len()) {
            (1, _) => {}
            (times, 1) => notes.push(format!("{times} times")),
            (like, _) => notes.push(format!("{like} cells of this shape")),
        }
        notes.extend(
            label.chars().find(|&c| is_look_alike(c)).map(|c| format!("with U+{:04X}", c as u32)),
        );
        vec![format!("{}:  {}", cells.describe(&[alike.first]), clipped(label)), notes.join(", ")]
    };
    let mut words = format!("{}, read unchanged", some(count, "odd cell"));
    for line in aligned(&Vec::from_iter(odd.iter().take(SHOWN).map(row))) {
        words += &format!("\n  {line}");
    }
    if odd.len() > SHOWN {
        words += &format!("\n  and {}", some(odd.len() - SHOWN, "more shape"));
    }
    (count > 0).then_some(words)
}
