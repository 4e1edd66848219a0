//! When a new individual is to be expected under a label, and with what values.
//!
//! Tags are mostly given out in order. So a first record of 661 is no surprise in the week and the
//! plot of 660 and 662. Where they are given out at random, the table shows that too.

use super::agreement::{Agreement, RecordPair};
use super::density::neighbours;
use super::linkage::Linkage;
use super::records::Records;
use super::tracks::Tracks;
use super::{gaps, recaptures};
use crate::table::Values;

/// A label is compared with so many on each side.
const NEIGHBOURS: usize = 3;
/// Distances of 1 to 3, 4 to 15, 16 to 63 and so on. Ear tags may be in order, and transponders not.
const DISTANCES: usize = 6;
/// More labels than this no longer move the estimates.
const MOST_LABELS: usize = 3000;
const ROUNDS: usize = 8;
/// Before the table has spoken: that a label follows a neighbour, and that a value then does.
const IN_ORDER: f64 = 0.5;
const FOLLOWING: f64 = 0.2;
/// A group's visits are assumed to be alike, by so many records' worth.
const PRIOR_RECORDS: f64 = 2.0;

/// How many records there are, and how many of them are an individual's first.
#[derive(Clone, Copy, Default)]
struct Firsts {
    all: f64,
    first: f64,
}

/// A neighbour's first record, and the chances that a label was given out along with it, or regardless of it.
struct Guide {
    first: u32,
    distance: usize,
    following: f64,
    at_random: f64,
}

pub struct Arrivals<'a> {
    records: &'a Records<'a>,
    tracks: &'a Tracks<'a>,
    by_visit: Vec<Firsts>,
    by_group: Vec<Firsts>,
    /// Empty if no column tells recaptures.
    newness: Vec<f32>,
    /// By their distance, the share of labels that are given out along with a neighbour.
    in_order: [f64; DISTANCES],
    /// How far apart in time such two are, and how their values compare.
    gaps: Vec<f64>,
    agreement: Agreement<'a>,
}

