//! The labels that exist, and which of them a reading could have been.

use std::borrow::Cow;

use hashbrown::HashMap;

use super::roster::Roster;
use crate::audit::loose::Loose;
use crate::audit::misreading::candidates::{self, Candidate, Weighed};
use crate::audit::misreading::spelling::narrow;
use crate::audit::misreading::trie::{Group, SortedLabels, Trie};
use crate::audit::misreading::{
    How, MOST_MATCHES, Misreading, Scanner, shares, turned_number, unmarked,
};
use crate::table::Cells;
use crate::{LabelSet, Turn};

/// Beside the readings that are misread, this share are of a label that is not listed at all.
const UNLISTED: f64 = 0.1;
/// The search of a scanner's reading ends at labels with this share.
const LEAST_SHARE: f64 = 0.001;
/// Noise fits every label alike. To be named, one must fit so many times as well as a random one.
const ABOVE_NOISE: f64 = 4.0;
/// The labels in use stand in this group too, whatever their own.
const ALL_GROUPS: u32 = u32::MAX;
/// The labels in use whose group is not known.
const ANY_GROUP: u32 = u32::MAX - 1;
const NO_GROUP: u32 = u32::MAX - 2;

/// Where a reading was made.
#[derive(Clone, Copy)]
pub enum Among {
    AllGroups,
    /// The labels in use that have this group's number, and the whole set.
    Group(u32),
    /// A group in which no label is in use.
    SetAlone,
}

pub struct Existing {
    set: LabelSet,
    ln_set_size: f64,
    /// Those that are not in the set.
    in_use: SortedLabels,
    misreading: Misreading,
    scanner: Option<Scanner>,
    /// Where each label should be read once, how often it was.
    pub roster: Option<Box<Roster>>,
}

impl Existing {
    pub fn new(
        set: LabelSet,
        in_use: &Cells,
        loose: &[Loose],
        turn: Turn,
        is_scanned: bool,
    ) -> Existing {
        let read = (0..in_use.len()).map(|cell| (in_use.known_group(cell), in_use.label(cell)));
        let labels = read.chain(loose.iter().map(|loose| (loose.group, &*loose.text)));
        let has_groups = in_use.len() > 0 && in_use.group(0).is_some();
        let in_use = SortedLabels::new(labels.filter(|(_, label)| !set.contains(label)).flat_map(
            |(group, label)| {
                let own = has_groups.then(|| group.unwrap_or(ANY_GROUP));
                own.into_iter().chain([ALL_GROUPS]).map(move |group| (group, label))
            },
        ));
        let lengths = set.lengths().chain(in_use.lengths());
        let glyphs = set.glyphs().into_iter().chain(in_use.glyphs());
        let misreading = Misreading::new(turn, lengths, glyphs);
        let scanner = is_scanned.then(|| Scanner::new(&misreading.glyphs, &misreading.turn));
        Existing { ln_set_size: ln_size(&set), set, in_use, misreading, scanner, roster: None }
    }

    pub fn set(&self) -> &LabelSet {
        &self.set
    }

    pub fn turn(&self) -> &Turn {
        &self.misreading.turn
    }

    pub fn contains(&self, label: &str, among: Among) -> bool {
        self.set.contains(label) || self.in_use(among).iter().any(|group| group.contains(label))
    }

