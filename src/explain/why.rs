//! Why there are just so many pairs: the census, as a sum that can be checked by hand.

use serde::Serialize;

use crate::{Census, Class, Count, Error, Selection};

/// More equal factors than this are written as a power.
const FACTORS_WRITTEN: u32 = 6;

#[derive(Clone, Debug, Serialize)]
pub struct Why {
    /// The labels that turn into a label of the set: `same` and `paired` together.
    pub within: Count,
    pub same: Count,
    pub paired: Count,
    pub products: Option<Products>,
}

/// `within` and `same` as products, where any glyph that turns can stand in any position.
#[derive(Clone, Debug, Serialize)]
pub struct Products {
    /// How many glyphs of the set turn into a glyph of the set.
    pub glyphs: usize,
    pub positions: u32,
    /// As in `7 × 7 × 7 × 7`.
    pub within: String,
    /// As in `7 × 7`.
    pub same: String,
}

impl Why {
    /// `glyphs` are those that the set uses, in order.
    pub fn new(census: &Census, glyphs: &[char]) -> Result<Why, Error> {
        let within = Selection::from_iter([Class::Same, Class::Paired]);
        Ok(Why {
            within: census.count(within),
            same: census.count(Class::Same),
            paired: census.count(Class::Paired),
            products: products(census, within, glyphs)?,
        })
    }
}

/// The labels `within` hold only glyphs that turn into a glyph of the set. If they have one
/// length, and are as many as such glyphs can spell, then they are every such spelling.
fn products(
    census: &Census,
    within: Selection,
    glyphs: &[char],
) -> Result<Option<Products>, Error> {
    let turn = census.turn();
    let is_used = |glyph: char| glyphs.binary_search(&glyph).is_ok();
    let turning = glyphs.iter().filter(|&&c| turn.glyph(c).is_some_and(is_used)).count();
    let staying = glyphs.iter().filter(|&&c| turn.glyph(c) == Some(c)).count();
    let Some(shortest) = census.list(within).next() else { return Ok(None) };
    let length = shortest.chars().count();
    let positions = length as u32;
    let spellings = Count(Count::from(turning as u64).0.pow(positions));
    if length < 2 || census.count(within) != spellings {
        return Ok(None);
    }
    let last = census.list(within).skipping(&spellings.saturating_sub(&1.into()))?.next();
    if last.is_none_or(|last| last.chars().count() != length) {
        return Ok(None);
    }
    // One half of a label that turns into itself is free. A middle glyph must stay.
    let mut same = power(turning, positions / 2);
    if length % 2 == 1 {
        same += &format!(" × {staying}");
    }
    Ok(Some(Products { glyphs: turning, positions, within: power(turning, positions), same }))
}

fn power(base: usize, exponent: u32) -> String {
    if exponent > FACTORS_WRITTEN {
        return format!("{base}^{exponent}");
    }
    vec![base.to_string(); exponent as usize].join(" × ")
}
