//! For `check`: a row is doubtful if a loose label in it would add a pair.

use std::hash::{DefaultHasher, Hash, Hasher};

use hashbrown::{HashMap, HashSet};

use super::doubts::{Cause, Doubts};
use super::{Loose, MAX_COSTLY, Standing, find, too_many_loose};
use crate::audit::misreading::spelling::{key, unmarked};
use crate::table::{Cells, is_digits};
use crate::{Error, MAX_LABEL_LEN, Turn};

/// The hash of a text's [`key`]. A collision only makes a row doubtful without need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key(u64);

impl Key {
    fn of(text: &str) -> Key {
        let mut hasher = DefaultHasher::new();
        key(text).hash(&mut hasher);
        Key(hasher.finish())
    }
}

/// A loose label that can be turned, in one letter case or another.
struct Turning {
    loose: Loose,
    /// Whether it is a label as it was read, but spelled unlike the others.
    is_label: bool,
    key: Key,
    /// The keys of its turns, as it is written and in capitals. A turn that has the label's own key is left out.
    turns: [Option<Key>; 2],
}

pub fn doubt_rows(cells: &Cells, turn: &Turn) -> Result<Doubts, Error> {
    let pieces = find(cells, &|_| false)?.into_iter().map(|loose| (loose, false));
    let all = pieces.chain(spelled_otherwise(cells).map(|label| (label, true)));
    let all = all.filter_map(|(loose, is_label)| Turning::of(loose, is_label, turn));
    let mut all = Vec::from_iter(all.take(MAX_COSTLY + 1));
    match all.len() {
        0 => return Ok(Doubts::of(cells)),
        1..=MAX_COSTLY => all.sort_by_key(|turning| turning.loose.at),
        _ => return Err(too_many_loose()),
    }
    let partners = Partners::new(&all, cells, turn);
    // A label with no group is tried in every group, which is slow, so the result is cached.
    let mut tried = HashMap::new();
    let doubts = all.iter().filter_map(|turning @ Turning { loose, .. }| {
        let partner = || partners.of(turning, turn);
        let case = (
            &loose.text,
            turning.is_label,
            loose.is_plausible(),
            loose.place == Standing::Ungrouped,
        );
        let other = if loose.group.is_some() {
            partner()
        } else {
            *tried.entry(case).or_insert_with(partner)
        };
        let cause = Cause::WouldPair(loose.text.clone(), other?.to_owned());
        Some((loose.at, loose.column.clone(), cause))
    });
    Ok(Doubts::of(cells).with(doubts))
}

/// The labels that may pair but for their case, their width, or a leading zero that is unusual in the column.
fn spelled_otherwise(cells: &Cells) -> impl Iterator<Item = Loose> {
    let is_padded = |label: &&str| label.starts_with('0') && label.len() > 1 && is_digits(label);
    let (mut padded, mut width, mut unpadded_by_length) = (0, 0, [0; MAX_LABEL_LEN + 1]);
    let has_only_digits = cells.has_only_digits();
    for label in cells.labels().filter(|label| has_only_digits || is_digits(label)) {
        if is_padded(&label) {
            (padded, width) = (padded + 1, label.len().max(width));
        } else if let Some(count) = unpadded_by_length.get_mut(label.len()) {
            *count += 1;
        }
    }
    let is_padding_unusual = padded > 0 && padded <= unpadded_by_length.iter().take(width).sum();
    let searched = if has_only_digits && !is_padding_unusual { 0 } else { cells.len() };
    let is_otherwise = move |label: &&str| {
        label.bytes().any(|byte| byte.is_ascii_lowercase() || !byte.is_ascii())
            || (is_padding_unusual && is_padded(label))
    };
    let labels = cells.labels().enumerate().take(searched);
    labels.filter(move |(_, label)| is_otherwise(label)).map(|(cell, label)| Loose {
        text: label.to_owned(),
        at: cells.line(cell),
        column: None,
        group: cells.known_group(cell),
        place: Standing::Within(cell),
        is_alike: true,
    })
}

