//! How much likelier some records are as one individual's than as two's, by their values and times.

use super::agreement::{Agreement, GREATEST_WEIGHT, RecordPair};
use super::gaps::Returns;
use super::records::Records;

/// A record is compared with so many on each side: enough to outvote a slip
/// of the pen, and few enough to follow an animal that moves or grows.
pub const EACH_SIDE: usize = 3;
/// About one wrong label in seven is listed beside the right one, and not in its place.
const LISTED_TWICE: f64 = 1.0 / 7.0;
/// That a misread which had stopped comes back.
const RECURRING: f64 = 0.1;
/// However long a run has lasted, the next reader may well see the tag rightly.
const NOTICED: f64 = 0.3;
/// A first record is made with the tag in hand, and is misread this much as often as a later one.
const FIRST_RECORD: f64 = 0.5;
/// Neighbours are found and missed together more than the gaps' chances allow for. So times
/// alone never speak for one individual by more than this.
const BEST_TIMING: f64 = 200.0;
/// A gap is odd if so few are as long.
const ODD_GAP: f64 = 0.05;

/// Why some records would belong to an individual that they don't stand with.
#[derive(Clone, Copy, PartialEq)]
pub enum Separation {
    /// They have its label, and only seemed to be another's.
    Chance,
    Misread,
}

pub struct Linkage<'a> {
    pub records: &'a Records<'a>,
    pub agreement: Agreement<'a>,
    pub returns: Returns,
    /// The share of records that are not their individual's last.
    pub seen_again: f64,
    /// The share of individuals whose label another has before them.
    pub shared: f64,
}

/// The pairs by which two runs of records are compared.
pub struct Pairs {
    all: [RecordPair; 4 * EACH_SIDE],
    len: usize,
}

impl std::ops::Deref for Pairs {
    type Target = [RecordPair];

    fn deref(&self) -> &[RecordPair] {
        &self.all[..self.len]
    }
}

