//! Finds placeholders, such as `0` for "no tag". They are not ordinary numbers, and far more
//! individuals have them than a label.

use super::records::Records;
use super::tracks::Tracks;
use super::training::nine_in_ten;
use crate::audit::tuning::PLACEHOLDER;

/// Their texts, sorted. What is a placeholder in any group is one in all.
pub fn find(records: &Records, tracks: &Tracks) -> Vec<String> {
    // Rows of one time may be taken for one individual, where no column tells them apart.
    let individuals = |label: usize| {
        let own = &records.labels[label].records;
        let own = &records.all[own.start as usize..own.end as usize];
        let at_once = own.chunk_by(|a, b| a.time.gap(b.time) == Some(0)).map(<[_]>::len).max();
        tracks.of_label(label).len().max(at_once.unwrap_or(1))
    };
    let labels = 0..records.labels.len();
    let many = PLACEHOLDER * nine_in_ten(labels.clone().map(individuals));
    let text = |label: usize| records.labels[label].text;
    // Among colour bands such as `RB`, nothing shows that a text is no label.
    if 2 * labels.clone().filter(|&label| is_real_number(text(label))).count() < labels.len() {
        return Vec::new();
    }
    let found = labels.filter(|&label| !is_real_number(text(label)) && individuals(label) >= many);
    let mut texts = Vec::from_iter(found.map(|label| text(label).to_owned()));
    texts.sort_unstable();
    texts.dedup();
    texts
}

/// Whether a text is an ordinary number. `0`, `999`, `-1` and `none` are not.
fn is_real_number(text: &str) -> bool {
    let has_digits = text.contains(|glyph| matches!(glyph, '1'..='8'))
        || (text.contains('9') && !text.contains("999"));
    has_digits && !text.starts_with('-')
}
