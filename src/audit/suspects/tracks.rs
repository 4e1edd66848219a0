//! Each label's records, split by individual. A track is the records that seem to be one individual's.

use std::ops::Range;

use super::linkage::{Linkage, NEAREST};
use super::records::{Records, Time};
use crate::audit::matching::RecordPair;
use crate::audit::tuning::ODD_VALUES;

/// A record is compared with at most this many of its label's tracks, those seen most recently. This keeps the work
/// linear in the rows, however many of them one label has.
pub const MOST_OPEN: usize = 64;
/// If a label has more tracks than this, only the tracks of this many records around a time are searched.
pub const MOST_NEAR: usize = 16;

/// The track that fits a record best.
#[derive(Clone, Copy)]
pub struct Link {
    /// That track's last record.
    pub previous: u32,
    /// The chance that the two records are one individual's.
    pub chance: f64,
}

/// A track that may still grow.
struct Open {
    number: u32,
    /// Its last few records, latest first. A short track repeats its first.
    latest: [u32; NEAREST],
}

/// Splits one label's records. Each joins the track that it fits best, or starts one if that is likelier.
pub struct Splitter<'a> {
    linkage: &'a Linkage<'a>,
    /// The most lately seen comes last.
    open: Vec<Open>,
    tracks: u32,
}

impl<'a> Splitter<'a> {
    pub fn new(linkage: &'a Linkage<'a>) -> Splitter<'a> {
        Splitter { linkage, open: Vec::new(), tracks: 0 }
    }

    /// Calls `visit` with each record, its track's number from 0, and its best link.
    /// Returns the number of tracks.
    pub fn split(&mut self, own: &[u32], mut visit: impl FnMut(u32, u32, Option<Link>)) -> u32 {
        self.open.clear();
        self.tracks = 0;
        for &record in own {
            let (track, link) = self.place(record);
            visit(record, track, link);
        }
        self.tracks
    }

    fn place(&mut self, record: u32) -> (u32, Option<Link>) {
        let best = self.best(record);
        let shared = self.linkage.shared;
        let link = best.map(|(index, ratio)| Link {
            previous: self.open[index].latest[0],
            chance: ratio / (ratio + shared),
        });
        let mut track = match best.filter(|&(_, ratio)| ratio > shared) {
            Some((index, _)) => self.open.remove(index),
            None => {
                self.tracks += 1;
                Open { number: self.tracks - 1, latest: [record; NEAREST] }
            }
        };
        track.latest.rotate_right(1);
        track.latest[0] = record;
        let number = track.number;
        if self.open.len() == MOST_OPEN {
            self.open.remove(0);
        }
        self.open.push(track);
        (number, link)
    }

    /// The open track that fits `record` best, and the likelihood ratio of that fit.
    fn best(&self, record: u32) -> Option<(usize, f64)> {
        let agreement = &self.linkage.agreement;
        let values = |track: &Open| {
            let with_last = agreement.of_pair(record, track.latest[0]);
            if with_last >= 1.0 {
                return with_last;
            }
            // The records before the last are compared too, in case the last has a mistyped value.
            let pairs = track.latest.map(|b| RecordPair { a: record, b, count: 1.0 });
            agreement.of_pairs(&pairs).total()
        };
        let fits = self.open.iter().enumerate().map(|(index, track)| {
            let values = values(track);
            (index, self.linkage.follows(track.latest[0], record) * values, values)
        });
        let (index, ratio, values) = fits.max_by(|a, b| a.1.total_cmp(&b.1))?;
        // A slip of the pen is made once. If a later record has the same odd values, this is another individual.
        let last = self.open[index].latest[0];
        let sides_with_record = |next| {
            agreement.of_pair(next, record) > 1.0 && agreement.of_pair(next, last) < ODD_VALUES
        };
        let later = record + 1..self.linkage.records.label(record).records.end;
        let is_another = values < ODD_VALUES && later.take(MOST_OPEN).any(sides_with_record);
        Some((index, if is_another { 0.0 } else { ratio }))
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
    /// The times of each track's first and last record. They are stored separately, because they are needed so often.
    spans: Vec<[Time; 2]>,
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
            let own = &mut members[label.records.start as usize..label.records.end as usize];
            let count = splitter.split(own, |it, track, _| of_record[it as usize] = first + track);
            own.sort_by_key(|&record| of_record[record as usize]);
            firsts.push(first + count);
        }
        let (mut starts, mut spans) = (vec![0], Vec::new());
        for track in members.chunk_by(|&a, &b| of_record[a as usize] == of_record[b as usize]) {
            starts.push(starts[starts.len() - 1] + track.len() as u32);
            spans.push(records.span(track));
        }
        Tracks { records, members, starts, firsts, of_record, spans }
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

    pub fn span(&self, track: usize) -> [Time; 2] {
        self.spans[track]
    }

    pub fn of_record(&self, record: u32) -> usize {
        self.of_record[record as usize] as usize
    }

    pub fn is_first(&self, record: u32) -> bool {
        self.first_record(self.of_record(record)) == record
    }

    pub fn of_label(&self, label: usize) -> Range<usize> {
        self.firsts[label] as usize..self.firsts[label + 1] as usize
    }

    /// The first record of the track of `label` that begins nearest in time to `record`.
    pub fn nearest_first_record(&self, label: usize, record: u32) -> u32 {
        let (records, starts) = (self.records, &self.starts[self.of_label(label)]);
        let first = |&start: &u32| self.members[start as usize];
        let earlier = starts.partition_point(|it| records.time(first(it)) < records.time(record));
        let around = starts[earlier.saturating_sub(1)..].iter().take(2).map(first);
        let gap = |&first: &u32| records.gap(first, record).unwrap_or(u32::MAX);
        around.min_by_key(gap).unwrap_or(first(&starts[0]))
    }

    /// The tracks of `label`. If it has many, they are those seen at about the time of `record`.
    pub fn near(&self, label: usize, record: u32) -> impl Iterator<Item = usize> {
        let (mut all, mut seen) = (self.of_label(label), &self.of_record[..0]);
        if all.len() > MOST_NEAR {
            let near = self.records.of_label_around(label, record, MOST_NEAR);
            (all, seen) = (0..0, &self.of_record[near.start as usize..near.end as usize]);
        }
        let fresh = (0..seen.len()).filter(move |&at| !seen[..at].contains(&seen[at]));
        all.chain(fresh.map(move |at| seen[at] as usize))
    }
}
