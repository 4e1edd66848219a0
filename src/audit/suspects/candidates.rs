//! Which labels in use a label could be a misread of.

use hashbrown::HashMap;

use super::records::Label;
use crate::Turn;
use crate::audit::candidates::How;

/// Upside down these look like no digit, or only roughly like one, so the reader guesses.
const AWKWARD: [char; 5] = ['2', '3', '4', '5', '7'];
/// Nobody reads a longer label by eye, and trying each of its positions costs the square of its length.
const LONGEST_GUESSED: usize = 20;
const MOST_ZEROS: usize = 4;

/// The two kinds of label, whose rates of misreading are learned apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Nothing shows that it is upside down.
    Plain,
    /// It holds an awkward digit, which a careful reader notices.
    Awkward,
}

pub struct Candidate {
    pub label: usize,
    pub how: How,
    pub look: Look,
    /// How often a turn of that label is written down as this one.
    pub share: f64,
}

pub struct Candidates<'a> {
    labels: &'a [Label<'a>],
    turn: &'a Turn,
    numbers: HashMap<(u32, &'a str), u32>,
    /// The bytes with which labels start, which rule out most guesses at a glance.
    starts: [bool; 256],
    longest: usize,
    /// The commonest length, to which tags may be padded though the table's labels are not.
    usual_length: usize,
}

impl<'a> Candidates<'a> {
    pub fn new(labels: &'a [Label<'a>], turn: &'a Turn) -> Candidates<'a> {
        let longest = labels.iter().map(|label| label.text.len()).max().unwrap_or(0);
        let mut counts = vec![0_usize; longest + 1];
        labels.iter().for_each(|label| counts[label.text.len()] += 1);
        let usual_length = (0..=longest).max_by_key(|&length| counts[length]).unwrap_or(0);
        let numbers = labels.iter().map(|label| (label.group, label.text)).zip(0..).collect();
        let mut starts = [false; 256];
        labels
            .iter()
            .flat_map(|label| label.text.bytes().next())
            .for_each(|byte| starts[usize::from(byte)] = true);
        Candidates { labels, turn, numbers, starts, longest, usual_length }
    }

    /// A label's look, if it can be misread at all.
    pub fn look(&self, text: &str) -> Option<Look> {
        let mut unreadable = text.chars().filter(|&glyph| self.turn.glyph(glyph).is_none());
        match (unreadable.next(), unreadable.next()) {
            (None, _) if !text.contains(AWKWARD) => Some(Look::Plain),
            (None, _) => Some(Look::Awkward),
            (Some(glyph), None) if glyph.is_ascii_digit() => Some(Look::Awkward),
            _ => None,
        }
    }

    /// Whether one text is the other's turn, whatever zeros stand at their ends.
    pub fn is_turn(&self, text: &str, other: &str) -> bool {
        let turned = text.trim_matches('0').chars().rev().map(|glyph| self.turn.glyph(glyph));
        turned.eq(other.trim_matches('0').chars().map(Some))
    }

    /// Each candidate once, by its likeliest way.
    pub fn of(&self, label: usize) -> Vec<Candidate> {
        let text = self.labels[label].text;
        let mut found = Vec::new();
        let Some(look) = self.look(text) else { return found };
        if let Some(mut turned) = self.turn.label(text) {
            let way = Candidate { label, how: How::Turned, look, share: 1.0 };
            self.with_zeros(&mut turned, way, &mut found);
        }
        if (2..=LONGEST_GUESSED).contains(&text.len()) {
            self.with_a_guess(label, &mut found);
        }
        found.retain(|candidate| candidate.label != label);
        found.sort_by(|a, b| a.label.cmp(&b.label).then(b.share.total_cmp(&a.share)));
        found.dedup_by_key(|candidate| candidate.label);
        found
    }

    fn with_a_guess(&self, label: usize, found: &mut Vec<Candidate>) {
        let glyphs = Vec::from_iter(self.labels[label].text.chars().rev());
        let unreadable = glyphs.iter().position(|&glyph| self.turn.glyph(glyph).is_none());
        let can_start =
            |glyph: char| glyph == '0' || !glyph.is_ascii() || self.starts[glyph as usize];
        let must_guess_first = self.turn.glyph(glyphs[0]).is_none_or(|first| !can_start(first));
        let mut turned = String::new();
        for (guessed, &read) in
            glyphs.iter().enumerate().take(if must_guess_first { 1 } else { glyphs.len() })
        {
            if !read.is_ascii_digit() || unreadable.is_some_and(|other| other != guessed) {
                continue;
            }
            for real in ('0'..='9').filter(|&real| self.turn.glyph(read) != Some(real)) {
                // The shares of one awkward digit's ten readings add up to about 1.
                let share = match (AWKWARD.contains(&read), AWKWARD.contains(&real)) {
                    (true, true) if read == real => 0.4,
                    (true, true) if self.turn.glyph(real).is_none() => 0.12,
                    (true, true) => 0.04,
                    (true, false) | (false, true) => 0.02,
                    (false, false) => continue,
                };
                if guessed == 0 && !can_start(real) {
                    continue;
                }
                turned.clear();
                turned.extend(glyphs.iter().enumerate().filter_map(|(at, &glyph)| {
                    if at == guessed { Some(real) } else { self.turn.glyph(glyph) }
                }));
                let way = Candidate { label, how: How::TurnedButOne, look: Look::Awkward, share };
                self.with_zeros(&mut turned, way, found);
            }
        }
    }

    /// Looks for `turned`, the turn of `way.label`, and for what it is if either lost its leading zeros.
    fn with_zeros(&self, turned: &mut String, way: Candidate, found: &mut Vec<Candidate>) {
        let read = &self.labels[way.label];
        let mut offer = |text: &str, how: How, share: f64| {
            if let Some(&label) = self.numbers.get(&(read.group, text)) {
                found.push(Candidate {
                    label: label as usize,
                    how,
                    share: way.share * share,
                    ..way
                });
            }
        };
        offer(turned, way.how, 1.0);
        // A guess for the only digit that is no zero would fit anything.
        let is_blind = way.how == How::TurnedButOne && read.text.trim_matches('0').len() < 2;
        if read.text.starts_with('0') || is_blind {
            return;
        }
        let how = if way.how == How::Turned { How::TurnedZeros } else { way.how };
        let bare = turned.trim_start_matches('0');
        if bare.len() < turned.len() {
            // 660 for 99 needs a tag that says 099. A tag that says 01, where most have three digits, is rare.
            offer(bare, how, if turned.len() == self.usual_length { 0.25 } else { 0.05 });
        }
        // 99 for 660. Each zero in front is a hint to the reader that the tag is upside down.
        let mut share = 1.0;
        for _ in 0..MOST_ZEROS.min(self.longest.saturating_sub(turned.len())) {
            turned.push('0');
            share /= 2.0;
            offer(turned, how, share);
        }
    }
}