impl Turning {
    fn of(loose: Loose, is_label: bool, turn: &Turn) -> Option<Turning> {
        let text = &loose.text;
        let turned = |text: &str| turn.label(&unmarked(text));
        let turns = [turn.label(text).or_else(|| turned(text)), turned(&text.to_uppercase())];
        // `98Q` has no turn, but `b86` may be taken for it.
        if turns == [None, None] && turned(&text.to_lowercase()).is_none() {
            return None;
        }
        let key = Key::of(text);
        let turns = turns.map(|turned| Some(Key::of(&turned?)).filter(|&turned| turned != key));
        Some(Turning { loose, is_label, key, turns })
    }
}

/// How a text comes to have a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Has {
    Label,
    TurnedLabel,
    Loose,
}

/// A key, how a text has it, and its group.
type Holder = (Key, Has, Option<u32>);

/// The labels, read or loose, with which the loose ones might pair.
struct Partners<'a> {
    /// In order, and one for each group. `None` is any group.
    holders: Vec<(Holder, &'a str)>,
    /// The labels that were read, with their groups. Only those that share a key with a loose label are kept.
    read: HashSet<(&'a str, Option<u32>)>,
}

impl<'a> Partners<'a> {
    fn new(all: &'a [Turning], cells: &'a Cells, turn: &Turn) -> Partners<'a> {
        let keys = HashSet::<Key>::from_iter(all.iter().map(|turning| turning.key));
        let turns =
            HashSet::<Key>::from_iter(all.iter().flat_map(|turning| turning.turns).flatten());
        let pieces = all.iter().filter(|it| !it.is_label && it.loose.place != Standing::Ungrouped);
        let pieces = pieces.filter(|it| it.loose.is_plausible() && turns.contains(&it.key));
        let mut holders: HashMap<_, _> =
            pieces.map(|it| ((it.key, Has::Loose, it.loose.group), &*it.loose.text)).collect();
        let mut read = HashSet::new();
        for (cell, label) in cells.labels().enumerate() {
            let (key, group) = (Key::of(label), cells.known_group(cell));
            if turns.contains(&key) {
                holders.insert((key, Has::Label, group), label);
            }
            if keys.contains(&key) {
                read.insert((label, group));
            }
            let turned = turn.label(label).map(|turned| Key::of(&turned));
            if let Some(turned) = turned.filter(|turned| *turned != key && keys.contains(turned)) {
                holders.insert((turned, Has::TurnedLabel, group), label);
            }
        }
        let mut holders = Vec::from_iter(holders);
        holders.sort_unstable();
        Partners { holders, read }
    }

    /// The holders of a key that could be confused with a label of `group`, each with its own group.
    fn meeting(
        &self,
        key: Key,
        has: Has,
        group: Option<u32>,
    ) -> impl Iterator<Item = (Option<u32>, &'a str)> {
        let within = move |[first, last]: [Option<u32>; 2]| {
            let start = self.holders.partition_point(|holder| holder.0 < (key, has, first));
            self.holders[start..].iter().take_while(move |holder| holder.0 <= (key, has, last))
        };
        let own = if group.is_some() { [group; 2] } else { [Some(0), Some(u32::MAX)] };
        within([None; 2]).chain(within(own)).map(|&((.., group), text)| (group, text))
    }

    /// A label with which `turning` would make a pair that is not there already.
    fn of(&self, turning: &Turning, turn: &Turn) -> Option<&'a str> {
        let Turning { loose, is_label, key, turns } = turning;
        let turns = turns.iter().flatten();
        let sought = (turns.clone().map(|&turned| (turned, Has::Label)))
            .chain([(*key, Has::TurnedLabel)])
            .chain(turns.filter(|_| loose.is_plausible()).map(|&turned| (turned, Has::Loose)));
        let is_exact = |other: &str| turn.label(&loose.text).is_some_and(|turned| turned == other);
        let is_new = |&(group, other): &(Option<u32>, &str)| match loose.place {
            _ if *is_label => !is_exact(other),
            // It was read, so it pairs only as any label does.
            Standing::Ungrouped if !is_exact(other) => false,
            _ => !self.read.contains(&(&*loose.text, loose.group.or(group))),
        };
        let mut holders = sought.flat_map(|(key, has)| self.meeting(key, has, loose.group));
        holders.find(is_new).map(|(_, other)| other)
    }
}
