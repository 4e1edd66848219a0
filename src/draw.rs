//! Labels into PDF and SVG.
//!
//! Lengths on a page are in points, from its top left corner.

pub mod face;
pub mod font;
mod glyph;
pub mod length;
pub mod note;
pub mod paper;
pub mod pdf;
pub mod segments;
pub mod shape;
pub mod sheet;
pub mod stock;
pub mod svg;

use crate::{Error, Message, msg};

/// The width of the line around a label: a hairline that any printer can still draw.
const OUTLINE_WIDTH: f32 = 0.25;

/// The value that `name` has in `known`, in any letter case.
fn named<T: Copy>(name: &str, setting: &'static str, known: &[(&str, T)]) -> Result<T, Error> {
    let found = known.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names = Message::list(known.iter().map(|&(name, _)| name));
        Error::new(msg!("no-choice", name, setting, names)).concerning(setting)
    })
}
