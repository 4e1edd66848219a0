//! The names of the ways in which a label is misread.

use std::fmt;

use serde::{Serialize, Serializer};

/// How a label came to be written down as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum How {
    /// It was read correctly.
    AsRead,
    /// It gained or lost leading zeros.
    Zeros,
    /// It has other separators, letter case, width or zeros within, or `O` for 0 or `I` for 1.
    Spelled,
    /// It was read upside down. Letters before or after its number may have stayed in place.
    Turned,
    /// It was read upside down, and it or its turn lost leading zeros.
    TurnedZeros,
    /// A scanner took some glyphs for their look-alikes, as `O` for `0`.
    LookAlike,
    /// A scanner read it upside down, and with look-alikes.
    TurnedLookAlike,
    /// It was read upside down, with one glyph guessed.
    TurnedButOne,
    /// One glyph was changed.
    Changed,
    /// Two neighbouring glyphs changed places.
    Swapped,
    /// One glyph was left out.
    Dropped,
    /// One glyph was put in.
    Added,
    /// A `?` stands for each glyph that could not be read.
    Unclear,
    /// It has marks or a remark beside it, as in `#86` or `86 (torn)`.
    Marked,
    /// It has two slips, each of which changed, swapped, dropped or added a glyph.
    TwoSlips,
}

impl How {
    /// Its name in reports, such as `turned-but-one`.
    pub fn as_str(self) -> &'static str {
        match self {
            How::AsRead => "as-read",
            How::Zeros => "zeros",
            How::Turned => "turned",
            How::TurnedZeros => "turned-zeros",
            How::LookAlike => "look-alike",
            How::TurnedLookAlike => "turned-look-alike",
            How::TurnedButOne => "turned-but-one",
            How::Changed => "changed",
            How::Swapped => "swapped",
            How::Dropped => "dropped",
            How::Added => "added",
            How::Unclear => "unclear",
            How::Marked => "marked",
            How::Spelled => "spelled",
            How::TwoSlips => "two-slips",
        }
    }

    /// If several ways give one text, the way that ranks highest is named. `share` is this way's share for that text.
    /// `TurnedButOne` fits many texts well, but any plain slip is commoner.
    pub(crate) fn rank(self, share: f64) -> impl Ord + use<> {
        (self != How::TurnedButOne, share.to_bits(), self != How::Spelled)
    }

    /// Whether it is a single mistake. The other ways are habits of a writer or a scanner, which a whole table may share.
    pub(crate) fn is_slip(self) -> bool {
        use How::*;
        matches!(
            self,
            Turned | TurnedZeros | TurnedButOne | Changed | Swapped | Dropped | Added | TwoSlips
        )
    }
}

impl fmt::Display for How {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for How {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
