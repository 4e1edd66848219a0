//! `sheet`: labels or cards, ready for a printer.

mod file;
mod pages;
mod request;

pub use pages::Pages;
pub use request::Sheet;

use super::Warning;
use crate::draw::face::Face;
use crate::draw::sheet as layout;
use crate::draw::stock::{STOCKS, Stock};
use crate::{Error, ErrorKind, Message, Selection, msg};

/// Lays out labels for a printer, with a mark on each that reads differently when turned.
///
/// ```
/// use halfturn::job::{self, List, Set, Sheet, Stock};
///
/// let stock: Stock = "avery-5160".parse()?;
/// let request = Sheet::of_list(List::new(Set::new(["1..300"]))).stock(stock);
/// let pages = job::sheet(request, &mut Vec::new())?;
/// assert_eq!(pages.pages(), 10);
/// assert!(pages.pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn sheet(request: Sheet, warnings: &mut Vec<Warning>) -> Result<Pages, Error> {
    let sheet = match request.labels.is_empty() {
        true => of_set(request, warnings)?,
        false => file::lay_out(request, warnings)?,
    };
    warn_of_glyphs(&sheet.face, warnings);
    Ok(Pages(sheet))
}

/// The ready-cut labels that [`Sheet::stock`] knows by name.
///
/// ```
/// let first = halfturn::job::stocks()[0];
/// assert_eq!(first.name(), "avery-5160");
/// assert_eq!(first.description().to_string(), "address: 2.625x1in, 3x10 on Letter");
/// ```
pub fn stocks() -> &'static [Stock] {
    &STOCKS
}

fn of_set(request: Sheet, warnings: &mut Vec<Warning>) -> Result<layout::Imposition, Error> {
    if !request.caption.is_empty() || request.labels.names_columns() {
        return Err(Error::new(msg!("column-without-labels")));
    }
    if let Err(error) = request.list.set.check_named() {
        return Err(error.and(msg!("set-by-file")));
    }
    let is_deck = request.list.only == Some(Selection::CARDS);
    let design = request.design(is_deck, warnings)?;
    let fonts = request.fonts(warnings)?;
    let listing = super::list(request.list, warnings)?;
    if let Some(shortfall) = listing.shortfall() {
        return Err(too_few(shortfall));
    }
    if is_deck && !fonts.is_empty() {
        warnings.push(msg!("deck-font"));
    }
    let face = Face::new(fonts, is_deck.then_some(listing.turn()));
    let labels = listing.labels().map(|label| (label, ""));
    layout::Imposition::new(design, face, listing.turn(), listing.count(), labels, |_, error| error)
}

fn too_few(shortfall: Message) -> Error {
    Error::of_kind(ErrorKind::TooFew, msg!("nothing-written", shortfall))
}

fn warn_of_glyphs(face: &Face, warnings: &mut Vec<Warning>) {
    if !face.inexact.is_empty() {
        let glyphs = Message::quoted(face.inexact.iter().map(char::to_string));
        warnings.push(msg!("glyphs-inexact", glyphs).concerning("glyphs"));
    }
}
