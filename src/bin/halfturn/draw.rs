//! Labels into PDF and SVG.
//!
//! Lengths on a page are in points, from its top left corner.

pub mod face;
pub mod pdf;
pub mod save;
pub mod segments;
pub mod shape;
pub mod sheet;
pub mod stock;
pub mod svg;