    /// `reading` in the width in which it is looked up. A Chinese keyboard may type it in full width.
    pub fn spelled<'a>(&self, reading: &'a str, among: Among) -> Cow<'a, str> {
        if reading.is_ascii() || self.contains(reading, among) {
            reading.into()
        } else {
            narrow(reading)
        }
    }

    /// Whether `reading` exists, and can be no other label. That takes no search.
    pub fn is_ok(&self, reading: &str, among: Among) -> bool {
        let reading = &*self.spelled(reading, among);
        self.contains(reading, among) && self.as_read(reading, among).len() == 1
    }

    /// The labels that `reading` could be, likeliest first. One that is repeated may be a slip, though it exists.
    pub fn candidates(&self, reading: &str, among: Among, is_repeated: bool) -> Vec<Candidate> {
        let reading = &*self.spelled(reading, among);
        let in_use = self.in_use(among);
        let ln_size =
            ln_sum(in_use.iter().map(|group| (group.len() as f64).ln()).chain([self.ln_set_size]));
        let ln_chance = -self.misreading.ln_texts_like(unmarked(reading));
        // How many labels would fit the reading, if they were drawn at random.
        let by_chance = (ln_size + ln_chance).exp();
        if !is_repeated && self.contains(reading, among) {
            return candidates::ranked(self.as_read(reading, among), UNLISTED * by_chance.min(1.0));
        }

        let mut found = Sources::default();
        self.add_misread(reading, &self.set, &mut found);
        in_use.iter().for_each(|group| self.add_misread(reading, group, &mut found));
        let mut of_none = UNLISTED * by_chance.min(1.0);
        if found.0.len() >= MOST_MATCHES {
            // They are too many to find, but all of them have their share.
            of_none = shares::UNCLEAR * by_chance;
        }
        if let Some(scanner) = &self.scanner {
            // A glyph that no label has is the scanner's doing, and no sign of a label that is not listed.
            if !self.misreading.has_glyphs_of(&reading.replace('?', "")) {
                of_none = 0.0;
            }
            let views = scanner.views(reading, &self.misreading.lengths);
            let chance = views.chance();
            let by_chance = (ln_size + chance.ln()).exp();
            of_none += shares::AS_READ * UNLISTED * by_chance.min(views.best());
            let least = f64::max(ABOVE_NOISE * chance, LEAST_SHARE * of_none / shares::AS_READ);
            let mut add = |label: &[char], how, chance| {
                found.add_scanned(label, how, shares::AS_READ * chance);
            };
            views.search(&self.set, least, &mut add);
            in_use.iter().for_each(|group| views.search(group, least, &mut add));
        }
        let weighed = |(label, Ways { how, weight, .. })| Weighed { label, how, weight };
        let mut labels = Vec::from_iter(found.0.into_iter().map(weighed));
        if is_repeated {
            labels.retain(|it| it.label != reading && self.may_be_misread(&it.label, among));
            let label = reading.to_owned();
            labels.push(Weighed { label, how: How::AsRead, weight: shares::AS_READ });
        }
        if let Some(roster) = &self.roster {
            // The fewer are absent, the likelier that each of them was misread.
            let gain = (roster.present + roster.absent) as f64 / roster.absent.max(1) as f64;
            candidates::favour(&mut labels, |label| roster.is_absent(label, among), gain);
        }
        candidates::ranked(labels, of_none)
    }

    /// A label that should be read once, and was, does not stand behind another that exists.
    fn may_be_misread(&self, label: &str, among: Among) -> bool {
        self.roster.as_ref().is_none_or(|roster| roster.is_absent(label, among))
    }

    fn in_use(&self, among: Among) -> [Group<'_>; 2] {
        let groups = match among {
            Among::AllGroups => [ALL_GROUPS, NO_GROUP],
            Among::Group(group) => [group, ANY_GROUP],
            Among::SetAlone => [NO_GROUP, ANY_GROUP],
        };
        groups.map(|group| self.in_use.group(group))
    }

    /// A reading that exists is itself or its turn. If slips counted too, none in a range would be ok.
    fn as_read(&self, reading: &str, among: Among) -> Vec<Weighed> {
        // A scanner sees the letters turn too, and does not know which way up a tag is.
        let (number, weight) = match self.scanner {
            Some(_) => (None, shares::AS_READ),
            None => (turned_number(reading, self.turn()), shares::TURNED),
        };
        let mut turns = Vec::from_iter(self.turn().label(reading).into_iter().chain(number));
        turns.dedup();
        turns.retain(|label| {
            label != reading && self.contains(label, among) && self.may_be_misread(label, among)
        });
        let itself =
            Weighed { label: reading.to_owned(), how: How::AsRead, weight: shares::AS_READ };
        let turns = turns.into_iter().map(|label| Weighed { label, how: How::Turned, weight });
        [itself].into_iter().chain(turns).collect()
    }

    fn add_misread(&self, reading: &str, labels: &impl Trie, found: &mut Sources) {
        self.misreading.sources(reading, labels, |source| {
            found.tally(source.glyphs, source.how).add(source.how, source.share);
        });
    }
}

/// Each label that gives a reading.
#[derive(Default)]
struct Sources(HashMap<String, Ways>);

/// All the ways in which one label gives it, under the name of the likeliest.
struct Ways {
    how: How,
    heaviest: f64,
    weight: f64,
}

impl Ways {
    fn add(&mut self, how: How, weight: f64) {
        self.weight += weight;
        if weight > self.heaviest {
            (self.how, self.heaviest) = (how, weight);
        }
    }
}

impl Sources {
    fn tally(&mut self, label: &[char], how: How) -> &mut Ways {
        self.0.entry(String::from_iter(label)).or_insert(Ways { how, heaviest: 0.0, weight: 0.0 })
    }

    /// A scanner's ways hold all the others, so they only rename those that are about one wrong glyph.
    fn add_scanned(&mut self, label: &[char], how: How, weight: f64) {
        let tally = self.tally(label, how);
        match tally.how {
            How::Changed | How::TurnedButOne | How::LookAlike | How::TurnedLookAlike => {
                tally.add(how, weight);
            }
            _ => tally.weight += weight,
        }
    }
}

/// The logarithm of how many labels a set has, since they may pass the range of a float.
fn ln_size(set: &LabelSet) -> f64 {
    let automaton = &set.forward.automaton;
    // The dead state and the end come first, and every other after those that it leads to.
    let mut sizes = vec![f64::NEG_INFINITY, 0.0];
    for state in automaton.inner_states() {
        let edges = automaton.edges(state).iter();
        sizes.push(ln_sum(edges.map(|edge| (edge.width() as f64).ln() + sizes[edge.to.index()])));
    }
    ln_sum(set.forward.roots.values().map(|root| sizes[root.index()]))
}

/// The logarithm of a sum, from those of its terms.
fn ln_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let greatest = terms.clone().fold(f64::MIN, f64::max);
    greatest + terms.map(|term| (term - greatest).exp()).sum::<f64>().ln()
}
