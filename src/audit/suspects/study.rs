//! All that was learned from a table, and the weight that it gives each account of some records.
//!
//! A weight is how many such cases are expected, over the chance of the records'
//! values and later times if they were just any new individual's.

use super::agreement::RecordPair;
use super::arrivals::Arrivals;
use super::candidates::Candidates;
use super::columns::Kind;
use super::density;
use super::linkage::{Linkage, Separation};
use super::records::Records;
use super::sharing::Sharing;
use super::tracks::Tracks;
use crate::Turn;
use crate::audit::misreading::shares;
use crate::table::Values;

/// This share of right labels look like misreads of others: stems, replacements and stray tags.
const ODD_LABELS: f64 = 0.01;
/// Of the individuals whose first record is misread, this share are never recorded rightly.
const NEVER_RIGHT: f64 = 0.5;
/// An earlier first record seldom fits its label's series so many times better than the later one.
const BEST_ARRIVAL: f64 = 16.0;
/// Rare values go together, as a rare species and its weight do. So values are never taken to
/// be more than so many times as rare as one individual of the group, or one in so many.
const RAREST: f64 = 8.0;
const LEAST_LABELS: usize = 50;
/// A label is out of its series at this share of the usual density, and a record a recapture at this newness.
const SPARSE: f32 = 0.1;
const RECAPTURE: f64 = 0.3;
/// A track that is probably wrong itself counts so much as a target.
const INTRUDER: f64 = 0.1;
/// Where tags are used again, this share are while their last bearer still lives.
const TOO_EARLY: f64 = 0.05;

/// What saves weighing an account to its end.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// A weight below this is of no account.
    pub least: f64,
    /// The most that the piece's values can weigh.
    pub values: f64,
}

pub struct Study<'a> {
    pub records: &'a Records<'a>,
    pub linkage: &'a Linkage<'a>,
    pub tracks: &'a Tracks<'a>,
    pub candidates: Candidates<'a>,
    pub density: Vec<f32>,
    usual_density: f32,
    pub arrivals: Arrivals<'a>,
    reuse: Sharing<'a>,
    pub clashes: Sharing<'a>,
}

