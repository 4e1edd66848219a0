//! Labels such as `7000-12001`, which read as ranges.

use super::range::Range;
use super::spelling;
use crate::label_order;

/// An item that is a range by its dash alone.
struct Dashed<'a> {
    text: &'a str,
    range: Range,
}

/// Two dash ranges that overlap. Nobody writes ranges so, but serial numbers often look it.
pub fn overlapping(items: &[String]) -> Option<[&str; 2]> {
    let undotted = items.iter().filter(|text| !text.contains("..") && !text.contains('…'));
    let parsed =
        undotted.filter_map(|text| Some(Dashed { text, range: spelling::parse(text).ok()? }));
    let mut ranges = Vec::from_iter(parsed.filter(|dashed| !dashed.range.is_one_label()));
    ranges.sort_by(|Dashed { range: a, .. }, Dashed { range: b, .. }| {
        a.frame().cmp(&b.frame()).then_with(|| label_order(&a.low, &b.low))
    });
    let neighbours = ranges.windows(2).find(|two| holds_start(&two[0].range, &two[1].range))?;
    Some([neighbours[0].text, neighbours[1].text])
}

/// Whether `range` holds the first label of one that starts no earlier.
fn holds_start(range: &Range, later: &Range) -> bool {
    // `001` sorts between 1 and 500, but is not among them.
    let is_spelled_alike = !later.low.starts_with('0') || later.low.len() == range.low.len();
    range.frame() == later.frame()
        && is_spelled_alike
        && label_order(&later.low, &range.high).is_le()
}
