//! The labels that one reading could have been, by its text alone.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::density::{self, SetSizes, ln_sum};
use super::list::{Among, List};
use super::ranking;
use crate::audit::loose::{self, Standing};
use crate::audit::misreading::candidates::Candidate;
use crate::audit::misreading::trie::{Group, SortedLabels};
use crate::audit::misreading::{
    How, MOST_MATCHES, Misreading, Original, Scanner, less_marks, shares, turned_number, unmarked,
};
use crate::audit::tuning::STRANGERS;
use crate::table::Cells;
use crate::{Error, LabelSet, Turn};

/// The search of a scanner's reading ends at labels with this share.
const LEAST_SHARE: f64 = 0.001;
/// Noise fits every label equally well. A candidate must fit this many times as well as a random label.
const ABOVE_NOISE: f64 = 4.0;
/// The listed labels stand in this group too, whatever their own.
const ALL_GROUPS: u32 = u32::MAX;
/// The listed labels whose group is not known.
const ANY_GROUP: u32 = u32::MAX - 1;
const NO_GROUP: u32 = u32::MAX - 2;

/// A label that gives a reading, and how often it does in all ways together, in the unit of [`shares`].
pub struct Source {
    pub label: String,
    pub how: How,
    pub weight: f64,
}

/// The labels that could be misread as a reading, and the weight of that reading as a stranger.
pub struct Sources {
    pub labels: Vec<Source>,
    pub stranger: f64,
}

/// Runs the same statements on the set and on the listed labels, which are tries of two types.
macro_rules! on_each_trie {
    ($search:expr, $list:expr, $among:expr, |$labels:ident| $body:expr) => {{
        let $labels = &$list.set;
        $body;
        for $labels in &$search.listed($among) {
            $body;
        }
    }};
}

pub struct Search {
    /// The listed labels that are not in the set.
    listed: SortedLabels,
    set_sizes: SetSizes,
    /// For a piece of some listed cells, such as `302` of `302/303`, those cells' labels.
    wholes: HashMap<String, Vec<String>>,
    pub misreading: Misreading,
    scanner: Option<Scanner>,
}

impl Search {
    pub fn new(
        set: &LabelSet,
        cells: &Cells,
        turn: Turn,
        is_scanned: bool,
    ) -> Result<Search, Error> {
        let outside_set = cells.labels().enumerate().filter(|(_, label)| !set.contains(label));
        let listed = SortedLabels::new(outside_set.flat_map(|(cell, label)| {
            let own = cells.group(cell).map(|_| cells.known_group(cell).unwrap_or(ANY_GROUP));
            own.into_iter().chain([ALL_GROUPS]).map(move |group| (group, label))
        }));
        let mut wholes = HashMap::<String, Vec<String>>::new();
        for piece in loose::find(cells, &|_| false)? {
            if let Standing::Within(cell) = piece.place {
                wholes.entry(piece.text).or_default().push(cells.label(cell).to_owned());
            }
        }
        let lengths = set.lengths().chain(listed.lengths());
        let glyphs = set.glyphs().into_iter().chain(listed.glyphs());
        let mut misreading = Misreading::new(turn, lengths, glyphs);
        misreading.is_typed = !is_scanned;
        let scanner = is_scanned.then(|| Scanner::new(&misreading.glyphs, &misreading.turn));
        Ok(Search { listed, set_sizes: SetSizes::new(set), wholes, misreading, scanner })
    }

    /// How many labels the set has. It may be infinite.
    pub fn set_size(&self) -> f64 {
        self.set_sizes.ln_all.exp().round()
    }

    /// The candidates of a reading that comes by itself, so that nothing can be learned from others.
    pub fn candidates(&self, list: &List, reading: &str) -> Vec<Candidate> {
        let among = Among::AllGroups;
        let Sources { labels, stranger } = match list.contains(reading, among) {
            true => self.as_read(reading, among, self.turns(list, reading, among)),
            false => self.misread(list, reading, among),
        };
        let candidate = |Source { label, how, weight }| (Candidate::new(label, how, 0.0), weight);
        ranking::ranked(labels.into_iter().map(candidate).collect(), stranger)
    }

