//! How often a label is misread in each way. No one table has enough misreads to learn this.
//!
//! The unit is the rate of all slips of the pen together. The owners of nine public data
//! sets documented 102 wrong tags: 62 with a digit changed, 13 with two swapped, 7 turned,
//! and 20 others. A way's share is divided among the texts that it can give.

/// 62 of the 102.
pub const CHANGED: f64 = 0.6;
/// 13 of the 102.
pub const SWAPPED: f64 = 0.13;
/// None of the 102. But a label of the wrong length is soon noticed, and is corrected without being documented.
pub const DROPPED: f64 = 0.05;
pub const ADDED: f64 = 0.05;

/// Few tags still look right upside down. Those that do are turned as often as they are mistyped.
pub const TURNED: f64 = 1.0;
/// A digit of [`AWKWARD`] warns a careful reader. Yet about half of the documented turns have one.
pub const TURNED_AWKWARD: f64 = 0.3;
/// The `168` of a code such as `1EA168` seldom stands on the tag by itself.
pub const END_OF_CODE: f64 = 0.05;
/// Upside down these look like no digit, or only roughly like one, so the reader guesses.
pub const AWKWARD: [char; 5] = ['2', '3', '4', '5', '7'];

/// What one awkward digit is read as when turned. Its ten readings add up to about 1.
pub mod guess {
    /// 4 as 4.
    pub const ITSELF: f64 = 0.4;
    /// 7 as 2, which it looks like.
    pub const SEVEN_AS_TWO: f64 = 0.3;
    /// 3 as 5.
    pub const OTHER_AWKWARD: f64 = 0.1;
    /// 2 as 7, by a glyph table in which 2 has a reading.
    pub const DESPITE_TABLE: f64 = 0.04;
    /// 4 as 9, or any letter that does not turn.
    pub const WILD: f64 = 0.01;
}

/// Spreadsheets drop zeros and people leave them out, more often than either turns a tag.
pub const ZEROS: f64 = 2.0;
/// 660 for 99 needs a tag that says 099, which is likely only if other labels are that long.
pub const PADDED_TAG: f64 = 0.25;
pub const ODDLY_PADDED_TAG: f64 = 0.05;
/// 99 for 660. Each zero in front is a hint to the reader that the tag is upside down.
pub const EACH_LOST_ZERO: f64 = 0.5;

/// A digit is mostly mistaken for a digit, and a letter for a letter.
pub const OTHER_KIND: f64 = 0.1;

/// Other separators, or another letter case, are as common as added or lost zeros.
pub const SPELLED: f64 = ZEROS;
/// The factor by which a slip or a turn is rarer if the label is also spelled in another way.
pub const SPELLED_TOO: f64 = 0.3;
/// Of the typos that owners documented against a list, 2 in 90 have two slips.
pub const TWO_SLIPS: f64 = 0.03;

/// One reading in 50 is wrong, with or without marks beside it.
pub const AS_READ: f64 = 50.0;
/// A `?` for a glyph shows that the reader had trouble, so the rest is less sure too.
pub const UNCLEAR: f64 = 20.0;
