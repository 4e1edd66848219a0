//! Each way in which a person misreads a label, run backward: from the text to a template.

use super::How;
use super::shares::{self, AWKWARD};
use super::template::{Slot, stray};
use super::trie::Trie;
use crate::Turn;

/// With more leading zeros than this, nobody would take a turned label for a number.
const MOST_LOST_ZEROS: usize = 4;
/// A remark is looked for only at the first separators of a text, up to this many.
const MOST_CUTS: usize = 8;

/// A text's last number, and what stands around it: `B-`, `109` and nothing.
fn last_number(text: &str) -> Option<[&str; 3]> {
    let is_digit = |glyph: char| glyph.is_ascii_digit();
    let (rest, after) = text.split_at(text.rfind(is_digit)? + 1);
    let before = rest.trim_end_matches(is_digit);
    Some([before, &rest[before.len()..], after])
}

/// Whether what stands before a number holds digits too, with nothing but letters between.
fn is_code(before: &str) -> bool {
    before.trim_end_matches(char::is_alphabetic).ends_with(|glyph: char| glyph.is_ascii_digit())
}

/// `B-601` for `B-109`.
pub fn turned_number(text: &str, turn: &Turn) -> Option<String> {
    let [before, number, after] = last_number(text).filter(|[before, ..]| !is_code(before))?;
    Some(format!("{before}{}{after}", turn.label(number)?))
}

/// `86` for `#86` or `86?`. A dash stays, since `-1` often stands for no label.
pub fn unmarked(text: &str) -> &str {
    text.trim_matches(|glyph: char| !glyph.is_alphanumeric() && glyph != '-')
}

/// What the label may be, if the text has marks or a remark beside it: `4750` for `#4750`, `4750 (red top)` or `tube 4750`.
/// A remark has a letter, so `1-12` is not 1.
pub fn less_marks(text: &str) -> Vec<&str> {
    let bare = unmarked(text);
    let mut labels = Vec::from_iter((bare.len() < text.len()).then_some(bare));
    if bare.contains(char::is_alphabetic) {
        // Chinese puts no space before a remark.
        let cuts = bare.char_indices().filter(|(_, glyph)| !glyph.is_ascii_alphanumeric());
        let parts = cuts.take(MOST_CUTS).map(|(at, _)| bare.split_at(at));
        for (before, after) in parts.filter(|(before, _)| before.ends_with(char::is_alphanumeric)) {
            let [has_digit, has_letter] =
                [char::is_numeric, char::is_alphabetic].map(|is| move |it: &str| it.contains(is));
            if has_digit(before) && has_letter(after) {
                labels.push(before);
            } else if after.starts_with(' ')
                && before.len() > 2
                && !has_digit(before)
                && has_digit(after)
            {
                labels.push(unmarked(after));
            }
        }
    }
    labels.retain(|label| !label.is_empty());
    labels
}

/// Calls `visit` with each way that gives `text`: its name, its share and its template.
/// Templates that none of `labels` could fit may be left out. `lengths` are those that they have, in order.
pub fn each(
    text: &str,
    turn: &Turn,
    labels: &impl Trie,
    lengths: &[usize],
    visit: impl FnMut(How, f64, &[Slot]),
) {
    if text.is_empty() {
        return;
    }
    let mut ways = Ways { turn, labels, lengths, slots: Vec::new(), visit };
    ways.misread(text);
    let bare = unmarked(text);
    for label in less_marks(text) {
        ways.offer(How::Marked, shares::AS_READ, literal(label));
        ways.misread(label);
    }
    if text.contains('?') {
        // Each `?` at an end may be a glyph or a mark, whatever stands beyond it.
        let doubt = |glyph: char| glyph == '?' || glyph.is_alphanumeric() || glyph == '-';
        let whole = text.trim_matches(|glyph| !doubt(glyph));
        let mut readings = vec![text, whole, whole.trim_start_matches('?')];
        readings.extend([whole.trim_end_matches('?'), bare]);
        readings.sort_unstable();
        readings.dedup();
        for reading in readings.into_iter().filter(|reading| reading.contains('?')) {
            let slot = |glyph| if glyph == '?' { Slot::Any } else { Slot::Is(glyph) };
            ways.offer(How::Unclear, shares::UNCLEAR, reading.chars().map(slot));
        }
    }
}

fn literal(text: &str) -> impl Iterator<Item = Slot> + Clone {
    text.chars().map(Slot::Is)
}

struct Ways<'a, T, V> {
    turn: &'a Turn,
    labels: &'a T,
    lengths: &'a [usize],
    slots: Vec<Slot>,
    visit: V,
}