    /// The other labels that turn into a reading. A reading that is on the list gets no other candidates: if slips
    /// counted too, no label of a range would be ok.
    pub fn turns(&self, list: &List, reading: &str, among: Among) -> Vec<Source> {
        let turn = &self.misreading.turn;
        // A scanner sees the letters turn too, and does not know which way up a tag is.
        let (number, weight) = match self.scanner {
            Some(_) => (None, shares::AS_READ),
            None => (turned_number(reading, turn), shares::TURNED),
        };
        let mut turns = Vec::from_iter(turn.label(reading).into_iter().chain(number));
        turns.dedup();
        turns.retain(|label| label != reading && list.contains(label, among));
        turns.into_iter().map(|label| Source { label, how: How::Turned, weight }).collect()
    }

    /// The sources of a reading that exists: itself, and those `others`.
    pub fn as_read(&self, reading: &str, among: Among, mut others: Vec<Source>) -> Sources {
        others.retain(|source| source.label != reading);
        others.push(Source {
            label: reading.to_owned(),
            how: How::AsRead,
            weight: shares::AS_READ,
        });
        Sources { labels: others, stranger: STRANGERS * self.by_chance(reading, among).min(1.0) }
    }

    /// The labels that may have been misread as `reading`.
    pub fn misread(&self, list: &List, reading: &str, among: Among) -> Sources {
        let (misreading, mut found) = (&self.misreading, Found::default());
        on_each_trie!(self, list, among, |labels| misreading
            .sources(reading, labels, |it| found.add(it)));
        let wholes = self.wholes.get(reading).map_or(&[][..], Vec::as_slice);
        for whole in wholes.iter().take(MOST_MATCHES).filter(|whole| list.contains(whole, among)) {
            found.tally(whole.clone(), How::Marked).add(How::Marked, shares::SPELLED);
        }
        // A stranger may have the same marks or spelling as this reading, so those are no evidence against a stranger.
        let has_length = |text: &&str| misreading.lengths.contains(&text.chars().count());
        let mut texts = Vec::from_iter(
            less_marks(reading)
                .into_iter()
                .filter(has_length)
                .chain([unmarked(reading)])
                .map(str::to_owned),
        );
        if self.scanner.is_none() && found.0.values().all(|ways| ways.how.is_slip()) {
            let mut respelled = Found::default();
            on_each_trie!(self, list, among, |labels| misreading.respelled_sources(
                reading,
                labels,
                |it| respelled.add(it)
            ));
            respelled.0.retain(|label, _| !found.0.contains_key(label));
            texts.extend(respelled.0.keys().cloned());
            found.0.extend(respelled.0);
        }
        let density = texts.iter().map(|text| self.density(list, text, among)).fold(0.0, f64::max);
        let mut stranger = STRANGERS * density;
        if found.0.len() >= MOST_MATCHES {
            // Too many labels fit to list them all, but their total weight still counts.
            stranger = shares::UNCLEAR * self.by_chance(unmarked(reading), among);
        }
        if let Some(scanner) = &self.scanner {
            stranger = self.add_scanned(scanner, list, (reading, among), stranger, &mut found);
        }
        Sources { labels: found.into_sources(), stranger }
    }

    /// The labels that give `reading` after two slips.
    pub fn distant(&self, list: &List, reading: &str, among: Among) -> Vec<Source> {
        let mut found = Found::default();
        if self.scanner.is_none() {
            on_each_trie!(self, list, among, |labels| self.misreading.distant_sources(
                reading,
                labels,
                |it| found.add(it)
            ));
        }
        found.into_sources()
    }

