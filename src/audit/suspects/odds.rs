//! The odds that some records are wrongly labelled: all the accounts in which they are, against all the others.

use std::cell::OnceCell;

use super::agreement::ODD_VALUES;
use super::candidates::RightLabel;
use super::linkage::{EACH_SIDE, Separation};
use super::study::{Bounds, Study};
use crate::audit::misreading::How;

/// Even where labels are hardly ever shared, some tags were doubled on purpose or at the
/// maker's. These are the best odds that a label on a second individual is wrong, with no other sign.
const CLASH: f64 = 16.0;
const REUSE: f64 = 4.0;
/// With less than these odds for one of two accounts, the table can't tell which holds.
pub const TOO_CLOSE: f64 = 8.0;
/// Of two bearers that are so close, the suspect is the one whose right label can be told.
const TRACEABLE: f64 = 4.0;
/// A label is named if it has this share of the chance, and half as much again as any other.
const NAMED: f64 = 0.4;
/// An account with less than these odds changes no verdict.
const NEGLIGIBLE: f64 = 1.0 / 300.0;
/// For a hasty look, what a good candidate weighs: its way's share and its timing, and at least its values.
const GOOD_FIT: f64 = 0.007;
const LEAST_VALUES: f64 = 10.0;

/// A label whose individual some records may belong to.
#[derive(Clone, Copy)]
pub struct Target {
    /// The one of its tracks that fits best.
    pub track: usize,
    pub how: How,
    /// For each unit of the rate of errors, as are all weights of wrong labels.
    pub weight: f64,
}

/// The accounts of a piece, which is a track or a run of its records.
pub struct Accounts<'a> {
    pub piece: &'a [u32],
    /// The best few, best first.
    pub targets: Vec<Target>,
    /// The weight of all the targets, and of a right label that is none of them.
    pub traced: f64,
    pub untraced: f64,
    /// The weight of a right label.
    pub right: f64,
    /// For each untraced error of its kind, how many tags really were made twice.
    twin_tags: f64,
    /// Whether it shows a sign of a wrong label, whatever the right one may be.
    pub is_odd: bool,
    /// The track of the same label that may as well be the wrong one.
    pub rival: Option<usize>,
}

impl Accounts<'_> {
    pub fn odds(&self, rate: f64) -> f64 {
        rate * (self.traced + self.untraced) / self.as_right(rate)
    }

    /// The target that stands out.
    pub fn named(&self) -> Option<Target> {
        let next = self.targets.get(1).map_or(0.0, |next| next.weight);
        let least = f64::max(NAMED * (self.traced + self.untraced), 1.5 * next);
        self.targets.first().copied().filter(|best| best.weight >= least)
    }

    pub fn as_right(&self, rate: f64) -> f64 {
        f64::max(self.right + rate * self.twin_tags * self.untraced, f64::MIN_POSITIVE)
    }
}

/// Weighs the pieces of one label.
struct Scales<'a> {
    study: &'a Study<'a>,
    label: usize,
    rate: f64,
    /// The candidates, and the share of all misreads that would give this label's text, up to 1.
    candidates: OnceCell<(Vec<RightLabel>, f64)>,
    is_thorough: bool,
}

/// The accounts of each piece of `label`, if errors had about this `rate`. Unless it `is_thorough`,
/// a piece that nothing speaks against is not compared with any candidate.
pub fn of_label<'a>(
    study: &'a Study<'a>,
    label: usize,
    rate: f64,
    is_thorough: bool,
) -> Vec<Accounts<'a>> {
    let scales = Scales { study, label, rate, candidates: OnceCell::new(), is_thorough };
    let mut all = scales.whole_tracks();
    for track in study.tracks.of_label(label).map(|track| study.tracks.records(track)) {
        for run in odd_runs(study, track) {
            let before = &track[run.start.saturating_sub(EACH_SIDE)..run.start];
            let after = &track[run.end..track.len().min(run.end + EACH_SIDE)];
            let piece = &track[run];
            let (right, is_clash) = scales.beside_others(piece, &[before, after].concat());
            all.extend(scales.accounts(piece, right, is_clash));
        }
    }
    all
}

/// A misread may have been drawn into the track of its label's rightful bearer. These are the
/// runs between the track's odd steps, and the single records beside them.
fn odd_runs(study: &Study, track: &[u32]) -> Vec<std::ops::Range<usize>> {
    let linkage = study.linkage;
    let is_odd = |&at: &usize| {
        let mut weights = linkage.agreement.weights(track[at], track[at - 1]);
        linkage.is_odd_gap(track[at - 1], track[at])
            || weights.any(|(_, weight)| weight < ODD_VALUES)
    };
    let mut runs = Vec::new();
    let mut start = 0;
    for at in (1..track.len()).filter(is_odd) {
        runs.extend([start..at, at - 1..at, at..at + 1]);
        start = at;
    }
    runs.extend((start > 0).then_some(start..track.len()));
    runs.dedup();
    runs
}

