//! Ranges and labels that a set holds with other leading zeros, as `011..014` holds `13`.

use hashbrown::HashSet;

use super::range::Range;
use super::spelling::{self, pad, unpadded};
use crate::LabelSet;
use crate::automaton::{Automaton, State};

/// `item` as the set spells it, if it names labels of the set only but for their zeros.
pub fn respelled(item: &str, set: &LabelSet) -> Option<String> {
    let range = numbered(spelling::parse(item).ok()?)?;
    let width = set_width(&range, set)?;
    let [low, high] = [&range.low, &range.high].map(|end| spelled(&range, end, width));
    Some(if low == high { low } else { format!("{low}..{high}") })
}

/// The same for a label at which to start, which the set need not hold.
pub fn respelled_start(label: &str, set: &LabelSet) -> Option<String> {
    let mut range = numbered(Range { prefix: label.to_owned(), ..Range::default() })?;
    range.high = "9".repeat(range.low.len());
    set_width(&range, set).map(|width| spelled(&range, &range.low, width))
}

/// Whether `text` reads as a range that holds a label of the set, with any zeros.
pub fn is_range_in(text: &str, set: &LabelSet) -> bool {
    let range = spelling::parse(text).ok().filter(|range| !range.is_one_label());
    range.is_some_and(|range| firsts(&range, set).next().is_some())
}

/// One label becomes the range of its last number.
fn numbered(range: Range) -> Option<Range> {
    if !range.is_one_label() {
        return Some(range);
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let (start, suffix) = range.prefix.split_at(range.prefix.rfind(is_digit)? + 1);
    let (prefix, number) = start.split_at(start.trim_end_matches(is_digit).len());
    let [prefix, low, high, suffix] = [prefix, number, number, suffix].map(str::to_owned);
    Some(Range { prefix, low, high, suffix })
}

fn spelled(range: &Range, number: &str, width: usize) -> String {
    format!("{}{}{}", range.prefix, pad(number, width), range.suffix)
}

/// The width at which the set holds a number of the range that it lacks as the range spells it.
fn set_width(range: &Range, set: &LabelSet) -> Option<usize> {
    let own_width = if range.low.len() == range.high.len() { range.low.len() } else { 0 };
    let is_lacking = |number: &String| !set.contains(&spelled(range, number, own_width));
    firsts(range, set).find(is_lacking).map(|number| number.len())
}

/// For each width, the first number of the range that the set holds at that width.
fn firsts(range: &Range, set: &LabelSet) -> impl Iterator<Item = String> {
    let automaton = &set.forward.automaton;
    let around = range.prefix.chars().chain(range.suffix.chars()).count();
    set.forward.roots.iter().filter_map(move |(length, &root)| {
        let width = length.checked_sub(around).filter(|&n| n >= unpadded(&range.low).len())?;
        let high = Some(pad(&range.high, width)).filter(|high| high.len() == width);
        let high = high.unwrap_or_else(|| "9".repeat(width));
        let start = range.prefix.chars().fold(root, |state, c| automaton.step(state, c));
        let mut search = Padding { automaton, suffix: &range.suffix, dead_ends: HashSet::new() };
        search.first(start, width, Some(&pad(&range.low, width)), Some(&high))
    })
}

struct Padding<'a> {
    automaton: &'a Automaton,
    suffix: &'a str,
    dead_ends: HashSet<State>,
}

impl Padding<'_> {
    /// The least number of `width` digits that leads from `state` to a label, within the ends that still bind.
    fn first(
        &mut self,
        state: State,
        width: usize,
        low: Option<&str>,
        high: Option<&str>,
    ) -> Option<String> {
        let is_free = low.is_none() && high.is_none();
        if state == State::DEAD || (is_free && !self.dead_ends.insert(state)) {
            return None;
        }
        if width == 0 {
            return self.automaton.accepts(state, self.suffix.chars()).then(String::new);
        }
        let next = |end: Option<&str>| end?.chars().next();
        (next(low).unwrap_or('0')..=next(high).unwrap_or('9')).find_map(|digit| {
            let [low, high] = [low, high].map(|end| end?.strip_prefix(digit));
            let rest = self.first(self.automaton.step(state, digit), width - 1, low, high)?;
            Some(format!("{digit}{rest}"))
        })
    }
}