impl<'a> Arrivals<'a> {
    pub fn learn(
        linkage: &Linkage<'a>,
        tracks: &'a Tracks,
        recapture: Option<&Values>,
    ) -> Arrivals<'a> {
        let records = linkage.records;
        let no_gaps = vec![0.0; records.longest_gap() as usize + 1];
        let mut arrivals = Arrivals {
            records,
            tracks,
            by_visit: vec![Firsts::default(); records.visits()],
            by_group: vec![Firsts::default(); records.groups.len()],
            newness: recapture
                .map_or(Vec::new(), |values| recaptures::newness(records, tracks, values)),
            in_order: [IN_ORDER; DISTANCES],
            gaps: gaps::chances(&no_gaps),
            agreement: Agreement::assuming(linkage.agreement.comparisons, FOLLOWING),
        };
        for track in 0..tracks.len() {
            for (before, &record) in tracks.records(track).iter().enumerate() {
                let visit = records.visit(record).map(|visit| &mut arrivals.by_visit[visit]);
                let group = &mut arrivals.by_group[records.label(record).group as usize];
                for count in visit.into_iter().chain([group]) {
                    count.all += 1.0;
                    count.first += f64::from(before == 0);
                }
            }
        }
        (0..ROUNDS).for_each(|_| arrivals.learn_order(no_gaps.clone()));
        arrivals
    }

    /// One round of expectation maximisation: each first record is shared out among its neighbours, and chance.
    fn learn_order(&mut self, mut gaps: Vec<f64>) {
        let records = self.records;
        let mut pairs = Vec::new();
        // By distance, how many labels followed a neighbour, and how many might have.
        let mut counts = [[2.0 * IN_ORDER, 2.0]; DISTANCES];
        for track in (0..self.tracks.len()).step_by(self.tracks.len().div_ceil(MOST_LABELS).max(1))
        {
            let first = self.tracks.first_record(track);
            let label = records.get(first).label as usize;
            let total = self.placement(label, first);
            for guide in self.guides(label, label, first) {
                counts[guide.distance][0] += guide.following / total;
                counts[guide.distance][1] += (guide.following + guide.at_random) / total;
                pairs.push(RecordPair { a: first, b: guide.first, say: guide.following / total });
            }
        }
        for pair in &pairs {
            if let Some(gap) = records.time(pair.a).gap(records.time(pair.b)) {
                gaps[gap as usize] += pair.say;
            }
        }
        self.in_order = counts.map(|[following, all]| following / all);
        self.gaps = gaps::chances(&gaps);
        self.agreement.learn(&pairs);
    }

    /// The neighbours of `label`, but for `except`, as accounts of its being given out with `record`.
    fn guides(&self, label: usize, except: usize, record: u32) -> impl Iterator<Item = Guide> {
        let records = self.records;
        let side = move |side| {
            neighbours(records, label, side).filter(move |n| n.0 != except).take(NEIGHBOURS)
        };
        // The nearer have more say.
        let says: f64 = side(-1).chain(side(1)).map(|(_, distance)| 1.0 / distance as f64).sum();
        let at_random = self.share_of_firsts(record);
        side(-1).chain(side(1)).map(move |(neighbour, distance)| {
            let first = self.tracks.nearest_first_record(neighbour, records.time(record));
            let timing = match records.time(record).gap(records.time(first)) {
                None => at_random,
                Some(0) => self.gaps[0],
                // Half of such gaps lie before, and half after.
                Some(gap) => self.gaps[gap as usize] / 2.0,
            };
            let say = 1.0 / (distance as f64 * says);
            let distance = (distance.ilog2() as usize / 2).min(DISTANCES - 1);
            let in_order = self.in_order[distance];
            let values = self.agreement.pair_weight(record, first);
            // One that was missed at first still has its neighbours' year of birth, or their plot.
            let at_random = say * (1.0 - in_order) * at_random * (1.0 + values) / 2.0;
            Guide { first, distance, following: say * in_order * timing * values, at_random }
        })
    }

    /// The chance that `label` is given out at the time of `record`, times how much likelier
    /// that record's values are for it than for any label.
    pub fn placement(&self, label: usize, record: u32) -> f64 {
        self.placement_without(label, label, record)
    }

    /// The same if the label `except` is a misread, and so no neighbour.
    pub fn placement_without(&self, label: usize, except: usize, record: u32) -> f64 {
        let accounts =
            self.guides(label, except, record).map(|guide| guide.following + guide.at_random);
        accounts.reduce(|a, b| a + b).unwrap_or_else(|| self.share_of_firsts(record))
    }

    /// The share of its group's other individuals that are first seen at the time of `record`.
    pub fn share_of_firsts(&self, record: u32) -> f64 {
        let is_first = self.tracks.first_record(self.tracks.of_record(record)) == record;
        let (visit, group) = self.counts(record);
        let any_time = 1.0 / f64::from(self.records.group(record).times);
        visit.map_or(any_time, |visit| {
            (visit.first - f64::from(is_first) + PRIOR_RECORDS * any_time)
                / (group.first - f64::from(is_first) + PRIOR_RECORDS)
        })
    }

    /// How many recaptures there are at the time of `record`, for each individual of its group.
    pub fn recaptures(&self, record: u32) -> f64 {
        let (visit, group) = self.counts(record);
        let mean = || (group.all - group.first) / f64::from(self.records.group(record).times);
        visit.map_or_else(mean, |visit| visit.all - visit.first) / group.first
    }

    fn counts(&self, record: u32) -> (Option<Firsts>, Firsts) {
        let visit = self.records.visit(record).map(|visit| self.by_visit[visit]);
        (visit, self.by_group[self.records.label(record).group as usize])
    }

    /// How much likelier it is that `record` is marked as it is, if it is its individual's first.
    pub fn newness(&self, record: u32) -> f64 {
        self.newness.get(record as usize).map_or(1.0, |&newness| newness.into())
    }
}
