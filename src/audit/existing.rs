//! The labels that exist, and which of them a reading could have been.

use hashbrown::HashMap;

use super::candidates::{self, Candidate, Weighed};
use super::misreading::{How, MOST_MATCHES, Misreading, Scanner, shares, unmarked};
use super::trie::{Group, List, Trie};
use crate::table::Cells;
use crate::{LabelSet, Turn};

/// Beside the readings that are misread, this share are of a label that is not listed at all.
const UNLISTED: f64 = 0.1;
/// The search of a scanner's reading ends at labels with this share.
const LEAST_SHARE: f64 = 0.001;
/// The labels in use stand in this group too, whatever their own.
const ALL_GROUPS: u32 = u32::MAX;
const NO_GROUP: u32 = u32::MAX - 1;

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
    in_use: List,
    misreading: Misreading,
    scanner: Option<Scanner>,
}

impl Existing {
    pub fn new(set: LabelSet, in_use: &Cells, turn: Turn, is_scanned: bool) -> Existing {
        let cells = (0..in_use.len()).filter(|&cell| !set.contains(in_use.label(cell)));
        let in_use = List::new(cells.flat_map(|cell| {
            let own = in_use.group(cell).map(|_| in_use.group_number(cell));
            own.into_iter().chain([ALL_GROUPS]).map(move |group| (group, in_use.label(cell)))
        }));
        let lengths = set.lengths().chain(in_use.lengths());
        let glyphs = set.glyphs().into_iter().chain(in_use.glyphs());
        let misreading = Misreading::new(turn, lengths, glyphs);
        let scanner = is_scanned.then(|| Scanner::new(&misreading.glyphs, &misreading.turn));
        Existing { ln_set_size: ln_size(&set), set, in_use, misreading, scanner }
    }

    pub fn turn(&self) -> &Turn {
        &self.misreading.turn
    }

    pub fn contains(&self, label: &str, among: Among) -> bool {
        self.set.contains(label) || self.in_use(among).contains(label)
    }

    /// The labels that `reading` could be, likeliest first.
    pub fn candidates(&self, reading: &str, among: Among) -> Vec<Candidate> {
        let in_use = self.in_use(among);
        let ln_size = ln_sum([self.ln_set_size, (in_use.len() as f64).ln()].into_iter());
        let ln_chance = -self.misreading.ln_texts_like(unmarked(reading));
        // How many labels would fit the reading, if they were drawn at random.
        let by_chance = (ln_size + ln_chance).exp();
        if self.contains(reading, among) {
            return candidates::ranked(self.as_read(reading, among), UNLISTED * by_chance.min(1.0));
        }

        let mut found = Found::default();
        self.add_misread(reading, &self.set, &mut found);
        self.add_misread(reading, &in_use, &mut found);
        let mut of_none = UNLISTED * by_chance.min(1.0);
        if found.0.len() >= MOST_MATCHES {
            // They are too many to find, but all of them have their share.
            of_none = shares::UNCLEAR * by_chance;
        }
        if let Some(scanner) = &self.scanner {
            let views = scanner.views(reading, &self.misreading.lengths);
            let chance = views.chance();
            let by_chance = (ln_size + chance.ln()).exp();
            of_none += shares::AS_READ * UNLISTED * by_chance.min(views.best());
            // Noise fits every label alike, and so names none.
            let least = f64::max(4.0 * chance, LEAST_SHARE * of_none / shares::AS_READ);
            let mut add = |label: &[char], how, chance| {
                found.add_scanned(label, how, shares::AS_READ * chance);
            };
            views.search(&self.set, least, &mut add);
            views.search(&in_use, least, &mut add);
        }
        let weighed = |(label, Ways { how, weight, .. })| Weighed { label, how, weight };
        candidates::ranked(found.0.into_iter().map(weighed).collect(), of_none)
    }

    fn in_use(&self, among: Among) -> Group<'_> {
        self.in_use.group(match among {
            Among::AllGroups => ALL_GROUPS,
            Among::Group(group) => group,
            Among::SetAlone => NO_GROUP,
        })
    }

    /// A reading that exists is itself or its turn. If slips counted too, none in a range would be ok.
    fn as_read(&self, reading: &str, among: Among) -> Vec<Weighed> {
        let weighed = |label, how, weight| Weighed { label, how, weight };
        let itself = |weight| weighed(reading.to_owned(), How::AsRead, weight);
        let turned = self.turn().label(reading);
        let Some(turned) = turned.filter(|label| label != reading && self.contains(label, among))
        else {
            return vec![itself(shares::AS_READ)];
        };
        // A person sees which way up a tag is, and a scanner does not.
        let weight = if self.scanner.is_some() { shares::AS_READ } else { shares::TURNED };
        vec![itself(shares::AS_READ), weighed(turned, How::Turned, weight)]
    }

    fn add_misread(&self, reading: &str, labels: &impl Trie, found: &mut Found) {
        self.misreading.sources(reading, labels, |source| {
            found.ways(source.glyphs, source.how).add(source.how, source.share);
        });
    }
}

/// Each label that gives a reading.
#[derive(Default)]
struct Found(HashMap<String, Ways>);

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

impl Found {
    fn ways(&mut self, label: &[char], how: How) -> &mut Ways {
        self.0.entry(String::from_iter(label)).or_insert(Ways { how, heaviest: 0.0, weight: 0.0 })
    }

    /// A scanner's ways hold all the others, so they only rename those that are about one wrong glyph.
    fn add_scanned(&mut self, label: &[char], how: How, weight: f64) {
        let ways = self.ways(label, how);
        match ways.how {
            How::Changed | How::TurnedButOne | How::LookAlike | How::TurnedLookAlike => {
                ways.add(how, weight);
            }
            _ => ways.weight += weight,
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
