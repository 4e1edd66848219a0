//! For `check`: a row is doubtful if a loose label in it would add a pair.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};

use super::{Loose, Place, find};
use crate::Turn;
use crate::audit::spelling::{key, unmarked};
use crate::table::{Cause, Cells, Line, is_digits};

/// For each key that is sought, a text that has it in each group. `None` is any group.
type Holders<'a> = HashMap<String, BTreeMap<Option<u32>, &'a str>>;

/// A loose label that can be turned, in one letter case or another.
struct Turning {
    loose: Loose,
    /// Whether it is a label as it was read, but spelled unlike the others.
    is_label: bool,
    /// The keys of its turns.
    turns: Vec<String>,
}

pub fn doubt_rows(cells: &mut Cells, turn: &Turn) {
    let pieces = find(cells, &|_| false).into_iter().map(|loose| (loose, false));
    let all = pieces.chain(spelled_otherwise(cells).map(|label| (label, true)));
    let mut all =
        Vec::from_iter(all.filter_map(|(loose, is_label)| Turning::of(loose, is_label, turn)));
    if all.is_empty() {
        return;
    }
    all.sort_by_key(|turning| turning.loose.at);
    doubts(&all, cells, turn).into_iter().for_each(|(at, cause)| cells.doubts.add(at, cause));
}

fn doubts(all: &[Turning], cells: &Cells, turn: &Turn) -> Vec<(Line, Cause)> {
    let partners = Partners::new(all, cells, turn);
    let mut known = HashMap::new();
    let mut doubts = Vec::new();
    for turning @ Turning { loose, is_label, .. } in all {
        let case = (&loose.text, loose.group, is_label, loose.is_plausible());
        if let Some(other) = *known.entry(case).or_insert_with(|| partners.of(turning, turn)) {
            doubts.push((loose.at, Cause::WouldPair(loose.text.clone(), other.to_owned())));
        }
    }
    doubts
}

/// The labels that may pair but for their case, their width, or a leading zero that is unusual in the column.
fn spelled_otherwise(cells: &Cells) -> impl Iterator<Item = Loose> {
    let is_padded = |label: &&str| label.starts_with('0') && label.len() > 1 && is_digits(label);
    let (padded, width) = (cells.labels().filter(is_padded))
        .fold((0, 0), |(count, width), label| (count + 1, label.len().max(width)));
    let shorter =
        cells.labels().filter(|label| label.len() < width && is_digits(label) && !is_padded(label));
    let is_padding_unusual = padded > 0 && padded <= shorter.count();
    let is_otherwise = move |label: &&str| {
        label.bytes().any(|byte| byte.is_ascii_lowercase() || !byte.is_ascii())
            || (is_padding_unusual && is_padded(label))
    };
    cells.labels().enumerate().filter(move |(_, label)| is_otherwise(label)).map(|(cell, label)| {
        Loose {
            text: label.to_owned(),
            at: cells.line(cell),
            group: cells.known_group(cell),
            place: Place::Within(cell),
            is_alike: true,
        }
    })
}

impl Turning {
    fn of(loose: Loose, is_label: bool, turn: &Turn) -> Option<Turning> {
        let text = &loose.text;
        // A row with no group holds a label as it was read, which pairs only as any label does.
        if loose.place == Place::Ungrouped {
            let turns = vec![key(&turn.label(text)?).into_owned()];
            return Some(Turning { loose, is_label, turns });
        }
        let turns = |text: String| turn.label(&unmarked(&text));
        // `98Q` has no turn, but `b86` may be taken for it.
        let turns_if_small = turns(text.to_lowercase()).is_some();
        let spellings = [text.clone(), text.to_uppercase()].into_iter().filter_map(turns);
        let turns = Vec::from_iter(spellings.map(|turned| key(&turned).into_owned()));
        (turns_if_small || !turns.is_empty()).then_some(Turning { loose, is_label, turns })
    }
}

/// The labels, read or loose, with which the loose ones might pair.
#[derive(Default)]
struct Partners<'a> {
    by_key: Holders<'a>,
    by_turned_key: Holders<'a>,
    /// The same as `by_key`, for the loose labels that are plausible.
    loose_by_key: Holders<'a>,
    /// The labels that were read, with their groups, as far as a loose one has their key.
    read: HashSet<(&'a str, Option<u32>)>,
}

impl<'a> Partners<'a> {
    fn new(all: &'a [Turning], cells: &'a Cells, turn: &Turn) -> Partners<'a> {
        let mut partners = Partners::default();
        for Turning { loose, turns, is_label } in all {
            partners.by_key.extend(turns.iter().map(|key| (key.clone(), BTreeMap::new())));
            partners.by_turned_key.insert(key(&loose.text).into_owned(), BTreeMap::new());
            if loose.is_plausible() && !is_label && loose.place != Place::Ungrouped {
                let holders = partners.loose_by_key.entry(key(&loose.text).into_owned());
                holders.or_default().insert(loose.group, &loose.text);
            }
        }
        for (cell, label) in cells.labels().enumerate() {
            let (own, group) = (key(label), cells.known_group(cell));
            if let Some(holders) = partners.by_key.get_mut(&*own) {
                holders.insert(group, label);
            }
            if partners.by_turned_key.contains_key(&*own) {
                partners.read.insert((label, group));
            }
            let turned = turn.label(label);
            let turned = turned.as_deref().map(key).filter(|turned| *turned != own);
            if let Some(holders) =
                turned.and_then(|turned| partners.by_turned_key.get_mut(&*turned))
            {
                holders.insert(group, label);
            }
        }
        partners
    }

    /// A label with which `turning` would make a pair that is not there already.
    fn of(&self, turning: &Turning, turn: &Turn) -> Option<&'a str> {
        let Turning { loose, is_label, turns } = turning;
        let own = key(&loose.text);
        let turns = turns.iter().filter(|turned| **turned != own);
        let with_loose = turns.clone().filter(|_| loose.is_plausible());
        let holders = (turns.filter_map(|turned| self.by_key.get(turned)))
            .chain(self.by_turned_key.get(&*own))
            .chain(with_loose.filter_map(|turned| self.loose_by_key.get(turned)));
        let is_exact = |other: &str| turn.label(&loose.text).is_some_and(|turned| turned == other);
        let is_new = |group: Option<u32>, other: &str| match loose.place {
            _ if *is_label => !is_exact(other),
            Place::Ungrouped if !is_exact(other) => false,
            _ => !self.read.contains(&(&*loose.text, loose.group.or(group))),
        };
        holders.into_iter().find_map(|holders| {
            let (any, own) = (holders.range(..=None), holders.range(loose.group..));
            let own = own.take_while(|(group, _)| loose.group.is_none() || **group == loose.group);
            any.chain(own).find(|(group, other)| is_new(**group, other)).map(|(_, other)| *other)
        })
    }
}