    /// Adds the labels that a scanner may have read so, and gives the new weight of a stranger.
    fn add_scanned(
        &self,
        scanner: &Scanner,
        list: &List,
        (reading, among): (&str, Among),
        stranger: f64,
        found: &mut Found,
    ) -> f64 {
        // A glyph that no label has comes from the scanner, and is no evidence of a stranger.
        let as_typed =
            if self.misreading.has_glyphs_of(&reading.replace('?', "")) { stranger } else { 0.0 };
        let views = scanner.views(reading, &self.misreading.lengths);
        let chance = views.chance();
        let by_chance = (self.ln_size(among) + chance.ln()).exp();
        let stranger = as_typed + shares::AS_READ * STRANGERS * by_chance.min(views.best());
        let least = f64::max(ABOVE_NOISE * chance, LEAST_SHARE * stranger / shares::AS_READ);
        let mut add =
            |label: &[char], how, chance| found.add_scanned(label, how, shares::AS_READ * chance);
        on_each_trie!(self, list, among, |labels| views.search(labels, least, &mut add));
        stranger
    }

    /// The share of the texts like `text` that are labels, where those are densest.
    fn density(&self, list: &List, text: &str, among: Among) -> f64 {
        let in_set =
            density::around(text, &self.misreading, &list.set, |it| self.set_sizes.ln_after(it));
        let ln_count = |prefix| f64::from(self.listed.count(prefix)).ln();
        let listed = self
            .listed(among)
            .map(|labels| density::around(text, &self.misreading, &labels, ln_count));
        listed.into_iter().chain([in_set, self.by_chance(text, among)]).fold(0.0, f64::max).min(1.0)
    }

    /// The expected number of labels that equal `text`, if labels were drawn at random.
    fn by_chance(&self, text: &str, among: Among) -> f64 {
        (self.ln_size(among) - self.misreading.ln_texts_like(text)).exp()
    }

    fn ln_size(&self, among: Among) -> f64 {
        let listed = self.listed(among).map(|group| (group.len() as f64).ln());
        ln_sum(listed.into_iter().chain([self.set_sizes.ln_all]))
    }

    fn listed(&self, among: Among) -> [Group<'_>; 2] {
        let groups = match among {
            Among::AllGroups => [ALL_GROUPS, NO_GROUP],
            Among::Group(group) => [group, ANY_GROUP],
            Among::SetAlone => [NO_GROUP, ANY_GROUP],
        };
        groups.map(|group| self.listed.group(group))
    }
}

/// Each label that gives a reading.
#[derive(Default)]
struct Found(BTreeMap<String, Ways>);

/// All the ways in which one label gives it, under the name of the commonest.
struct Ways {
    how: How,
    /// What that one way weighs, and what all do.
    named: f64,
    weight: f64,
}

impl Ways {
    fn add(&mut self, how: How, weight: f64) {
        self.weight += weight;
        if how.rank(weight) > self.how.rank(self.named) {
            (self.how, self.named) = (how, weight);
        }
    }
}

impl Found {
    fn tally(&mut self, label: String, how: How) -> &mut Ways {
        self.0.entry(label).or_insert(Ways { how, named: 0.0, weight: 0.0 })
    }

    fn add<N>(&mut self, Original { glyphs, how, share, .. }: Original<N>) {
        self.tally(String::from_iter(glyphs), how).add(how, share);
    }

    /// Adds the weight of a scanner's way. Its name can replace only the name of a way that is about a wrong glyph.
    fn add_scanned(&mut self, label: &[char], how: How, weight: f64) {
        let ways = self.tally(String::from_iter(label), how);
        match ways.how {
            How::Changed | How::TurnedButOne | How::LookAlike | How::TurnedLookAlike => {
                ways.add(how, weight)
            }
            _ => ways.weight += weight,
        }
    }

    fn into_sources(self) -> Vec<Source> {
        self.0
            .into_iter()
            .map(|(label, Ways { how, weight, .. })| Source { label, how, weight })
            .collect()
    }
}
