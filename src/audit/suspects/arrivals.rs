//! When a new individual is to be expected under a label, and with what values.
//!
//! Tags are mostly given out in order. So a first record of 661 is no surprise in the week and the
//! plot of 660 and 662. Where tags are given out at random, the table shows that too.

use super::gaps;
use super::linkage::Linkage;
use super::records::Records;
use super::tracks::Tracks;
use super::training::ROUNDS;
use crate::audit::matching::{Agreement, RecordPair};
use crate::audit::tuning::{NEIGHBOURS, PRIOR_COUNT};

/// Distances of 1 to 3, 4 to 15, 16 to 63 and so on. Ear tags may be in order, and transponders not.
const DISTANCES: usize = 6;
/// More tracks than this no longer move the estimates.
const MOST_TRACKS: usize = 5000;

/// How many records there are, and how many of them are an individual's first.
#[derive(Clone, Copy, Default)]
struct Counts {
    all: f64,
    first: f64,
}

/// What one neighbour of a label says of its first record.
struct Neighbour {
    /// The neighbour's own first record.
    first: u32,
    distance: usize,
    /// The likelihood of the record if the two labels were given out together, and if they were not.
    together: f64,
    apart: f64,
}

pub struct Arrivals<'a> {
    records: &'a Records<'a>,
    tracks: &'a Tracks<'a>,
    by_visit: Vec<Counts>,
    by_group: Vec<Counts>,
    /// By their distance, the share of neighbours that are given out together.
    in_order: [f64; DISTANCES],
    /// How far apart in time two such neighbours are first recorded, and how their values compare.
    gaps: Vec<f64>,
    agreement: Agreement<'a>,
}

impl<'a> Arrivals<'a> {
    pub fn learn(linkage: &Linkage<'a>, tracks: &'a Tracks) -> Arrivals<'a> {
        let records = linkage.records;
        let mut arrivals = Arrivals {
            records,
            tracks,
            by_visit: vec![Counts::default(); records.visits()],
            by_group: vec![Counts::default(); records.groups.len()],
            in_order: [0.5; DISTANCES],
            gaps: gaps::chances(&records.no_gaps()),
            agreement: Agreement::assuming(linkage.agreement.comparisons, 0.5),
        };
        for record in 0..records.all.len() as u32 {
            let visit = records.visit(record).map(|visit| &mut arrivals.by_visit[visit]);
            let group = &mut arrivals.by_group[records.label(record).group as usize];
            for counts in visit.into_iter().chain([group]) {
                counts.all += 1.0;
                counts.first += f64::from(tracks.is_first(record));
            }
        }
        let stride = tracks.len().div_ceil(MOST_TRACKS);
        let labels = (0..records.labels.len()).filter(|&label| records.is_sampled(label, stride));
        let sample = Vec::from_iter(labels.flat_map(|label| tracks.of_label(label)));
        (0..ROUNDS).for_each(|_| arrivals.learn_order(&sample));
        arrivals
    }

    /// One round of expectation maximisation. Each first record is explained partly by each
    /// neighbour, and partly by chance.
    fn learn_order(&mut self, sample: &[usize]) {
        let (records, tracks) = (self.records, self.tracks);
        let (mut pairs, mut gaps) = (Vec::new(), records.no_gaps());
        // By distance, how many labels were given out with a neighbour, and how many might have been.
        let mut counts = [[1.0, 2.0]; DISTANCES];
        for &track in sample {
            let first = tracks.first_record(track);
            let label = records.label_number(first);
            let neighbours = Vec::from_iter(self.neighbours(label, first, &[]));
            let total: f64 = neighbours.iter().map(|it| it.together + it.apart).sum();
            for neighbour in neighbours {
                let count = neighbour.together / total;
                counts[neighbour.distance][0] += count;
                counts[neighbour.distance][1] += count + neighbour.apart / total;
                pairs.push(RecordPair { a: first, b: neighbour.first, count });
                if let Some(gap) = records.gap(first, neighbour.first) {
                    gaps[gap as usize] += count;
                }
            }
        }
        self.in_order = counts.map(|[together, all]| together / all);
        self.gaps = gaps::chances(&gaps);
        self.agreement.learn(&pairs);
    }

    fn neighbours(
        &self,
        label: usize,
        record: u32,
        ignored: &[usize],
    ) -> impl Iterator<Item = Neighbour> {
        let records = self.records;
        let nearest = move || {
            records.neighbours(label, ignored).into_iter().flat_map(|side| side.take(NEIGHBOURS))
        };
        // The nearer neighbours count for more.
        let total: f64 = nearest().map(|(_, distance)| 1.0 / distance as f64).sum();
        let (at_random, times) = (self.under_any_label(record), records.times_in_group(record));
        nearest().map(move |(neighbour, distance)| {
            let first = self.tracks.nearest_first_record(neighbour, record);
            let timing = match records.gap(record, first) {
                None => at_random,
                Some(0) => self.gaps[0] * times,
                // Half of such gaps lie before, and half after.
                Some(gap) => self.gaps[gap as usize] * times / 2.0,
            };
            let share = 1.0 / (distance as f64 * total);
            let distance = (distance.ilog2() as usize / 2).min(DISTANCES - 1);
            let in_order = self.in_order[distance];
            let values = self.agreement.of_pair(record, first);
            let apart = share * (1.0 - in_order) * at_random;
            Neighbour { first, distance, together: share * in_order * timing * values, apart }
        })
    }

    /// The likelihood ratio of `record` as the first of `label`, against a random time and random values.
    pub fn under_label(&self, label: usize, record: u32, ignored: &[usize]) -> f64 {
        let likelihoods = self.neighbours(label, record, ignored).map(|it| it.together + it.apart);
        likelihoods.reduce(|a, b| a + b).unwrap_or_else(|| self.under_any_label(record))
    }

    /// How many other individuals are first seen at the time of `record`, divided by the mean over all times.
    pub fn under_any_label(&self, record: u32) -> f64 {
        let (Some(visit), group) = self.counts(record) else { return 1.0 };
        let (own, times) =
            (f64::from(self.tracks.is_first(record)), self.records.times_in_group(record));
        ((visit.first - own) * times + PRIOR_COUNT) / (group.first - own + PRIOR_COUNT)
    }

    /// How many individuals are seen again at the time of `record`, in the same unit.
    pub fn recaptures(&self, record: u32) -> f64 {
        let (visit, group) = self.counts(record);
        let times = self.records.times_in_group(record);
        visit.map_or(group.all - group.first, |it| (it.all - it.first) * times) / group.first
    }

    fn counts(&self, record: u32) -> (Option<Counts>, Counts) {
        let visit = self.records.visit(record).map(|visit| self.by_visit[visit]);
        (visit, self.by_group[self.records.label(record).group as usize])
    }
}
