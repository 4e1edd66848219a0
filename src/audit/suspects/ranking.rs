//! Chooses suspects that do not contradict each other from the weighed pieces, and learns how common errors are.
//!
//! No record is in two suspects. If 86 is taken for 98, that 98 is not also taken for 86.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};

use super::model::Model;
use super::odds::{POSSIBLE, Weighed};
use super::training::ROUNDS;
use crate::audit::tuning::{ERROR_RATE, FOUND, HIGHEST_RATE, TELLING, TOO_CLOSE};

pub struct Ranked {
    pub weighed: Weighed,
    /// Whether its first candidate's label may as well be the wrong one.
    pub is_reversible: bool,
}

/// The share of records at which an error begins. A table with many clear errors makes its
/// unclear ones likelier, and a clean table makes them less likely.
pub fn error_rate(model: &Model, all: &[Weighed]) -> f64 {
    let records = model.records.all.len() as f64;
    (0..ROUNDS).fold(ERROR_RATE, |rate, _| {
        // Weak suspects are not counted. There are many, and most come from the method's limits and not from errors.
        let suspects = rank(model, all.iter().filter(|it| it.odds(rate) >= 1.0).cloned(), rate);
        let odds = suspects.iter().map(|it| it.weighed.odds(rate)).filter(|&odds| odds >= 1.0);
        let errors = odds.map(|odds| 1.0 - 1.0 / (1.0 + odds)).sum::<f64>() / FOUND;
        f64::min((errors + 1.0) / (records + 1.0 / ERROR_RATE), HIGHEST_RATE)
    })
}

/// Every conflict, and the other pieces that are worth a look. The best come first.
pub fn rank(model: &Model, all: impl Iterator<Item = Weighed>, rate: f64) -> Vec<Ranked> {
    let is_wanted = |it: &Weighed| {
        // An owner with no probable right label needs stronger evidence to be a suspect.
        let is_vague = it.is_owner && it.probably().is_none();
        let least = if is_vague { POSSIBLE.max(TELLING * rate) } else { POSSIBLE };
        !it.conflicts.is_empty() || it.odds(rate) >= least
    };
    // Of two that are alike in every way, the later is the suspect.
    let order = |it: &Weighed| {
        let (first, last) = (it.piece[0], it.piece[it.piece.len() - 1]);
        (it.odds(rate).to_bits(), model.records.time(first), first, last, it.piece.len())
    };
    let mut waiting = BTreeMap::from_iter(all.filter(is_wanted).map(|it| (order(&it), it)));

    let mut kept = Kept::new(model);
    while let Some((_, mut weighed)) = waiting.pop_last() {
        kept.note_reverse(&weighed, rate);
        // If all the records of a track are suspects already, it can't be a candidate.
        let before = weighed.candidates.len();
        weighed.candidates.retain(|candidate| kept.left_in(candidate.track) > 0);
        if weighed.candidates.len() < before {
            waiting.extend(is_wanted(&weighed).then(|| (order(&weighed), weighed)));
        } else if !weighed.conflicts.is_empty() || !kept.explains(&weighed) {
            kept.add(weighed);
        }
    }
    kept.suspects
}

/// The suspects so far, and what they say of each record and track.
struct Kept<'a> {
    model: &'a Model<'a>,
    suspects: Vec<Ranked>,
    records: HashSet<u32>,
    /// For a track, how many of its records are suspects, and the first suspect that probably belongs to it.
    wrong: HashMap<usize, usize>,
    named_by: HashMap<usize, usize>,
}

impl<'a> Kept<'a> {
    fn new(model: &'a Model) -> Kept<'a> {
        let (suspects, records, wrong, named_by) = Default::default();
        Kept { model, suspects, records, wrong, named_by }
    }

    fn add(&mut self, weighed: Weighed) {
        for &record in &weighed.piece {
            self.records.insert(record);
            *self.wrong.entry(self.model.tracks.of_record(record)).or_default() += 1;
        }
        if let Some(candidate) = weighed.probably() {
            self.named_by.entry(candidate.track).or_insert(self.suspects.len());
        }
        self.suspects.push(Ranked { weighed, is_reversible: false });
    }

    /// How many records of a track are no suspects.
    fn left_in(&self, track: usize) -> usize {
        self.model.tracks.records(track).len() - self.wrong.get(&track).unwrap_or(&0)
    }

    /// Whether a better suspect has some of these records, or takes away what was odd about them.
    fn explains(&self, weighed: &Weighed) -> bool {
        let own = self.model.tracks.of_record(weighed.piece[0]);
        let is_rest = weighed.piece.len() >= self.left_in(own);
        let taken_for =
            |track| self.named_by.get(&track).map(|&it| &self.suspects[it].weighed.piece);
        // Of two rows at one time, only one is needed to fill another label's gap.
        let has_right_label = weighed.probably().is_some_and(|candidate| {
            let gap = |better: &Vec<u32>| self.model.records.gap(better[0], weighed.piece[0]);
            taken_for(candidate.track).and_then(gap) != Some(0)
        });
        // If 86 is taken for 98, then 98 is trusted, unless it is a stray label with still fewer records.
        let is_trusted = taken_for(own).is_some_and(|better| {
            has_right_label || !weighed.is_owner || weighed.piece.len() >= better.len()
        });
        weighed.piece.iter().any(|record| self.records.contains(record))
            || (is_rest && is_trusted)
            // Two parts of a track make each other look odd. Once one is a suspect, the other is explained.
            || (self.wrong.contains_key(&own) && (is_rest || !has_right_label))
    }

    /// If `weighed` is the probable label of a better suspect, notes whether the reverse misread is nearly as likely.
    fn note_reverse(&mut self, weighed: &Weighed, rate: f64) {
        let own = self.model.tracks.of_record(weighed.piece[0]);
        let is_rest = weighed.piece.len() >= self.left_in(own);
        let Some(&better) = self.named_by.get(&own).filter(|_| is_rest) else { return };
        let better = &mut self.suspects[better];
        let track = self.model.tracks.of_record(better.weighed.piece[0]);
        let back = weighed.candidates.iter().find(|candidate| candidate.track == track);
        let odds = back.map_or(0.0, |back| weighed.odds(rate) * weighed.share(back));
        better.is_reversible |= TOO_CLOSE * odds > better.weighed.odds(rate);
    }
}
