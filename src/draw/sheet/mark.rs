//! The mark that tells which way up a label is. Lengths are in ems.

use crate::Error;
use crate::draw::face::Extent;
use crate::draw::shape::{Rect, Shape};

const UNDERLINE_GAP: f32 = 0.08;
const UNDERLINE_THICKNESS: f32 = 0.08;
const DOT_RADIUS: f32 = 0.09;
const DOT_ROOM: f32 = 0.22;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Underline,
    Dot,
    None,
}

impl Mark {
    pub const NAMED: [(&str, Mark); 3] =
        [("underline", Mark::Underline), ("dot", Mark::Dot), ("none", Mark::None)];

    pub fn named(name: &str) -> Result<Mark, Error> {
        crate::draw::named(name, "mark", &Mark::NAMED)
    }

    /// The extent of a label together with this mark.
    pub fn around(self, label: Extent) -> Extent {
        match self {
            Mark::Underline => {
                Extent { depth: label.depth + UNDERLINE_GAP + UNDERLINE_THICKNESS, ..label }
            }
            Mark::Dot => Extent { overhang: label.overhang.max(DOT_ROOM), ..label },
            Mark::None => label,
        }
    }

    /// The mark of a label, from the pen's first place. An underline passes below `depth`.
    pub fn shape(self, width: f32, depth: f32) -> Shape {
        match self {
            Mark::Underline => {
                Shape::rect(Rect::new((0.0, depth + UNDERLINE_GAP), (width, UNDERLINE_THICKNESS)))
            }
            Mark::Dot => Shape::disc((width + DOT_ROOM - DOT_RADIUS, -DOT_RADIUS), DOT_RADIUS),
            Mark::None => Shape::default(),
        }
    }
}
