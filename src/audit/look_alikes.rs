//! The characters that OCR takes for each other.

use std::collections::BTreeSet;

use crate::Turn;

/// Each digit, with the letters that pass for it.
const LOOK_ALIKES: [(char, &str); 6] =
    [('0', "OoDQ"), ('1', "IlT"), ('2', "Z"), ('5', "S"), ('6', "G"), ('8', "B")];

/// The most spellings tried for a reading, each way up. A digit may be any of four
/// letters, so they multiply where labels hold no digits.
const MAX_SPELLINGS: usize = 4096;

fn of(glyph: char) -> Vec<char> {
    let each = |(digit, letters): (char, &'static str)| match glyph == digit {
        true => Vec::from_iter(letters.chars()),
        false => Vec::from_iter(letters.contains(glyph).then_some(digit)),
    };
    LOOK_ALIKES.into_iter().flat_map(each).collect()
}

/// What `glyph` may be in labels that hold only `glyphs`: itself if they hold it, or else its look-alikes.
fn held(glyph: char, glyphs: &BTreeSet<char>) -> Vec<char> {
    if glyphs.contains(&glyph) {
        return vec![glyph];
    }
    of(glyph).into_iter().filter(|other| glyphs.contains(other)).collect()
}

/// `reading`, with a look-alike for each character that is not among `glyphs`.
pub fn upright(reading: &str, glyphs: &BTreeSet<char>) -> Vec<String> {
    spellings(reading.chars().map(|c| held(c, glyphs)))
}

/// The same for its turn. A look-alike may be put in before turning, or after: `G` is a 6, and so a 9.
pub fn turned(reading: &str, glyphs: &BTreeSet<char>, turn: &Turn) -> Vec<String> {
    let choices = |c: char| {
        let others = if glyphs.contains(&c) { Vec::new() } else { of(c) };
        let turned = [c].into_iter().chain(others).filter_map(|seen| turn.glyph(seen));
        Vec::from_iter(BTreeSet::from_iter(turned.flat_map(|glyph| held(glyph, glyphs))))
    };
    spellings(reading.chars().rev().map(choices))
}

/// Each way to take one of the choices at each position.
fn spellings(positions: impl Iterator<Item = Vec<char>>) -> Vec<String> {
    let mut spellings = vec![String::new()];
    for choices in positions {
        if let [only] = choices[..] {
            spellings.iter_mut().for_each(|spelling| spelling.push(only));
            continue;
        }
        let longer =
            spellings.iter().flat_map(|start| choices.iter().map(move |c| format!("{start}{c}")));
        spellings = longer.take(MAX_SPELLINGS).collect();
    }
    spellings
}
