//! The labels in use, with those that are loose or that a set spells otherwise.

use hashbrown::HashSet;

use super::doubts::{Cause, Doubts};
use super::{Loose, Standing};
use crate::audit::misreading::spelling::{Respeller, unmarked};
use crate::set::zeros;
use crate::table::{Cells, Line};
use crate::{Error, LabelSet, Message, Turn, msg};

/// The loose labels that are in use. A cell that `set` holds is taken as it stands.
fn loose_in_use(issued: &Cells, set: &LabelSet, turn: &Turn) -> Result<Vec<Loose>, Error> {
    let respeller = std::cell::LazyCell::new(|| Respeller::new(set));
    let is_range = |label: &str| {
        let mut words = label
            .split(' ')
            .chain([label])
            .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        !set.contains(label)
            && words
                .any(|word| zeros::is_range_in(word, set) && respeller.spellings(word).is_empty())
    };
    let ranges = issued.labels().enumerate().filter(|(_, label)| is_range(label));
    let ranges =
        ranges.map(|(cell, label)| (issued.line(cell), None, Cause::Range(label.to_owned())));
    Doubts::of(issued).with(ranges).refuse(issued, "issued")?;
    let is_known = |piece: &str| {
        !respeller.spellings(piece).is_empty()
            || turn.label(piece).is_some_and(|turned| set.contains(&turned))
    };
    let mut found = super::find(issued, &is_known)?;
    found.retain(
        |loose| !matches!(loose.place, Standing::Within(cell) if set.contains(issued.label(cell))),
    );
    Ok(found)
}

/// What a set must leave out besides the labels as they were read.
pub fn further(
    issued: &Cells,
    set: &LabelSet,
    turn: &Turn,
    warnings: &mut Vec<Message>,
) -> Result<Vec<String>, Error> {
    let loose = loose_in_use(issued, set, turn)?;
    let respeller = std::cell::LazyCell::new(|| Respeller::new(set));
    let outside = issued.labels().enumerate().filter(|(_, label)| !set.contains(label));
    let texts = (outside.map(|(cell, label)| (issued.line(cell), &None, label)))
        .chain(loose.iter().map(|loose| (loose.at, &loose.column, &*loose.text)));
    let mut further = Vec::new();
    for (at, column, text) in texts {
        // A label outside the set still matters if its turn is in the set.
        let turns_into_set =
            |label: &String| turn.label(label).is_some_and(|turned| set.contains(&turned));
        let spellings =
            [text.to_owned(), unmarked(&text.to_uppercase())].into_iter().filter(turns_into_set);
        let labels =
            if set.contains(text) { vec![text.to_owned()] } else { respeller.spellings(text) };
        further.extend(labels.into_iter().chain(spellings).map(|label| (at, column, label)));
    }
    further.sort_by_key(|&(at, ..)| at);
    warnings.extend(warning(
        issued,
        further.iter().map(|(at, column, label)| (*at, *column, &**label)),
    ));
    Ok(further.into_iter().map(|(.., label)| label).collect())
}

/// One warning for all the labels that count as in use, though no cell was read as them.
fn warning<'a>(
    issued: &'a Cells,
    labels: impl Iterator<Item = (Line, &'a Option<String>, &'a str)>,
) -> Option<Message> {
    let mut labels = Vec::from_iter(labels);
    if labels.is_empty() {
        return None;
    }
    let mut seen = HashSet::<&str>::from_iter(issued.labels());
    labels.retain(|(.., label)| seen.insert(label));
    let lines =
        labels.iter().map(|&(at, column, label)| super::found_at(issued, at, column, label));
    Some(super::listing(msg!("taken-in-use", labels = labels.len()), lines)?.concerning("issued"))
}
