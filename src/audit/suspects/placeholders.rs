//! Values such as `0` for "no tag": labels that stand on far more individuals than others do.

use super::linkage::Linkage;
use super::tracks::Tracks;
use super::training::nine_in_ten;

/// A placeholder has so many times as many individuals as nine labels in ten have.
const MANY: usize = 8;
/// Fewer will do for `0`, `999` or `none` among numbers.
const MANY_IF_NO_NUMBER: usize = 3;

/// Their texts, sorted. What is one in any group is one in all.
pub fn find(linkage: &Linkage, tracks: &Tracks) -> Vec<String> {
    let records = linkage.records;
    let labels = 0..records.labels.len();
    let has_number = |label: usize| {
        let text = records.labels[label].text;
        text.contains(|c| matches!(c, '1'..='8')) || (text.contains('9') && !text.contains("999"))
    };
    let are_numbers =
        10 * labels.clone().filter(|&label| has_number(label)).count() > 8 * labels.len();
    let bearers = |label: usize| tracks.of_label(label).len();
    let at_once = |label: usize| {
        let own = &records.labels[label].records;
        let own = &records.all[own.start as usize..own.end as usize];
        own.chunk_by(|a, b| a.time == b.time).map(<[_]>::len).max().unwrap_or(1)
    };
    // An animal that is often caught has many rows at one time too, but they agree.
    let is_varied = |label: usize| {
        let weight = |track| {
            linkage
                .agreement
                .pair_weight(tracks.first_record(track), tracks.first_record(track - 1))
        };
        3 * tracks.of_label(label).skip(1).filter(|&track| weight(track) <= 1.0).count()
            >= bearers(label)
    };
    let usual_bearers = nine_in_ten(labels.clone().map(bearers));
    let usual_at_once = nine_in_ten(labels.clone().map(at_once));
    let is_placeholder = |&label: &usize| match are_numbers && !has_number(label) {
        true => {
            bearers(label) >= MANY_IF_NO_NUMBER * usual_bearers
                || at_once(label) >= MANY * usual_at_once
        }
        false => bearers(label) >= MANY * usual_bearers && is_varied(label),
    };
    let mut texts =
        Vec::from_iter(labels.filter(is_placeholder).map(|label| records.labels[label].text));
    texts.sort_unstable();
    texts.dedup();
    texts.into_iter().map(str::to_owned).collect()
}