impl<T: Trie, V: FnMut(How, f64, &[Slot])> Ways<'_, T, V> {
    fn offer(&mut self, how: How, share: f64, slots: impl Iterator<Item = Slot>) {
        self.slots.clear();
        self.slots.extend(slots);
        if self.has_length(self.slots.len()) {
            (self.visit)(how, share, &self.slots);
        }
    }

    fn has_length(&self, length: usize) -> bool {
        self.lengths.binary_search(&length).is_ok()
    }

    fn misread(&mut self, text: &str) {
        self.slips(&Vec::from_iter(text.chars()));
        self.zeros(["", text, ""]);
        self.turns(["", text, ""], 1.0);
        // The letters of `B-109` may name the tag's colour, and not stand on it at all.
        if let Some(parts) = last_number(text).filter(|[_, number, _]| number.len() < text.len()) {
            if !parts[0].is_empty() {
                self.zeros(parts);
            }
            self.turns(parts, if is_code(parts[0]) { shares::END_OF_CODE } else { 1.0 });
        }
    }

    fn slips(&mut self, glyphs: &[char]) {
        let length = glyphs.len();
        let each = |share: f64, places: usize| share / places as f64;
        let edit = |at: usize, taken: usize, put: [Option<Slot>; 2]| {
            let [before, after] = [&glyphs[..at], &glyphs[at + taken..]]
                .map(|glyphs| glyphs.iter().copied().map(Slot::Is));
            before.chain(put.into_iter().flatten()).chain(after)
        };
        for at in self.labels.forks(glyphs) {
            let glyph = glyphs[at];
            let changed = edit(at, 1, [Some(Slot::Changed(glyph)), None]);
            self.offer(How::Changed, each(shares::CHANGED, length), changed);
            if let Some(&next) = glyphs.get(at + 1).filter(|&&next| next != glyph) {
                let swapped = edit(at, 2, [next, glyph].map(|glyph| Some(Slot::Is(glyph))));
                self.offer(How::Swapped, each(shares::SWAPPED, length - 1), swapped);
            }
        }
        if self.has_length(length + 1) {
            for at in 0..=length {
                let dropped = edit(at, 0, [Some(Slot::Any), None]);
                self.offer(How::Dropped, each(shares::DROPPED, length + 1), dropped);
            }
        }
        if length > 1 && self.has_length(length - 1) {
            for (at, &glyph) in glyphs.iter().enumerate() {
                let beside = glyphs[at.checked_sub(1).unwrap_or(1)];
                let share = each(shares::ADDED, length) * stray(glyph, beside);
                self.offer(How::Added, share, edit(at, 1, [None; 2]));
            }
        }
    }

    /// More or fewer zeros at the start of `middle`.
    fn zeros(&mut self, [before, middle, after]: [&str; 3]) {
        let bare = middle.trim_start_matches('0');
        let rest: usize = [before, bare, after].iter().map(|part| part.chars().count()).sum();
        for zeros in self.lengths.iter().filter_map(|length| length.checked_sub(rest)) {
            if zeros != middle.len() - bare.len() && zeros + bare.len() > 0 {
                let zeros = std::iter::repeat_n(Slot::Is('0'), zeros);
                let slots = literal(before).chain(zeros).chain(literal(bare)).chain(literal(after));
                self.offer(How::Zeros, shares::ZEROS, slots);
            }
        }
    }

    /// `middle` upside down, with at most one glyph guessed.
    fn turns(&mut self, parts @ [_, middle, _]: [&str; 3], scale: f64) {
        let turn = self.turn;
        if turn.is_none() {
            return;
        }
        let mut unreadable = middle.chars().filter(|&glyph| turn.glyph(glyph).is_none());
        let (unreadable, None) = (unreadable.next(), unreadable.next()) else { return };
        let written = Vec::from_iter(middle.chars().rev());
        let slot = |&glyph: &char| turn.glyph(glyph).map_or(Slot::Guessed(glyph), Slot::Is);
        let mut turned = Vec::from_iter(written.iter().map(slot));
        if unreadable.is_none() {
            let is_awkward = middle.contains(AWKWARD);
            let share = if is_awkward { shares::TURNED_AWKWARD } else { shares::TURNED };
            self.turned(How::Turned, scale * share, parts, &turned);
        }
        // A guess at the only glyph would fit anything.
        for (at, &glyph) in written.iter().enumerate().filter(|_| written.len() > 1) {
            if unreadable.map_or(glyph.is_ascii_digit(), |unreadable| unreadable == glyph) {
                let exact = std::mem::replace(&mut turned[at], Slot::Guessed(glyph));
                self.turned(How::TurnedButOne, scale * shares::TURNED_AWKWARD, parts, &turned);
                turned[at] = exact;
            }
        }
    }

    /// Offers `turned` in the place of `middle`, and what it is if either lost its leading zeros.
    fn turned(&mut self, how: How, share: f64, parts: [&str; 3], turned: &[Slot]) {
        const ZERO: Slot = Slot::Is('0');
        let [before, middle, after] = parts;
        let with = |from: usize, zeros: usize| {
            let middle = turned[from..].iter().copied().chain(std::iter::repeat_n(ZERO, zeros));
            literal(before).chain(middle).chain(literal(after))
        };
        self.offer(how, share, with(0, 0));
        // A guess at the only digit that is no zero would fit anything, once zeros may come and go.
        let fits_anything = how == How::TurnedButOne && middle.trim_matches('0').len() < 2;
        if middle.starts_with('0') || fits_anything {
            return;
        }
        let how = if how == How::Turned { How::TurnedZeros } else { how };
        let length = self.slots.len();
        let leading = turned.iter().take_while(|&&slot| slot == ZERO).count();
        if leading > 0 {
            let is_usual = self.has_length(length) && length > 2;
            let padded = if is_usual { shares::PADDED_TAG } else { shares::ODDLY_PADDED_TAG };
            self.offer(how, share * padded, with(leading, 0));
        }
        for lost in 1..=MOST_LOST_ZEROS {
            if self.has_length(length + lost) {
                self.offer(how, share * shares::EACH_LOST_ZERO.powi(lost as i32), with(0, lost));
            }
        }
    }
}
