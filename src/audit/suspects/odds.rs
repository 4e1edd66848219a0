//! The odds that some records are misreads of another label's individual.

use super::candidates::{Candidate, Candidates, Look};
use super::habits::Habits;
use super::matches::Matches;
use super::records::{EACH_SIDE, Records};
use super::series::Series;
use super::tracks::Tracks;
use crate::audit::misreading::How;

/// A first record is made with the tag in hand, and is misread this much as often as a later one.
const FIRST_RECORD: f64 = 0.25;
/// Below this no rate of misreading could make a doubt worth listing.
const NEGLIGIBLE: f64 = 0.5;

/// That `piece`, which is a track or one record of it, belongs to the track `target`.
pub struct Doubt<'a> {
    pub piece: &'a [u32],
    pub target: usize,
    pub how: How,
    pub look: Look,
    /// The odds, if every record were read upside down.
    pub weight: f64,
    /// What is left of the weight if the label's other records are misreads too.
    pub if_last: f64,
}

/// All that was learned from a table.
pub struct Study<'a> {
    pub records: &'a Records<'a>,
    pub matches: &'a Matches,
    pub habits: &'a Habits<'a>,
    pub tracks: &'a Tracks,
    pub series: &'a Series<'a>,
    pub candidates: &'a Candidates<'a>,
}

