//! Which labels in use a label could be a misread of.

use super::index::{Entry, Index};
use super::records::{Label, Records, Span};
use crate::Turn;
use crate::audit::misreading::How;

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
    pub span: Span,
    pub how: How,
    pub look: Look,
    /// How often a turn of that label is written down as this one.
    pub share: f64,
}

/// A way of misreading that gives `label`, before zeros are lost.
struct Way {
    label: usize,
    how: How,
    look: Look,
    share: f64,
}

pub struct Candidates<'a> {
    labels: &'a [Label<'a>],
    turn: &'a Turn,
    index: Index<'a>,
}

impl<'a> Candidates<'a> {
    pub fn new(records: &'a Records<'a>, turn: &'a Turn) -> Candidates<'a> {
        Candidates { labels: &records.labels, turn, index: Index::new(records) }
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
            let way = Way { label, how: How::Turned, look, share: 1.0 };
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
        // Most guesses are ruled out at a glance, by how the turn starts.
        let starts_well =
            self.turn.glyph(glyphs[0]).is_some_and(|first| self.index.can_start(first));
        let positions = if starts_well { glyphs.len() } else { 1 };
        let mut turned = String::new();
        for (guessed, &read) in glyphs[..positions].iter().enumerate() {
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
                if guessed == 0 && !self.index.can_start(real) {
                    continue;
                }
                turned.clear();
                turned.extend(glyphs.iter().enumerate().filter_map(|(at, &glyph)| {
                    if at == guessed { Some(real) } else { self.turn.glyph(glyph) }
                }));
                let way = Way { label, how: How::TurnedButOne, look: Look::Awkward, share };
                self.with_zeros(&mut turned, way, found);
            }
        }
    }

    /// Looks for `turned`, the turn of `way.label`, and for what it is if either lost its leading zeros.
    fn with_zeros(&self, turned: &mut String, way: Way, found: &mut Vec<Candidate>) {
        let read = &self.labels[way.label];
        let mut offer = |text: &str, how: How, share: f64| {
            if let Some(Entry { label, span }) = self.index.entries.get(read.group, text) {
                let share = way.share * share;
                found.push(Candidate { label: label as usize, span, how, look: way.look, share });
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
            offer(bare, how, if turned.len() == self.index.usual_length { 0.25 } else { 0.05 });
        }
        // 99 for 660. Each zero in front is a hint to the reader that the tag is upside down.
        let mut share = 1.0;
        for _ in 0..MOST_ZEROS.min(self.index.longest.saturating_sub(turned.len())) {
            turned.push('0');
            share /= 2.0;
            offer(turned, how, share);
        }
    }
}
