//! The names of the ways in which a label is misread.

use std::fmt;

use serde::{Serialize, Serializer};

/// How a label came to be written down as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum How {
    /// It was read rightly.
    AsRead,
    /// It gained or lost leading zeros.
    Zeros,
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
    /// One glyph was changed, or the case of its letters.
    Changed,
    /// Two neighbouring glyphs changed places.
    Swapped,
    /// One glyph was left out.
    Dropped,
    /// One glyph was put in.
    Added,
    /// A `?` stands for each glyph that could not be read.
    Unclear,
    /// It has marks beside it, as in `#86` or `86?`.
    Marked,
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
        }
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