impl<'a> Study<'a> {
    /// Every doubt that has some weight. Those of one piece stand together.
    pub fn doubts(&self) -> Vec<Doubt<'a>> {
        let mut doubts = Vec::new();
        for label in 0..self.records.labels.len() {
            let candidates = self.candidates.of(label);
            if candidates.is_empty() {
                continue;
            }
            for track in self.tracks.of_label(label).map(|track| self.tracks.records(track)) {
                self.doubt(track, &[], &candidates, &mut doubts);
                // A misread may have been drawn into the track of the label's rightful bearer.
                for index in 0..track.len() {
                    let before = &track[index.saturating_sub(EACH_SIDE)..index];
                    let after = &track[index + 1..track.len().min(index + 1 + EACH_SIDE)];
                    if self.stands_out(before, track[index], after) {
                        self.doubt(
                            &track[index..=index],
                            &[before, after].concat(),
                            &candidates,
                            &mut doubts,
                        );
                    }
                }
            }
        }
        doubts
    }

    /// Whether anything sets a record apart from the rest of its track.
    fn stands_out(&self, before: &[u32], record: u32, after: &[u32]) -> bool {
        let differs_from = |others: &[u32]| {
            self.matches
                .columns
                .iter()
                .any(|column| column.agreement(&[record], others) == Some(0.0))
        };
        differs_from(before)
            || differs_from(after)
            || before.last().is_some_and(|&last| self.habits.is_odd_gap(last, record))
            || after.first().is_some_and(|&next| self.habits.is_odd_gap(record, next))
    }

    /// `rest` is what stands around `piece` in its own track.
    fn doubt(
        &self,
        piece: &'a [u32],
        rest: &[u32],
        candidates: &[Candidate],
        doubts: &mut Vec<Doubt<'a>>,
    ) {
        let as_read = self.as_read(piece, rest);
        let first_few = self.records.around(piece, piece[0]);
        let best_values =
            first_few.chunks(1).map(|one| self.matches.weight(one, one)).fold(1.0, f64::max);
        let span = self.records.span(piece[0], piece[piece.len() - 1]);
        for candidate in candidates {
            // Most candidates lived at quite another time, which is the cheapest thing to find out.
            let at_best = candidate.share * best_values / self.habits.seen_again / as_read;
            let gap = span.gap(candidate.span);
            if gap > 0 && at_best * self.habits.best_timing(gap) < NEGLIGIBLE {
                continue;
            }
            for target in self.tracks.near(self.records, candidate.label, piece[0]) {
                let track = self.tracks.records(target);
                let fit = self.fit(piece, track) * self.both_turned(piece, track);
                let weight = fit * candidate.share * self.misreading(piece, track) / as_read;
                if weight > NEGLIGIBLE {
                    let label = self.records.get(piece[0]).label as usize;
                    let if_last = f64::min(as_read / self.series.debut(label, piece[0]), 1.0);
                    let Candidate { how, look, .. } = *candidate;
                    doubts.push(Doubt { piece, target, how, look, weight, if_last });
                }
            }
        }
    }

    /// The weight of every way in which `piece` could be rightly read: it is an
    /// individual of its own, or belongs to one of its label's tracks.
    fn as_read(&self, piece: &[u32], rest: &[u32]) -> f64 {
        let label = self.records.get(piece[0]).label as usize;
        let own = self.tracks.of_record(piece[0]);
        let alone = if piece.len() == self.records.labels[label].records.len() {
            self.series.debut(label, piece[0])
        } else {
            self.series.second_debut(label, piece[0])
        };
        let others = self.tracks.near(self.records, label, piece[0]).filter(|&track| track != own);
        let homes = others.map(|track| self.tracks.records(track)).chain([rest]);
        alone + homes.filter(|home| !home.is_empty()).map(|home| self.fit(piece, home)).sum::<f64>()
    }

    /// How much likelier `piece` and `track` are as one individual than as two, times the chance of the piece's debut.
    fn fit(&self, piece: &[u32], track: &[u32]) -> f64 {
        let values = self
            .matches
            .weight(self.records.around(piece, track[0]), self.records.around(track, piece[0]));
        let mut timing = self.habits.timing(piece, track);
        if self.is_earlier(piece[0], track[0]) {
            let label = self.records.get(track[0]).label as usize;
            timing *= self.series.debut(label, piece[0]) / self.series.debut(label, track[0]);
        }
        values * timing
    }

    /// Other labels that differ count against a doubt, but not if they too are each other's turn.
    fn both_turned(&self, piece: &[u32], track: &[u32]) -> f64 {
        let Some(column) = self.matches.other_label() else { return 1.0 };
        let track = self.records.around(track, piece[0]);
        let Some(read) = column.value(piece[0]) else { return 1.0 };
        let both = column.agreement(&piece[..1], track) == Some(0.0)
            && track
                .iter()
                .filter_map(|&record| column.value(record))
                .any(|other| self.are_turns(read, other));
        if both { 1.0 / column.weight(0.0) } else { 1.0 }
    }

    /// Whether a wrong digit alone gives one record's label from the other's, as with 916 and 914.
    pub fn may_be_slip(&self, record: u32, other: u32, how: How) -> bool {
        let [read, real] = [record, other].map(|record| self.records.label(record).text);
        let differences = read.bytes().zip(real.bytes()).filter(|(a, b)| a != b);
        how == How::TurnedButOne && read.len() == real.len() && differences.count() == 1
    }

    pub fn target_label(&self, doubt: &Doubt) -> u32 {
        self.records.get(self.tracks.records(doubt.target)[0]).label
    }

    pub fn are_turns(&self, label: u32, other: u32) -> bool {
        let text = |label: u32| self.records.labels[label as usize].text;
        self.candidates.is_turn(text(label), text(other))
    }

    /// How likely it is that just these records were misread, given that one was.
    fn misreading(&self, piece: &[u32], track: &[u32]) -> f64 {
        // A tag that misled one reader misleads the next, so a run costs less than
        // its misreads would apart. But the commoner reading is mostly the right one.
        let run = piece.len() as f64;
        let outnumbered = f64::min(track.len() as f64 / run, 1.0);
        let first = if self.is_earlier(piece[0], track[0]) { FIRST_RECORD } else { 1.0 };
        // A misread makes a second record even in a table of one row an individual.
        first * outnumbered / (run * run) / self.habits.seen_again
    }

    fn is_earlier(&self, record: u32, other: u32) -> bool {
        let other = self.records.get(other).time;
        other.known().is_some() && self.records.get(record).time < other
    }
}
