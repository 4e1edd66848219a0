//! The report of `sheet`.

use std::fmt;

use crate::draw::sheet::Imposition;
use crate::draw::{pdf, svg};
use crate::{Error, Message, Turn, msg};

/// The pages that [`sheet`](super::sheet) laid out. The same request gives the same bytes.
pub struct Pages(pub(super) Imposition);

impl Pages {
    /// How many labels are printed, copies included.
    pub fn labels(&self) -> usize {
        self.0.len()
    }

    /// How many pages they fill.
    pub fn pages(&self) -> usize {
        self.0.pages()
    }

    /// All the pages, as one PDF.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        pdf::render(&self.0)
    }

    /// One page as SVG, counted from 0, or `None` past the last. No other page is drawn.
    pub fn svg(&self, page: usize) -> Option<String> {
        (page < self.pages()).then(|| svg::page(&self.0, page))
    }

    /// Each page as SVG. A page is drawn only when it is asked for.
    pub fn svgs(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.pages()).map(|page| svg::page(&self.0, page))
    }

    /// The turn under which the labels were judged.
    pub fn turn(&self) -> &Turn {
        &self.0.turn
    }

    /// How many labels on how many pages, for people.
    pub fn report(&self) -> Message {
        let glyphs = self.turn().describe();
        msg!(
            "laid-out",
            labels = self.labels(),
            is_deck = self.is_deck(),
            pages = self.pages(),
            glyphs
        )
    }

    /// Whether these are cards, drawn to be turned.
    pub fn is_deck(&self) -> bool {
        self.0.face.is_deck()
    }
}

impl fmt::Debug for Pages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pages = f.debug_struct("Pages");
        pages.field("labels", &self.labels()).field("pages", &self.pages()).finish_non_exhaustive()
    }
}
