//! The sizes of type, and the heights at which a title, a label and a caption stand.
//!
//! ```text
//!      Spring 10K        the title
//!        6 8 9           the label, as large as the rest allows
//!        ‾‾‾‾‾           its mark
//!      Zoë Müller        the caption
//! ```
//!
//! A title or caption is a note. Heights are in points, down from the label's centre.

use crate::draw::face::Extent;
use crate::draw::paper::Paper;

/// The smallest type that counts as legible, in points.
pub const MIN_LABEL_SIZE: f32 = 6.0;
pub const MIN_NOTE_SIZE: f32 = 4.0;

/// A note is at most this part of the label's size, so that the label stands out.
const MAX_NOTE_PART: f32 = 0.7;

/// The space between a note and the label or its mark, as a part of both their sizes together.
const GAP: f32 = 0.14;

/// With notes, the part of a circle's height that is used. Beyond it they would have no width.
const ROUND_BAND: f32 = 0.7;

/// The part of a label's paper that may be inked.
#[derive(Clone, Copy)]
pub struct Room {
    width: f32,
    height: f32,
    round: bool,
}

/// What has to fit: the greatest extent of each kind of text.
pub struct Needs {
    /// With its mark.
    pub label: Extent,
    pub cap_height: f32,
    pub title: Option<Extent>,
    pub caption: Option<Extent>,
}

/// A line of type.
#[derive(Clone, Copy, Default)]
pub struct TypeLine {
    pub size: f32,
    pub baseline: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub label: TypeLine,
    /// The size of a note that is not too long.
    note_size: f32,
    title_bottom: f32,
    caption_top: f32,
    /// The height of all that is printed.
    height: f32,
}

impl Room {
    pub fn of(paper: &Paper) -> Room {
        let (width, height) = paper.inked();
        Room { width, height, round: paper.round }
    }

    /// The layout with the largest label that fits.
    pub fn layout(self, needs: &Needs) -> Layout {
        // No font's capitals are so small a part of its em.
        let too_large = 10.0 * self.height;
        self.layout_at(largest(too_large, |size| self.fits(needs, size)), needs)
    }

    pub fn fits(self, needs: &Needs, size: f32) -> bool {
        let layout = self.layout_at(size, needs);
        let band = if self.round && needs.has_notes() { ROUND_BAND } else { 1.0 };
        layout.height <= band * self.height && self.holds(needs.label, layout.label)
    }

    /// The title's line. A long one shrinks toward the label.
    pub fn title(self, layout: &Layout, title: Extent) -> TypeLine {
        let line =
            |size: f32| TypeLine { size, baseline: layout.title_bottom - size * title.depth };
        line(largest(layout.note_size, |size| self.holds(title, line(size))))
    }

    /// A caption's line. Captions that need not shrink share a baseline, by their common `rise`.
    pub fn caption(self, layout: &Layout, caption: Extent, rise: f32) -> TypeLine {
        let line = |size: f32| TypeLine { size, baseline: layout.caption_top + size * rise };
        line(largest(layout.note_size, |size| self.holds(caption, line(size))))
    }

    fn layout_at(self, size: f32, needs: &Needs) -> Layout {
        if !needs.has_notes() {
            // A card must turn about the middle of its digits.
            let label = TypeLine { size, baseline: size * needs.cap_height / 2.0 };
            return Layout { label, ..Layout::default() };
        }
        // This gives 6 pt on a tube and about 38 pt on a bib.
        let usual = (3.0 + 0.11 * self.height).max(MIN_NOTE_SIZE);
        let note_size = usual.min(MAX_NOTE_PART * size);
        let gap = GAP * (size + note_size);
        let band = |note: Option<Extent>| note.map_or(0.0, |note| note_size * note.height() + gap);
        let height = band(needs.title) + size * needs.label.height() + band(needs.caption);
        let label_top = band(needs.title) - height / 2.0;
        let baseline = label_top + size * needs.label.rise;
        Layout {
            label: TypeLine { size, baseline },
            note_size,
            title_bottom: label_top - gap,
            caption_top: baseline + size * needs.label.depth + gap,
            height,
        }
    }

    /// Whether text that is centred on a line stays inside.
    fn holds(self, text: Extent, TypeLine { size, baseline }: TypeLine) -> bool {
        let top = baseline - size * text.rise;
        let bottom = baseline + size * text.depth;
        // Its farthest corner, as parts of the way to the edge.
        let x = size * (text.width + 2.0 * text.overhang) / self.width;
        let y = 2.0 * top.abs().max(bottom.abs()) / self.height;
        if self.round { x * x + y * y <= 1.0 } else { x.max(y) <= 1.0 }
    }
}

impl Needs {
    fn has_notes(&self) -> bool {
        self.title.is_some() || self.caption.is_some()
    }
}

/// The largest size up to `most` that fits, by halving.
fn largest(most: f32, fits: impl Fn(f32) -> bool) -> f32 {
    if fits(most) {
        return most;
    }
    let mut sizes = 0.0..most;
    for _ in 0..f32::MANTISSA_DIGITS {
        let middle = sizes.start.midpoint(sizes.end);
        sizes = if fits(middle) { middle..sizes.end } else { sizes.start..middle };
    }
    sizes.start
}
