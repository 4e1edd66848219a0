//! The likelihood ratio that some records belong to one individual, and not to two. Their values
//! give one such ratio, and their times another.

use super::gaps::LifeTable;
use super::records::{Records, Time};
use crate::audit::matching::{Agreement, GREATEST_WEIGHT, MatchWeight, RecordPair};
use crate::audit::tuning::UNCOMMON;

/// A record is compared with this many others. That is enough to outvote one mistyped value, and few enough to follow
/// an animal that moves or grows.
pub const NEAREST: usize = 3;

/// What training has learned of one individual's records.
pub struct Linkage<'a> {
    pub records: &'a Records<'a>,
    pub agreement: Agreement<'a>,
    pub life_table: LifeTable,
    /// The share of records that are not their individual's last.
    pub seen_again: f64,
    /// The share of individuals whose label another had before them.
    pub shared: f64,
}

/// How the times of a piece fit among those of a track.
#[derive(Clone, Copy)]
pub struct Timing {
    /// The likelihood ratio of one history to two, with no penalty for two records at the same time.
    pub ratio: f64,
    /// How often the piece comes back, after a time at which only the track has a record.
    pub comebacks: i32,
    /// At how many times both have a record, and in how many unbroken runs those times stand.
    pub doubled: i32,
    pub doubled_runs: i32,
    /// The chance that an individual has a second record at one time anyway.
    pub at_once: f64,
}

impl Linkage<'_> {
    /// The chance that an individual's next record after `first` is at the time of `second`.
    fn next(&self, first: u32, second: u32) -> f64 {
        match self.records.gap(first, second) {
            Some(gap) => self.life_table.at(gap),
            None => self.seen_again / self.records.times_in_group(first),
        }
    }

    /// The chance that an individual has no record after `last`.
    fn end(&self, last: u32) -> f64 {
        let left = self.records.times_left(last);
        left.map_or(1.0 - self.seen_again, |left| self.life_table.not_by(left))
    }

    /// The likelihood ratio that `record` follows `last`, against a new individual at a random time.
    pub fn follows(&self, last: u32, record: u32) -> f64 {
        self.next(last, record) / self.end(last) * self.records.times_in_group(record)
    }

    /// A quick estimate of the ratio of [`timing`](Linkage::timing), if one of two spans ends before the other begins.
    #[inline]
    pub fn one_after_other(&self, spans: [[Time; 2]; 2], times_in_group: f64) -> Option<f64> {
        let [[_, last], [first, _]] =
            if spans[0] < spans[1] { spans } else { [spans[1], spans[0]] };
        let (last, first) = (last.known()?, first.known()?);
        let (gap, left) = (first.checked_sub(last + 1)? + 1, times_in_group as u32 - 1 - last);
        Some(self.life_table.at(gap) / self.life_table.not_by(left) * times_in_group)
    }

    /// Whether few individuals have so long a gap between two records, or so short a one.
    pub fn is_odd_gap(&self, first: u32, second: u32) -> bool {
        match self.records.gap(first, second) {
            None => false,
            Some(0) => self.life_table.at(0) < UNCOMMON,
            Some(gap) => self.life_table.as_late_as(gap) < UNCOMMON,
        }
    }

    /// The records of a piece and of a track that are nearest in time. The nearer count for more.
    pub fn nearest_pairs(&self, piece: &[u32], track: &[u32]) -> Vec<RecordPair> {
        let records = self.records;
        let mut pairs = Vec::with_capacity(NEAREST * NEAREST);
        for &a in records.around(piece, track[0], NEAREST) {
            for &b in records.around(track, a, NEAREST) {
                let gap = records.gap(a, b).unwrap_or(1).max(1);
                pairs.push(RecordPair { a, b, count: 1.0 / f64::from(gap) });
            }
        }
        pairs
    }

    pub fn match_weight(&self, piece: &[u32], track: &[u32]) -> MatchWeight {
        self.agreement.of_pairs(&self.nearest_pairs(piece, track))
    }

    /// Walks through the times of both, and compares the steps of one history with those of two.
    pub fn timing(&self, piece: &[u32], track: &[u32]) -> Timing {
        let records = self.records;
        let (mut own, others) = (records.dated(piece), records.dated(track));
        if own.is_empty() || others.is_empty() {
            // With no times, the piece is just a further record of the individual.
            let (ratio, at_once) = (1.0 / (1.0 - self.seen_again), self.seen_again);
            return Timing { ratio, comebacks: 0, doubled: 1, doubled_runs: 1, at_once };
        }
        let (ratio, at_once) = (records.times_in_group(piece[0]), self.life_table.at(0));
        let mut timing = Timing { ratio, comebacks: 0, doubled: 0, doubled_runs: 0, at_once };
        // The track's earlier steps are the same in both cases.
        let (earlier, mut others) = others.split_at(records.before(others, records.time(own[0])));
        let (mut last_own, mut last_other) = (None, earlier.last().copied());
        let (mut last, mut was_doubled) = (last_other, false);
        let step = |from: Option<u32>, to: u32| from.map_or(1.0, |from| self.next(from, to));
        // So are its later steps, once it has had a record after the piece.
        while !own.is_empty() || (last == last_own && !others.is_empty()) {
            let firsts = own.first().into_iter().chain(others.first());
            let Some(time) = firsts.map(|&record| records.time(record)).min() else { break };
            let [mine, theirs] = [&mut own, &mut others].map(|some| records.take_at(some, time));
            let Some(now) = mine.or(theirs) else { break };
            let is_doubled = mine.is_some() && theirs.is_some();
            timing.comebacks += i32::from(mine.is_some() && last_own.is_some() && last != last_own);
            timing.doubled += i32::from(is_doubled);
            timing.doubled_runs += i32::from(is_doubled && !was_doubled);
            // Two individuals may well be found at the same visits, so that is no evidence that they are one.
            if is_doubled {
                last_own = None;
            }
            was_doubled = is_doubled;
            timing.ratio *= step(last.replace(now), now);
            timing.ratio /= mine.map_or(1.0, |mine| step(last_own.replace(mine), mine));
            timing.ratio /= theirs.map_or(1.0, |theirs| step(last_other.replace(theirs), theirs));
            timing.ratio = timing.ratio.min(GREATEST_WEIGHT);
        }
        // One history has one end fewer: that of whichever stops first.
        let stopping = if last == last_own { last_other } else { last_own };
        timing.ratio /= stopping.map_or(1.0, |last| self.end(last));
        timing
    }
}
