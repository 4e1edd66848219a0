//! Items that make a sound set, but hardly the one that was meant.

use super::range::Range;
use super::spelling;
use crate::label_order;

/// The range that `text` spells, unless it is one label.
fn range(text: &str) -> Option<Range> {
    spelling::parse(text).ok().filter(|range| !range.is_one_label())
}

fn is_dotted(text: &str) -> bool {
    spelling::DOTS.iter().any(|dots| text.contains(dots))
}

/// Whether `text` is a range of several labels.
pub fn is_range(text: &str) -> bool {
    range(text).is_some()
}

/// Neighbours that are one range with spaces in it, as `1 to 50` is, and how to write that.
pub fn parted(items: &[String]) -> Option<(&[String], String)> {
    let is_link = |item: &String| {
        item.strip_prefix(spelling::DASHES) == Some("")
            || ["to", "thru", "through"].contains(&&*item.to_lowercase())
    };
    let joined = items.windows(3).chain(items.windows(2)).find_map(|parts| {
        let whole = Some(parts.join(" ")).filter(|whole| !is_dotted(whole) && is_range(whole))?;
        let [first, last] = spelling::halves(&whole)?;
        Some((parts, format!("{first}..{last}")))
    });
    // In `--except 2 to 4`, only the last two are the set's.
    let is_parted =
        |two: &&[String]| is_link(&two[0]) && two[1].contains(|c: char| c.is_ascii_digit());
    joined.or_else(|| Some((items.windows(2).find(is_parted)?, "1..500".to_owned())))
}

/// The range that a label may have been meant for: `1..500` for `500-1`, and `A01..A50` for `A01~50`.
pub fn meant_range(text: &str) -> Option<String> {
    let [first, last] = spelling::halves(text).filter(|_| !is_dotted(text) && !is_range(text))?;
    let is_digit = |c: char| c.is_ascii_digit();
    let (prefix, suffix) = (first.trim_end_matches(is_digit), last.trim_start_matches(is_digit));
    let whole = format!("{first}{suffix}..{prefix}{last}");
    [format!("{last}..{first}"), whole].into_iter().find(|range| is_range(range))
}

/// An item that is a range by its dash alone.
struct Dashed<'a> {
    text: &'a str,
    range: Range,
}

/// Two dash ranges that overlap. Nobody writes ranges so, but serial numbers often look it.
pub fn overlapping(items: &[String]) -> Option<[&str; 2]> {
    let undotted = items.iter().filter(|text| !is_dotted(text));
    let mut ranges =
        Vec::from_iter(undotted.filter_map(|text| Some(Dashed { text, range: range(text)? })));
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
