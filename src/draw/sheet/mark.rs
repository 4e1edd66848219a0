//! The mark that tells which way up a label is. Lengths are in ems.

use crate::Error;
use crate::draw::face::Extent;
use crate::draw::shape::{Outline, Rect};

const UNDERLINE_GAP: f32 = 0.08;
const UNDERLINE_THICKNESS: f32 = 0.08;
const DOT_RADIUS: f32 = 0.09;
const DOT_ROOM: f32 = 0.22;

/// The mark on a label that reads differently when turned. It is parsed from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A line under it.
    Underline,
    /// A dot after it.
    Dot,
    /// No mark.
    None,
}

impl std::str::FromStr for Mark {
    type Err = Error;

    fn from_str(name: &str) -> Result<Mark, Error> {
        crate::draw::named(name, "mark", &Mark::NAMED)
    }
}

impl Mark {
    #[doc(hidden)]
    pub const NAMED: [(&str, Mark); 3] =
        [("underline", Mark::Underline), ("dot", Mark::Dot), ("none", Mark::None)];

    /// The extent of a label together with this mark.
    pub(crate) fn around(self, label: Extent) -> Extent {
        match self {
            Mark::Underline => {
                Extent { depth: label.depth + UNDERLINE_GAP + UNDERLINE_THICKNESS, ..label }
            }
            Mark::Dot => Extent { overhang: label.overhang.max(DOT_ROOM), ..label },
            Mark::None => label,
        }
    }

    /// The mark of a label, from the pen's first place. An underline passes below `depth`.
    pub(crate) fn shape(self, width: f32, depth: f32) -> Outline {
        match self {
            Mark::Underline => {
                Outline::rect(Rect::new((0.0, depth + UNDERLINE_GAP), (width, UNDERLINE_THICKNESS)))
            }
            Mark::Dot => Outline::disc((width + DOT_ROOM - DOT_RADIUS, -DOT_RADIUS), DOT_RADIUS),
            Mark::None => Outline::default(),
        }
    }
}