impl<'a> Scales<'a> {
    /// One track keeps the label: the one that is likeliest to, beside its other accounts.
    fn whole_tracks(&self) -> Vec<Accounts<'a>> {
        let study = self.study;
        let tracks = study.tracks.of_label(self.label);
        let as_keeper = |accounts: &mut Accounts| {
            accounts.right +=
                study.as_bearer(accounts.piece) + study.as_odd_label(accounts.piece, self.reach());
            accounts.untraced = study.as_untraced(accounts.piece, self.reach(), false);
            accounts.twin_tags = 0.0;
        };
        if tracks.len() == 1 {
            let piece = study.tracks.records(tracks.start);
            let mut accounts = self.accounts(piece, study.as_bearer(piece), false);
            if let Some(accounts) = &mut accounts {
                accounts.right = 0.0;
                as_keeper(accounts);
            }
            return Vec::from_iter(accounts);
        }
        let mut all = Vec::new();
        // For each track, how much likelier it is as the label's keeper than in any other way.
        let mut claims = Vec::new();
        for piece in tracks.clone().map(|track| study.tracks.records(track)) {
            let (right, is_clash) = self.beside_others(piece, &[]);
            let accounts = self.accounts(piece, right, is_clash);
            let in_other_ways = accounts
                .as_ref()
                .map_or(right, |a| a.as_right(self.rate) * (1.0 + a.odds(self.rate)));
            claims.push(
                (study.as_bearer(piece) + study.as_odd_label(piece, self.reach())) / in_other_ways,
            );
            all.push(accounts);
        }
        // Of equals, the first keeps it.
        let is_named = |track: usize| all[track].as_ref().and_then(Accounts::named).is_some();
        let claim = |track: usize| claims[track] / if is_named(track) { TRACEABLE } else { 1.0 };
        let keeper =
            (0..all.len()).rev().max_by(|&a, &b| claim(a).total_cmp(&claim(b))).unwrap_or(0);
        for (track, accounts) in all.iter_mut().enumerate() {
            let Some(accounts) = accounts else { continue };
            if track == keeper {
                as_keeper(accounts);
            } else if TOO_CLOSE * claims[track] > claims[keeper] {
                accounts.rival = Some(tracks.start + keeper);
            }
        }
        all.into_iter().flatten().collect()
    }

    /// That `piece` is rightly labelled though the label has other records, and whether they are
    /// of the same time. `rest` is what stands around it in its own track.
    fn beside_others(&self, piece: &[u32], rest: &[u32]) -> (f64, bool) {
        let study = self.study;
        let own = study.tracks.of_record(piece[0]);
        let others = study.tracks.near(self.label, study.records.time(piece[0]));
        let others = others.filter(|&track| track != own).map(|track| study.tracks.records(track));
        let others = Vec::from_iter(others.chain([rest]).filter(|other| !other.is_empty()));
        let is_clash = others.iter().any(|other| study.tracks.overlap(piece, other));
        let further = study.as_further_bearer(piece, is_clash);
        let bounds = Bounds { least: NEGLIGIBLE * further, values: study.best_values(piece) };
        let parts =
            others.iter().map(|other| study.as_part_of(piece, other, Separation::Chance, bounds));
        (further + parts.sum::<f64>(), is_clash)
    }

    fn accounts(&self, piece: &'a [u32], right: f64, is_clash: bool) -> Option<Accounts<'a>> {
        let study = self.study;
        let values = study.best_values(piece);
        let least = NEGLIGIBLE * right / self.rate;
        // Where the values say little, it is the times that give a misread away.
        let end = study.linkage.end(piece[piece.len() - 1]);
        let good_candidate = GOOD_FIT * values.max(LEAST_VALUES) / end / piece.len() as f64;
        if !self.is_thorough && good_candidate < least {
            return None;
        }
        let target = |candidate: &RightLabel| {
            let bounds = Bounds { least: least / candidate.share, values };
            let weigh = |track| (track, study.as_misread(piece, track, bounds));
            let near = study.tracks.near(candidate.label, study.records.time(piece[0]));
            let (mut best, mut total) = ((0, 0.0), 0.0);
            for (track, weight) in near.map(weigh) {
                total += weight;
                best = if weight > best.1 { (track, weight) } else { best };
            }
            (total > 0.0).then_some(Target {
                track: best.0,
                how: candidate.how,
                weight: candidate.share * total,
            })
        };
        let mut targets = Vec::from_iter(self.candidates().0.iter().filter_map(target));
        let traced = targets.iter().map(|target| target.weight).sum();
        targets.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        targets.truncate(3);
        let untraced = study.as_untraced(piece, self.reach(), true);
        let twin_tags = 1.0 / if is_clash { CLASH } else { REUSE };
        let is_odd = piece.len() < study.records.labels[self.label].records.len()
            || study.is_out_of_series(self.label)
            || study.is_recapture(piece[0]);
        Some(Accounts { piece, targets, traced, untraced, right, twin_tags, is_odd, rival: None })
    }

    fn candidates(&self) -> &(Vec<RightLabel>, f64) {
        self.candidates.get_or_init(|| {
            let candidates = self.study.candidates.of(self.label);
            let reach = candidates.iter().map(|candidate| candidate.share).sum::<f64>();
            (candidates, reach.clamp(self.study.by_chance(self.label), 1.0))
        })
    }

    fn reach(&self) -> f64 {
        self.candidates().1
    }
}
