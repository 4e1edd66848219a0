//! Whether individuals share labels on purpose.
//!
//! A few shared labels are errors. Many mean that tags are used again, or that each plot has its
//! own series. That may hold of the whole table, or of one stretch of a series.

use std::ops::Range;

use super::records::{Records, Time};
use super::tracks::Tracks;
use crate::audit::tuning::{
    COINCIDENCE, PRIOR_COUNT, SHARED_ON_PURPOSE, SHARING_POWER, STRETCH, TWIN_TAGS,
};

pub struct Sharing {
    /// For each label, how many further individuals the labels before it have. First come those
    /// that have a label after another individual, and then those that have it at the same time.
    before: Vec<[u32; 2]>,
}

impl Sharing {
    pub fn learn(records: &Records, tracks: &Tracks) -> Sharing {
        let mut before = vec![[0, 0]];
        for label in 0..records.labels.len() {
            let mut counts = before[label];
            for track in tracks.of_label(label).skip(1) {
                counts[usize::from(overlap(tracks.span(track - 1), tracks.span(track)))] += 1;
            }
            before.push(counts);
        }
        Sharing { before }
    }

    /// The expected number of further individuals that have `label` on purpose, at the same time or one after another.
    pub fn on_purpose(&self, label: usize, is_at_once: bool) -> f64 {
        let labels = self.before.len() - 1;
        let stretch = label.saturating_sub(STRETCH)..labels.min(label + STRETCH + 1);
        let further = [0, 1].map(|kind| {
            let for_each_label = |labels: Range<usize>| {
                let further = self.before[labels.end][kind] - self.before[labels.start][kind];
                (f64::from(further) - COINCIDENCE).max(0.0) / labels.len() as f64
            };
            for_each_label(0..labels).max(for_each_label(stretch.clone()))
        });
        // The commoner shared labels are, the likelier it is that they are shared on purpose.
        let odds = ((further[0] + further[1]) / SHARED_ON_PURPOSE).powi(SHARING_POWER);
        further[usize::from(is_at_once)] * odds / (1.0 + odds)
    }

    /// The number of tags that were made or given out twice by accident, for each error that looks the same. One shared
    /// label in a table is nearly always an error, but several may have a common cause.
    pub fn twin_tags(&self) -> f64 {
        let further = f64::from(self.before[self.before.len() - 1].iter().sum::<u32>().max(1));
        TWIN_TAGS * further / (further + PRIOR_COUNT)
    }
}

/// Whether two lives overlap, each from its first time to its last.
pub fn overlap(a: [Time; 2], b: [Time; 2]) -> bool {
    a[0] <= b[1] && b[0] <= a[1]
}
