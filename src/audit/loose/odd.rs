//! Cells that are read as they stand, but do not look like their column's labels.
//!
//! They are told by a mask, in which a digit is `9` and a letter `A`: that of `88?` is `99?`.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};

use crate::audit::misreading::spelling::as_latin;
use crate::table::{Cells, DELIMITERS, is_digits, is_rewritten_number};
use crate::{Message, msg};

/// How many masks the warning names.
const SHOWN: usize = 20;

/// A mask that this many different labels share is a second kind of tag.
const MANY: usize = 10;

/// Hexadecimal tags may have a digit or a letter at any position, so they have many masks. If this many different
/// labels have masks that differ only in that way, they are one kind of tag too.
const MANY_MIXED: usize = 50;

/// The labels of one column of one table.
#[derive(Default)]
struct ColumnLabels {
    labels: usize,
    not_digits: Vec<u32>,
}

/// A warning for each column that has odd cells. `setting` named the files.
pub fn warnings(cells: &Cells, setting: &'static str) -> Vec<Message> {
    if cells.has_only_digits() {
        return Vec::new();
    }
    let mut columns: BTreeMap<(u32, usize), ColumnLabels> = BTreeMap::new();
    for (cell, label) in cells.labels().enumerate() {
        let found = columns.entry((cells.line(cell).origin, cells.column(cell))).or_default();
        found.labels += 1;
        found.not_digits.extend((!is_digits(label) && !label.is_empty()).then_some(cell as u32));
    }
    let warning = |((origin, _), found): ((u32, usize), ColumnLabels)| {
        let name = cells.place(*found.not_digits.first()? as usize).column();
        Some(words(name, &found, cells)?.within(cells.origin(origin).name()).concerning(setting))
    };
    columns.into_iter().filter_map(warning).collect()
}

/// The cells that share a mask.
#[derive(Default)]
struct Alike<'a> {
    cells: usize,
    first: usize,
    /// Their different labels, as far as they need counting.
    labels: HashSet<&'a str>,
}

/// Whether `c` may pass for an ASCII character: a dash, a space, or a letter or digit of another script or width.
fn is_look_alike(c: char) -> bool {
    !c.is_ascii() && (!c.is_alphabetic() || as_latin(c) != c || ('Ａ'..='ｚ').contains(&c))
}

fn masks<'a>(found: &ColumnLabels, cells: &'a Cells) -> HashMap<String, Alike<'a>> {
    let mut masks: HashMap<String, Alike> = HashMap::new();
    let mut mask = String::new();
    for cell in found.not_digits.iter().map(|&cell| cell as usize) {
        let label = cells.label(cell);
        mask.clear();
        mask.extend(label.chars().map(|c| match c {
            '0'..='9' => '9',
            _ if c.is_ascii_alphabetic() || (c.is_alphabetic() && !is_look_alike(c)) => 'A',
            _ => c,
        }));
        let alike =
            masks.entry_ref(&mask).or_insert_with(|| Alike { first: cell, ..Alike::default() });
        alike.cells += 1;
        if alike.labels.len() < MANY_MIXED {
            alike.labels.insert(label);
        }
    }
    masks
}

/// Whether a cell is odd in any column: a number that was rewritten, cells that were
/// not split, or digits that no table turns, such as full-width ones.
pub fn is_always_odd(label: &str) -> bool {
    is_rewritten_number(label)
        || label.split_once(' ').is_some_and(|(first, _)| is_digits(first))
        || label.bytes().any(|byte| byte.is_ascii_control() || DELIMITERS.contains(&byte))
        || (!label.is_ascii() && label.chars().all(char::is_numeric))
}

/// The odd masks of a column, rarest first.
fn odd_masks<'a>(found: &ColumnLabels, cells: &'a Cells) -> Vec<Alike<'a>> {
    let masks = masks(found, cells);
    let mixed = |mask: &str| mask.replace('A', "9");
    let mut mixed_labels: HashMap<String, usize> = HashMap::new();
    for (mask, alike) in &masks {
        *mixed_labels.entry(mixed(mask)).or_default() += alike.labels.len();
    }
    let is_kind = |mask: &str, alike: &Alike| {
        alike.labels.len() >= MANY || mixed_labels[&mixed(mask)] >= MANY_MIXED
    };

    let digits = found.labels - found.not_digits.len();
    let kinds = Vec::from_iter(masks.iter().filter(|(mask, alike)| is_kind(mask, alike)));
    let in_kinds = digits + kinds.iter().map(|(_, alike)| alike.cells).sum::<usize>();
    let usual_signs = HashSet::<char>::from_iter(
        kinds.iter().flat_map(|(mask, _)| mask.chars()).chain(['9', 'A']),
    );
    // If the labels follow no common pattern, as with names, no mask is odd.
    let is_out_of_place = |mask: &str| {
        2 * digits > found.labels
            || (10 * in_kinds >= 9 * found.labels
                && mask.contains('9')
                && !mask.chars().all(|c| usual_signs.contains(&c)))
    };
    let is_mostly_ascii =
        |label: &str| 2 * label.chars().filter(char::is_ascii).count() >= label.chars().count();
    let in_ascii = masks.values().filter(|alike| is_mostly_ascii(cells.label(alike.first)));
    let is_ascii_column =
        2 * (digits + in_ascii.map(|alike| alike.cells).sum::<usize>()) > found.labels;

    let is_odd = |(mask, alike): &(String, Alike)| {
        is_always_odd(cells.label(alike.first))
            || (is_ascii_column && !mask.is_ascii())
            || (!is_kind(mask, alike) && is_out_of_place(mask))
    };
    let mut odd = Vec::from_iter(masks.into_iter().filter(is_odd).map(|(_, alike)| alike));
    odd.sort_by_key(|alike| (alike.cells, alike.first));
    odd
}

/// How many cells are odd, then an example of each mask; `None` if none is.
fn words(name: &str, found: &ColumnLabels, cells: &Cells) -> Option<Message> {
    let odd = odd_masks(found, cells);
    let count: usize = odd.iter().map(|alike| alike.cells).sum();
    let line = |alike: &Alike| {
        let label = cells.label(alike.first);
        let how_many = match (alike.cells, alike.labels.len()) {
            (1, _) => None,
            (times, 1) => Some(msg!("odd-times", times)),
            (like, _) => Some(msg!("odd-like", like)),
        };
        let code = label.chars().find(|&c| is_look_alike(c)).map(|c| format!("{:04X}", c as u32));
        let notes = how_many.into_iter().chain(code.map(|code| msg!("odd-code", code)));
        msg!(
            "odd-cell",
            place = cells.describe(&[alike.first]),
            label,
            notes = Message::list(notes)
        )
    };
    let more = (odd.len() > SHOWN).then(|| msg!("odd-more", more = odd.len() - SHOWN));
    let lines = odd.iter().take(SHOWN).map(line).chain(more);
    (count > 0).then(|| msg!("odd", name, count).and_all(lines))
}
