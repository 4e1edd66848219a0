//! `sheet`: labels or cards, ready for a printer.

use std::fmt;

use super::{List, Warning};
use crate::draw::face::Face;
use crate::draw::sheet::{self as layout, Mark, Order};
use crate::draw::stock::Stock;
use crate::draw::{pdf, svg};
use crate::message::{set_to, setting};
use crate::words::quoted_list;
use crate::{Error, ErrorKind, Selection, Turn};

/// The request of [`sheet`]. Lengths are spelled with their unit, as in `63x38mm` or `2x1in`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sheet {
    labels: List,
    mark: Option<String>,
    stock: Option<String>,
    size: Option<String>,
    page: Option<String>,
    start_at: Option<usize>,
    copies: Option<usize>,
    stack: bool,
    offset: Option<String>,
}

impl Sheet {
    pub(crate) const SIZE: &str = "63x38mm";
    pub(crate) const PAGE: &str = "a4";

    /// A sheet of these labels. If they are the `cards`, it is a deck.
    pub fn new(labels: List) -> Sheet {
        Sheet { labels, ..Sheet::default() }
    }

    settings! {
        /// The mark on labels that read differently when turned: `underline`, `dot` or `none`.
        text mark;
        /// Ready-cut labels, by name, such as `avery-5160`.
        text stock;
        /// Tiles labels of this size, with cut marks. The default is `63x38mm`.
        text size;
        /// The page to tile: `a4`, the default, or `letter`.
        text page;
        /// Starts at this position, from 1, on a part-used first page.
        number start_at;
        /// Prints each label this many times running.
        number copies;
        /// Numbers down through the pile, so that when it is cut each stack is in order.
        switch stack;
        /// Moves everything right and down: `1,-0.5` is in mm, and `0.1,0.1in` in inches.
        text offset;
    }

    fn chosen_mark(&self, is_deck: bool) -> Result<Mark, Error> {
        let usual = if is_deck { Mark::None } else { Mark::Underline };
        let mark = self.mark.as_deref().map_or(Ok(usual), Mark::named)?;
        if is_deck && mark != Mark::None {
            return Err(Error::new(format!(
                "cards are meant to be turned, so they take no mark; leave out {}, or {}",
                setting("mark"),
                set_to("only", "cards")
            )));
        }
        Ok(mark)
    }

    fn paper(&self) -> Result<Stock, Error> {
        let mut stock = match &self.stock {
            Some(_) if self.size.is_some() || self.page.is_some() => {
                let [stock, size, page] = ["stock", "size", "page"].map(setting);
                return Err(Error::new(format!("{stock} sets {size} and {page}; leave them out")));
            }
            Some(name) => Stock::named(name)?,
            None => Stock::tiled(
                self.size.as_deref().unwrap_or(Sheet::SIZE),
                self.page.as_deref().unwrap_or(Sheet::PAGE),
            )?,
        };
        if let Some(offset) = &self.offset {
            stock.shift(offset)?;
        }
        Ok(stock)
    }

    fn order(&self) -> Result<Order, Error> {
        let from_one = |number: Option<usize>, name: &str| match number {
            Some(0) => Err(Error::new(format!("{} counts from 1", setting(name)))),
            _ => Ok(number.unwrap_or(1)),
        };
        Ok(Order {
            used: from_one(self.start_at, "start_at")? - 1,
            copies: from_one(self.copies, "copies")?,
            stack: self.stack,
        })
    }
}

/// Lays out labels for a printer, with a mark on each that reads differently when turned.
///
/// ```
/// use halfturn::job::{self, List, Set, Sheet};
///
/// let request = Sheet::new(List::new(Set::new(["1..300"]))).stock("avery-5160");
/// let pages = job::sheet(request, &mut Vec::new())?;
/// assert_eq!(pages.pages(), 10);
/// assert!(pages.pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn sheet(request: Sheet, warnings: &mut Vec<Warning>) -> Result<Pages, Error> {
    let is_deck = request.labels.selection()? == Selection::CARDS;
    let mark = request.chosen_mark(is_deck)?;
    let stock = request.paper()?;
    let order = request.order()?;
    let listing = super::list(request.labels, warnings)?;
    if let Some(shortfall) = listing.shortfall_in_words() {
        return Err(Error::of_kind(ErrorKind::TooFew, format!("{shortfall}; nothing was written")));
    }
    let face = Face::new(is_deck.then_some(listing.turn()));
    let layout = layout::Sheet::new(listing.labels(), listing.turn(), stock, face, mark, order)?;
    if !layout.face.inexact.is_empty() {
        let glyphs = quoted_list(layout.face.inexact.iter().map(char::to_string));
        let warning =
            format!("as drawn, these glyphs do not turn into just what the table says: {glyphs}");
        warnings.push(Warning::new(warning).concerning("glyphs"));
    }
    Ok(Pages(layout))
}

/// The pages that [`sheet`] laid out. The same request gives the same bytes.
pub struct Pages(layout::Sheet);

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

    /// Each page as SVG. A page is drawn only when it is asked for.
    pub fn svgs(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.pages()).map(|page| svg::page(&self.0, page))
    }

    /// The turn under which the labels were judged.
    pub fn turn(&self) -> &Turn {
        &self.0.turn
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_deck(&self) -> bool {
        self.0.face.is_deck()
    }
}

impl fmt::Debug for Pages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pages = f.debug_struct("Pages");
        pages.field("labels", &self.labels()).field("pages", &self.pages()).finish_non_exhaustive()
    }
}
