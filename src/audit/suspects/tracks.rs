//! Each label's records, split by individual. A track is the records that seem to be one individual's.

use std::ops::Range;

use super::agreement::{ODD_VALUES, RecordPair};
use super::linkage::{EACH_SIDE, Linkage};
use super::records::{Records, Time};

/// So many of a label's tracks may still grow. The bound keeps the work in step
/// with the rows, however many of them one label has.
const MOST_OPEN: usize = 64;
/// Of a label with many tracks, those of so many records on each side of a time are near it.
const NEARBY: usize = 4;

/// Values that weigh less than this are a slip of the pen, or else another individual's.
const FAR_APART: f64 = 0.05;

/// The track that fits a record best.
#[derive(Clone, Copy)]
pub struct Link {
    /// That track's last record.
    pub previous: u32,
    /// The chance that they are one individual's.
    pub chance: f64,
}

/// A track that may still grow.
struct Open {
    number: u32,
    /// Its last few records, latest first.
    latest: [u32; EACH_SIDE],
    length: usize,
    /// The chance that it has no further record.
    end: f64,
}

/// Splits one label's records. Each joins the track that it fits best, or starts one if that is likelier.
pub struct Splitter<'a> {
    linkage: &'a Linkage<'a>,
    /// The most lately seen comes last.
    open: Vec<Open>,
}

impl<'a> Splitter<'a> {
    pub fn new(linkage: &'a Linkage<'a>) -> Splitter<'a> {
        Splitter { linkage, open: Vec::new() }
    }

    /// Calls `visit` with each record, its track's number from 0, and its best link. Gives the number of tracks.
    pub fn split(&mut self, own: Range<u32>, mut visit: impl FnMut(u32, u32, Option<Link>)) -> u32 {
        let records = self.linkage.records;
        let mut tracks = 0;
        self.open.clear();
        let mut first = own.start;
        while first < own.end {
            let time = records.time(first);
            let ties =
                (first..own.end).take(MOST_OPEN).take_while(|&r| records.time(r) == time).count();
            let ties = first..first + ties as u32;
            first = ties.end;
            if ties.len() == 1 || time.known().is_none() {
                ties.for_each(|record| self.place(record, &mut tracks, &mut visit));
                continue;
            }
            // Of two records at one time, the one that fits a track better has the first choice.
            let mut fits =
                Vec::from_iter(ties.map(|r| (self.best(r).map_or(0.0, |best| best.1), r)));
            fits.sort_by(|a, b| b.0.total_cmp(&a.0));
            fits.into_iter().for_each(|(_, record)| self.place(record, &mut tracks, &mut visit));
        }
        tracks
    }

    fn place(
        &mut self,
        record: u32,
        tracks: &mut u32,
        visit: &mut impl FnMut(u32, u32, Option<Link>),
    ) {
        let best = self.best(record);
        // A label that has passed on before will again.
        let shared = 1.0 - (1.0 - self.linkage.shared) / f64::from((*tracks).max(1));
        let stranger = shared / f64::from(self.linkage.records.group(record).times);
        let link = best.map(|(index, weight)| Link {
            previous: self.open[index].latest[0],
            chance: weight / (weight + stranger),
        });
        let mut track = match best.filter(|&(_, weight)| weight > stranger) {
            Some((index, _)) => self.open.remove(index),
            None => {
                *tracks += 1;
                Open { number: *tracks - 1, latest: [record; EACH_SIDE], length: 0, end: 1.0 }
            }
        };
        track.latest.rotate_right(1);
        track.latest[0] = record;
        track.length += 1;
        track.end = self.linkage.end(record);
        visit(record, track.number, link);
        if self.open.len() == MOST_OPEN {
            self.open.remove(0);
        }
        self.open.push(track);
    }

    /// Whether one of the label's next records sides with `record` against `other`.
    fn is_borne_out(&self, record: u32, other: u32) -> bool {
        let weight = |a, b| self.linkage.agreement.pair_weight(a, b);
        let mut later =
            (record + 1..self.linkage.records.label(record).records.end).take(MOST_OPEN);
        later.any(|next| weight(next, record) > 1.0 && weight(next, other) < ODD_VALUES)
    }

    /// The open track that fits `record` best, and the weight of that fit.
    fn best(&self, record: u32) -> Option<(usize, f64)> {
        let agreement = &self.linkage.agreement;
        let mut best: Option<(usize, f64)> = None;
        let (mut best_values, mut at_most) = (1.0, None);
        for (index, track) in self.open.iter().enumerate().rev() {
            let timing = self.linkage.next(track.latest[0], record) / track.end;
            // Most tracks of a label that is used again ended long ago.
            let itself = || agreement.pair_weight(record, record);
            if best.is_some_and(|best| timing * *at_most.get_or_insert_with(itself) <= best.1) {
                continue;
            }
            let pairs: [RecordPair; EACH_SIDE] = std::array::from_fn(|back| RecordPair {
                a: record,
                b: track.latest[back],
                say: 1.0 / (back + 1) as f64,
            });
            // The records before the last are asked only in case that one was a slip.
            let values =
                Some(agreement.pair_weight(record, track.latest[0])).filter(|&weight| weight > 1.0);
            let values =
                values.unwrap_or_else(|| agreement.weight(&pairs[..track.length.min(EACH_SIDE)]));
            if best.is_none_or(|best| timing * values > best.1) {
                (best, best_values) = (Some((index, timing * values)), values);
            }
        }
        let (index, weight) = best?;
        let last = self.open[index].latest[0];
        let is_at_once =
            self.linkage.records.time(record).gap(self.linkage.records.time(last)) == Some(0);
        let is_odd = best_values < if is_at_once { ODD_VALUES } else { FAR_APART };
        // One slip of the pen changes one column of one record.
        let far_apart =
            || agreement.weights(record, last).filter(|&(_, weight)| weight < FAR_APART).count();
        let is_another = is_odd && (far_apart() > 1 || self.is_borne_out(record, last));
        Some((index, if is_another { 0.0 } else { weight }))
    }
}

