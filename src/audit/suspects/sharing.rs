//! Whether individuals share labels on purpose.
//!
//! A few shared labels are errors. Many mean that tags are used again, or that each plot has its
//! own series. That may hold of the whole table, or of one stretch of a series.

use super::records::Records;
use super::tracks::Tracks;

/// If this share of labels has two bearers, that is as likely meant as not.
const EVEN: f64 = 0.04;
/// A stretch is so many labels on each side of one, and is judged by itself if so many of them are shared.
const EACH_SIDE: usize = 10;
const CROWDED: u32 = 6;

/// One way in which labels are shared.
pub struct Sharing<'a> {
    tracks: &'a Tracks<'a>,
    /// For each label, how many of those before it are shared.
    before: Vec<u32>,
    /// How many further bearers a shared label has, on average.
    bearers: f64,
    /// How many of the labels outside crowded stretches are shared, and how many those labels are.
    elsewhere: [f64; 2],
}

impl<'a> Sharing<'a> {
    /// Labels with several bearers, at any times.
    pub fn at_all(records: &Records, tracks: &'a Tracks) -> Sharing<'a> {
        Sharing::new(records, tracks, |label| tracks.of_label(label).len() - 1)
    }

    /// Clashes: labels whose bearers live at the same time.
    pub fn at_once(records: &Records, tracks: &'a Tracks) -> Sharing<'a> {
        let clashes =
            |&track: &usize| tracks.overlap(tracks.records(track - 1), tracks.records(track));
        Sharing::new(records, tracks, |label| {
            tracks.of_label(label).skip(1).filter(clashes).count()
        })
    }

    fn new(records: &Records, tracks: &'a Tracks, further: impl Fn(usize) -> usize) -> Sharing<'a> {
        let mut before = vec![0];
        let mut bearers = 0;
        for label in 0..records.labels.len() {
            let further = further(label);
            bearers += further;
            before.push(before[label] + u32::from(further > 0));
        }
        let bearers = bearers.max(1) as f64 / f64::from(before[records.labels.len()].max(1));
        let mut sharing = Sharing { tracks, before, bearers, elsewhere: [0.0; 2] };
        for label in 0..records.labels.len() {
            if sharing.stretch(label)[0] < f64::from(CROWDED) {
                sharing.elsewhere[0] +=
                    f64::from(sharing.before[label + 1] - sharing.before[label]);
                sharing.elsewhere[1] += 1.0;
            }
        }
        sharing
    }

    /// How many of the labels around one are shared, and how many they are.
    fn stretch(&self, label: usize) -> [f64; 2] {
        let [first, end] =
            [label.saturating_sub(EACH_SIDE), (label + EACH_SIDE + 1).min(self.before.len() - 1)];
        [f64::from(self.before[end] - self.before[first]), (end - first) as f64]
    }

    /// How many further bearers `label` is expected to have on purpose.
    pub fn meant(&self, label: usize) -> f64 {
        let stretch = Some(self.stretch(label)).filter(|[shared, _]| *shared >= f64::from(CROWDED));
        let meant = |counts @ [shared, labels]: [f64; 2]| {
            shared / labels.max(1.0) * chance_of_habit(counts)
        };
        let of_neighbours = self.bearers * stretch.map_or(0.0, meant).max(meant(self.elsewhere));
        // Where there is such a habit, a label's own bearers show it too, but for two that errors may have added.
        let bearers = self.tracks.of_label(label).len().saturating_sub(3) as f64;
        of_neighbours.max(bearers * chance_of_habit(self.overall()))
    }

    fn overall(&self) -> [f64; 2] {
        let labels = self.before.len() - 1;
        [self.before[labels].into(), labels as f64]
    }

    /// How many labels are shared, if that is too many to be errors.
    pub fn if_common(&self) -> Option<usize> {
        (at_least(self.overall()) > 2.0 * EVEN).then_some(self.overall()[0] as usize)
    }
}

/// The chance that labels are shared on purpose, if so many of so many are.
fn chance_of_habit(counts: [f64; 2]) -> f64 {
    let odds = (at_least(counts) / EVEN).powi(3);
    odds / (1.0 + odds)
}

/// A share less two standard errors, so that a few errors in a small table are not taken for a habit.
fn at_least([shared, labels]: [f64; 2]) -> f64 {
    f64::max(shared - 2.0 * shared.sqrt(), 0.0) / labels.max(1.0)
}