impl<'a> Study<'a> {
    pub fn new(
        linkage: &'a Linkage,
        tracks: &'a Tracks,
        recapture: Option<&Values>,
        turn: &Turn,
    ) -> Study<'a> {
        let records = linkage.records;
        let candidates = Candidates::new(records, turn);
        let density = density::of_labels(records, &candidates.misreading);
        let mut sorted = density.clone();
        sorted.sort_unstable_by(f32::total_cmp);
        Study {
            records,
            linkage,
            tracks,
            candidates,
            density,
            usual_density: sorted.get(sorted.len() / 2).copied().unwrap_or(0.0),
            arrivals: Arrivals::learn(linkage, tracks, recapture),
            reuse: Sharing::at_all(records, tracks),
            clashes: Sharing::at_once(records, tracks),
        }
    }

    pub fn label_of(&self, piece: &[u32]) -> usize {
        self.records.get(piece[0]).label as usize
    }

    /// That `piece` is its label's one rightful bearer, and the label one of its series.
    pub fn as_bearer(&self, piece: &[u32]) -> f64 {
        let (label, first) = (self.label_of(piece), piece[0]);
        f64::from(self.density[label])
            * self.arrivals.placement(label, first)
            * self.arrivals.newness(first)
    }

    /// The same if the label only looks like a misread. `reach` is the share of misreads that give its text.
    pub fn as_odd_label(&self, piece: &[u32], reach: f64) -> f64 {
        ODD_LABELS
            * reach
            * self.arrivals.share_of_firsts(piece[0])
            * self.arrivals.newness(piece[0])
    }

    /// That it was given the label on purpose, though another individual has it too.
    pub fn as_further_bearer(&self, piece: &[u32], is_clash: bool) -> f64 {
        let label = self.label_of(piece);
        let reuse = self.reuse.meant(label);
        let meant = if is_clash { self.clashes.meant(label).max(TOO_EARLY * reuse) } else { reuse };
        meant * self.as_newcomer(piece)
    }

    /// That it arrived as it did, with the labels around its own or with any others.
    fn as_newcomer(&self, piece: &[u32]) -> f64 {
        let (arrivals, first) = (&self.arrivals, piece[0]);
        let placement =
            arrivals.placement(self.label_of(piece), first) + arrivals.share_of_firsts(first);
        placement / 2.0 * arrivals.newness(first)
    }

    /// That its right label can't be traced, for each unit of the rate of errors: its individual has
    /// no other record, or has a label that is nothing like this one. That is mostly another's label.
    pub fn as_untraced(&self, piece: &[u32], reach: f64, is_anothers: bool) -> f64 {
        let reach = reach.max(self.density[self.label_of(piece)].into());
        let never_right = NEVER_RIGHT * reach * self.as_newcomer(piece);
        let unrelated = shares::UNRELATED * self.arrivals.recaptures(piece[0]);
        (never_right + unrelated * if is_anothers { 1.0 } else { reach })
            / (piece.len() as f64).sqrt()
    }

    /// That it is a misread of the label of `track`, for each unit of the rate and of the way's share.
    pub fn as_misread(&self, piece: &[u32], track: usize, bounds: Bounds) -> f64 {
        let records = self.tracks.records(track);
        let weight = self.as_part_of(piece, records, Separation::Misread, bounds);
        if weight == 0.0 || !self.is_intruder(track) {
            return weight;
        }
        // An earlier start would not make that track its label's rightful bearer.
        let fit =
            self.linkage.timing(piece, records, Separation::Misread) * self.values(piece, records);
        INTRUDER * weight.min(fit)
    }

    /// That it belongs to the individual of `track`.
    pub fn as_part_of(
        &self,
        piece: &[u32],
        track: &[u32],
        cause: Separation,
        bounds: Bounds,
    ) -> f64 {
        let is_earlier = self.records.time(piece[0]) < self.records.time(track[0]);
        let least = bounds.least / if is_earlier { BEST_ARRIVAL } else { 1.0 };
        // Most candidates lived at quite another time, which is the cheapest thing to find out.
        if bounds.values * self.linkage.best_timing(piece, track) < least {
            return 0.0;
        }
        let timing = self.linkage.timing(piece, track, cause);
        if bounds.values * timing < least {
            return 0.0;
        }
        let weight = timing * self.values(piece, track);
        if !is_earlier || weight < least {
            return weight;
        }
        // Then the individual's label was given out earlier than it seemed.
        let label = self.label_of(track);
        let arrival = |first| {
            let in_series = self.arrivals.placement_without(label, self.label_of(piece), first);
            let at_random =
                (ODD_LABELS + self.reuse.meant(label)) * self.arrivals.share_of_firsts(first);
            (in_series + at_random) * self.arrivals.newness(first)
        };
        weight * arrival(piece[0]) / arrival(track[0])
    }

    /// The most that the values of `piece` can weigh: as much as those of an end of it do with themselves.
    pub fn best_values(&self, piece: &[u32]) -> f64 {
        let itself = |record| self.linkage.agreement.pair_weight(record, record);
        itself(piece[0]).max(itself(piece[piece.len() - 1]))
    }

    /// The match weight of two runs of records.
    pub fn values(&self, piece: &[u32], track: &[u32]) -> f64 {
        let agreement = &self.linkage.agreement;
        let pairs = self.linkage.pairs(piece, track);
        let is_borne_out = piece.len() > 1 && track.len() > 1;
        let weight = |column| Some((column, self.column_weight(column, &pairs, is_borne_out)?));
        let weight = agreement.joint((0..agreement.comparisons.columns.len()).filter_map(weight));
        weight.min(RAREST * self.records.group(piece[0]).labels.len().max(LEAST_LABELS) as f64)
    }

    pub fn column_weight(
        &self,
        column: usize,
        pairs: &[RecordPair],
        is_borne_out: bool,
    ) -> Option<f64> {
        let agreement = &self.linkage.agreement;
        let weight = agreement.column_weight(column, pairs)?;
        let is_long_ago =
            |pair: &RecordPair| pair.say < 1.0 && self.linkage.is_odd_gap(pair.a, pair.b);
        // Whoever holds an animal upside down turns both its tags, and one number on both ears is written once.
        let is_one_slip = |pair: &RecordPair| {
            let labels = [pair.a, pair.b].map(|record| self.records.get(record).label);
            let others = [pair.a, pair.b].map(|record| agreement.comparisons.value(column, record));
            let [Some(a), Some(b)] = others else { return false };
            let are_turns = |[a, b]: [u32; 2]| self.candidates.are_turns(a, b);
            (a != b && [a, b] == labels) || (are_turns(labels) && are_turns([a, b]))
        };
        Some(match agreement.comparisons.columns[column].kind {
            // Over a long absence an individual may have grown by any amount.
            Kind::Measurement if pairs.iter().all(is_long_ago) => (weight + 1.0) / 2.0,
            Kind::Measurement => weight,
            Kind::OtherLabel if weight < 1.0 && pairs.iter().any(is_one_slip) => 1.0,
            // A slip of the pen is not repeated, so a difference that several records bear out weighs more.
            _ if weight < 1.0 && is_borne_out => weight * weight.sqrt(),
            _ => weight,
        })
    }

    /// The share of the texts of a label's shape that are labels of its group.
    pub fn by_chance(&self, label: usize) -> f64 {
        let label = &self.records.labels[label];
        let labels = self.records.groups[label.group as usize].labels.len() as f64;
        f64::min(labels / self.candidates.misreading.ln_texts_like(label.text).exp(), 1.0)
    }

    /// Whether a track clashes with a longer one of its label, where labels are not shared on purpose.
    fn is_intruder(&self, track: usize) -> bool {
        let own = self.tracks.records(track);
        let label = self.label_of(own);
        let mut others =
            self.tracks.near(label, self.records.time(own[0])).map(|t| self.tracks.records(t));
        others.any(|other| other.len() > own.len() && self.tracks.overlap(own, other))
            && self.reuse.meant(label) < ODD_LABELS
    }

    /// Whether a label stands far from any other, in a table whose labels do not.
    pub fn is_out_of_series(&self, label: usize) -> bool {
        self.density[label] < SPARSE * self.usual_density
    }

    /// Whether a record is marked as those of recaptures are.
    pub fn is_recapture(&self, record: u32) -> bool {
        self.arrivals.newness(record) < RECAPTURE
    }
}