/// Tracks are numbered by label, then by the time of their first record.
pub struct Tracks<'a> {
    records: &'a Records<'a>,
    /// The records of each track in turn, in order of time.
    members: Vec<u32>,
    /// Where each track starts in `members`, and where the last one ends.
    starts: Vec<u32>,
    /// Each label's first track, and then the number of tracks.
    firsts: Vec<u32>,
    of_record: Vec<u32>,
}

impl<'a> Tracks<'a> {
    pub fn new(linkage: &Linkage<'a>) -> Tracks<'a> {
        let records = linkage.records;
        let mut splitter = Splitter::new(linkage);
        let mut of_record = vec![0; records.all.len()];
        let mut members = Vec::from_iter(0..records.all.len() as u32);
        let mut firsts = vec![0];
        for label in &records.labels {
            let first = firsts[firsts.len() - 1];
            let own = label.records.clone();
            let count =
                splitter.split(own.clone(), |r, track, _| of_record[r as usize] = first + track);
            if count > 1 {
                members[own.start as usize..own.end as usize]
                    .sort_by_key(|&r| of_record[r as usize]);
            }
            firsts.push(first + count);
        }
        let mut starts = vec![0];
        for track in members.chunk_by(|&a, &b| of_record[a as usize] == of_record[b as usize]) {
            starts.push(starts[starts.len() - 1] + track.len() as u32);
        }
        Tracks { records, members, starts, firsts, of_record }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn records(&self, track: usize) -> &[u32] {
        &self.members[self.starts[track] as usize..self.starts[track + 1] as usize]
    }

    pub fn first_record(&self, track: usize) -> u32 {
        self.members[self.starts[track] as usize]
    }

    pub fn of_record(&self, record: u32) -> usize {
        self.of_record[record as usize] as usize
    }

    pub fn of_label(&self, label: usize) -> Range<usize> {
        self.firsts[label] as usize..self.firsts[label + 1] as usize
    }

    /// The first record of the track of `label` that begins nearest to `time`.
    pub fn nearest_first_record(&self, label: usize, time: Time) -> u32 {
        let starts = &self.starts[self.of_label(label)];
        let first = |&start: &u32| self.members[start as usize];
        let earlier = starts.partition_point(|start| self.records.time(first(start)) < time);
        let around = starts[earlier.saturating_sub(1)..].iter().take(2).map(first);
        let gap = |&record: &u32| self.records.time(record).gap(time).unwrap_or(u32::MAX);
        around.min_by_key(gap).unwrap_or(first(&starts[0]))
    }

    /// The tracks of `label`, or if it has many, those seen at about `time`.
    pub fn near(&self, label: usize, time: Time) -> impl Iterator<Item = usize> {
        let mut all = self.of_label(label);
        let mut seen = &self.of_record[..0];
        if all.len() > NEARBY {
            let own = &self.records.labels[label].records;
            let own = own.start as usize..own.end as usize;
            let at = own.start + self.records.all[own.clone()].partition_point(|r| r.time < time);
            // With no times, or many bearers at once, there is no telling which are near.
            let tied =
                self.records.all[at..own.end].iter().take(MOST_OPEN).take_while(|r| r.time == time);
            let reach = NEARBY + tied.count();
            seen =
                &self.of_record[own.start.max(at.saturating_sub(reach))..own.end.min(at + reach)];
            all = 0..0;
        }
        let fresh = (0..seen.len()).filter(move |&at| !seen[..at].contains(&seen[at]));
        all.chain(fresh.map(move |at| seen[at] as usize))
    }

    /// Whether two tracks' lives overlap, or may since one has no time.
    pub fn overlap(&self, these: &[u32], those: &[u32]) -> bool {
        let span = |some| {
            let dated = self.records.dated(some);
            Some([*dated.first()?, *dated.last()?].map(|record| self.records.time(record)))
        };
        span(these).zip(span(those)).is_none_or(|(a, b)| a[0] <= b[1] && b[0] <= a[1])
    }
}
