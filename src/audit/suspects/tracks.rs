//! Each label's records, split by individual, since labels are used again.

use std::ops::Range;

use super::habits::Habits;
use super::matches::Matches;
use super::records::{EACH_SIDE, Records};

/// So many of a label's tracks are compared with a record. The bound keeps
/// the work in step with the rows, however many of them one label has.
const NEARBY: usize = 8;

/// A track is the records of one label that seem to be of one individual.
/// Tracks are numbered by label, then by their first record.
pub struct Tracks {
    /// The records of each track in turn, in order of time.
    members: Vec<u32>,
    /// Where each track starts in `members`, and where the last one ends.
    starts: Vec<u32>,
    /// Each label's first track, and then the number of tracks.
    firsts: Vec<u32>,
    of_record: Vec<u32>,
}

impl Tracks {
    /// Each record joins the track that it fits best, or starts one if that is likelier.
    pub fn new(records: &Records, matches: &Matches, habits: &Habits) -> Tracks {
        let mut of_record = Vec::with_capacity(records.all.len());
        let mut firsts = vec![0];
        let mut count = 0;
        // The most lately seen comes last.
        let mut open: Vec<Open> = Vec::new();
        for label in &records.labels {
            open.clear();
            for record in label.records.clone().map(|record| record as u32) {
                let mut best = None;
                let mut best_weight =
                    open.last().map_or(0.0, |last| habits.stranger(last.latest[0], record));
                for (index, track) in open.iter().enumerate() {
                    let timing = habits.next(track.latest[0], record) / habits.end(track.latest[0]);
                    let weight = timing * matches.weight(&[record], track.latest());
                    if weight > best_weight {
                        best = Some(index);
                        best_weight = weight;
                    }
                }
                let mut track = best.map(|index| open.remove(index)).unwrap_or_else(|| {
                    count += 1;
                    Open { number: count - 1, latest: [record; EACH_SIDE], length: 0 }
                });
                track.push(record);
                of_record.push(track.number);
                if open.len() == NEARBY {
                    open.remove(0);
                }
                open.push(track);
            }
            firsts.push(count);
        }

        let mut members = Vec::from_iter(0..records.all.len() as u32);
        members.sort_by_key(|&record| of_record[record as usize]);
        let mut starts = vec![0];
        for track in members.chunk_by(|&a, &b| of_record[a as usize] == of_record[b as usize]) {
            starts.push(starts[starts.len() - 1] + track.len() as u32);
        }
        Tracks { members, starts, firsts, of_record }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn records(&self, track: usize) -> &[u32] {
        &self.members[self.starts[track] as usize..self.starts[track + 1] as usize]
    }

    pub fn of_record(&self, record: u32) -> usize {
        self.of_record[record as usize] as usize
    }

    pub fn of_label(&self, label: usize) -> Range<usize> {
        self.firsts[label] as usize..self.firsts[label + 1] as usize
    }

    /// The first records of the two tracks of `label` that begin nearest to `record`, one on each side.
    pub fn debuts_around(
        &self,
        records: &Records,
        label: usize,
        record: u32,
    ) -> impl Iterator<Item = u32> {
        let starts = &self.starts[self.of_label(label)];
        let debut = |&start: &u32| self.members[start as usize];
        let rank = starts.partition_point(|start| records.get(debut(start)) < records.get(record));
        starts[rank.saturating_sub(1)..starts.len().min(rank + 1)].iter().map(debut)
    }

    /// The tracks of `label`, or if it has many, those seen at about the time of `record`.
    pub fn near(
        &self,
        records: &Records,
        label: usize,
        record: u32,
    ) -> impl Iterator<Item = usize> {
        let mut all = self.of_label(label);
        let mut seen = Vec::new();
        if all.len() > NEARBY {
            let own = records.labels[label].records.clone();
            let rank =
                records.all[own.clone()].partition_point(|&other| other < records.get(record));
            let around =
                own.start + rank.saturating_sub(NEARBY)..own.end.min(own.start + rank + NEARBY);
            seen.extend(self.of_record[around].iter().map(|&track| track as usize));
            seen.sort_unstable();
            seen.dedup();
            all = 0..0;
        }
        all.chain(seen)
    }
}

/// A track that may still grow.
struct Open {
    number: u32,
    /// Its last few records, latest first.
    latest: [u32; EACH_SIDE],
    length: usize,
}

impl Open {
    fn push(&mut self, record: u32) {
        self.latest = std::array::from_fn(|at| if at == 0 { record } else { self.latest[at - 1] });
        self.length += 1;
    }

    fn latest(&self) -> &[u32] {
        &self.latest[..self.length.min(self.latest.len())]
    }
}