impl Linkage<'_> {
    /// The chance that an individual's next record after `first` is at the time of `second`.
    pub fn next(&self, first: u32, second: u32) -> f64 {
        match self.records.time(first).gap(self.records.time(second)) {
            Some(gap) => self.returns.at(gap),
            None => self.seen_again / f64::from(self.records.group(first).times),
        }
    }

    /// The chance that an individual has no record after `last`.
    pub fn end(&self, last: u32) -> f64 {
        self.records
            .times_left(last)
            .map_or(1.0 - self.seen_again, |left| self.returns.not_by(left))
    }

    /// Whether two successive records of one individual are oddly far apart, or oddly at one time.
    pub fn is_odd_gap(&self, first: u32, second: u32) -> bool {
        match self.records.time(first).gap(self.records.time(second)) {
            None => false,
            Some(0) => self.returns.at(0) < ODD_GAP,
            Some(gap) => self.returns.as_late_as(gap) < ODD_GAP,
        }
    }

    /// The records of each that are nearest to the other's. The nearer in time have more say.
    pub fn pairs(&self, these: &[u32], those: &[u32]) -> Pairs {
        let records = self.records;
        let mut pairs = Pairs { all: Default::default(), len: 0 };
        let mut add = |a: u32, b: u32| {
            let gap = records.time(a).gap(records.time(b)).unwrap_or(1).max(1);
            pairs.all[pairs.len] = RecordPair { a, b, say: 1.0 / f64::from(gap) };
            pairs.len += 1;
        };
        let at = records.before(these, records.time(those[0])).min(these.len() - 1);
        let first = at.saturating_sub(1).min(these.len().saturating_sub(EACH_SIDE));
        for &a in these[first..].iter().take(EACH_SIDE) {
            let at = records.before(those, records.time(a));
            let first = at.saturating_sub(2).min(those.len().saturating_sub(EACH_SIDE));
            those[first..].iter().take(4).for_each(|&b| add(a, b));
        }
        pairs
    }

    /// How much likelier the times of `piece` and `track` are as one history than as two,
    /// leaving aside how each began. For a misread, it includes the chance that just
    /// these records are wrong, given that one is.
    pub fn timing(&self, piece: &[u32], track: &[u32], cause: Separation) -> f64 {
        let records = self.records;
        let (mut own, mut others) = (records.dated(piece), records.dated(track));
        if own.is_empty() || others.is_empty() {
            return self.without_times(piece, track, cause);
        }
        // The track's earlier records are the same either way.
        let earlier = records.before(others, records.time(own[0]));
        let mut last_other = earlier.checked_sub(1).map(|last| others[last]);
        others = &others[earlier..];
        let (mut last_own, mut last) = (None, last_other);
        let mut run = Persistence::default();
        let mut weight =
            if last.is_none() && cause == Separation::Misread { FIRST_RECORD } else { 1.0 };
        let step = |from: Option<u32>, to: u32| from.map_or(1.0, |from| self.next(from, to));
        // The first record of the track after the piece is the last that differs.
        while !own.is_empty() || (last == last_own && !others.is_empty()) {
            let time =
                own.first().into_iter().chain(others.first()).map(|&r| records.time(r)).min();
            let take = |some: &mut &[u32]| {
                let is_now = some.first().is_some_and(|&record| Some(records.time(record)) == time);
                is_now.then(|| some.split_off_first().copied()).flatten()
            };
            let [mine, theirs] = [take(&mut own), take(&mut others)];
            let Some(now) = mine.or(theirs) else { break };
            // A second line for one individual is filled in whenever the first is.
            if mine.and(theirs).is_some() && run.is_beside_right {
                last_own = None;
            }
            weight *= step(last.replace(now), now);
            weight /= mine.map_or(1.0, |mine| step(last_own.replace(mine), mine));
            weight /= theirs.map_or(1.0, |theirs| step(last_other.replace(theirs), theirs));
            let twice = self.returns.at(0);
            // With one number on both ears, the right label stands in the wrong one's very row.
            let theirs =
                theirs.filter(|&theirs| mine.is_none_or(|mine| !records.share_a_row(mine, theirs)));
            weight *= match cause {
                Separation::Chance if mine.and(theirs).is_some() => twice,
                Separation::Chance => 1.0,
                Separation::Misread => run.chance_of(mine.is_some(), theirs.is_some(), twice),
            };
            weight = weight.min(GREATEST_WEIGHT);
        }
        // One end fewer: that of whichever stops first.
        let stopping = if last == last_own { last_other } else { last_own };
        weight /= stopping.map_or(1.0, |last| self.end(last));
        weight / (1.0 + weight / BEST_TIMING)
    }

    /// The most that `timing` can be, at a glance.
    pub fn best_timing(&self, piece: &[u32], track: &[u32]) -> f64 {
        let time = |record| self.records.time(record);
        let [early, late] =
            if time(piece[0]) < time(track[0]) { [piece, track] } else { [track, piece] };
        let last = early[early.len() - 1];
        if time(last) < time(late[0]) && time(late[0]).known().is_some() {
            self.next(last, late[0]) / self.end(last)
        } else {
            f64::INFINITY
        }
    }

    fn without_times(&self, piece: &[u32], track: &[u32], cause: Separation) -> f64 {
        let once_more =
            self.next(piece[piece.len() - 1], track[track.len() - 1]) / (1.0 - self.seen_again);
        let run = piece.len() as f64;
        match cause {
            Separation::Chance => once_more,
            // A misread makes a second record even in a table of one row an individual.
            Separation::Misread => {
                once_more * f64::max(LISTED_TWICE / self.seen_again, 1.0) / (run * run)
            }
        }
    }
}

/// How a misread goes on, from time to time.
#[derive(Default)]
struct Persistence {
    has_begun: bool,
    /// How many times in a row the wrong label has stood.
    length: f64,
    is_beside_right: bool,
}

impl Persistence {
    /// The chance that the wrong label stands at the next time, or the right one, or both.
    /// `twice` is how often an individual has two records at one time anyway.
    fn chance_of(&mut self, is_wrong: bool, is_right: bool, twice: f64) -> f64 {
        // Each sheet is copied from the last, so the longer a run has lasted, the likelier it goes on.
        // A line of its own is harder to get rid of than a wrong digit.
        let stops =
            NOTICED.max((if self.is_beside_right { 0.5 } else { 1.0 }) / (self.length + 1.0));
        let chance = match (is_wrong, self.length > 0.0) {
            (true, true) => 1.0 - stops,
            (true, false) if self.has_begun => RECURRING,
            (false, true) => stops,
            _ => 1.0,
        };
        let is_both = is_wrong && is_right;
        let doubling = if is_both && !self.is_beside_right { twice.max(LISTED_TWICE) } else { 1.0 };
        self.has_begun |= is_wrong;
        self.length = if is_wrong { self.length + 1.0 } else { 0.0 };
        self.is_beside_right = is_both;
        chance * doubling
    }
}
