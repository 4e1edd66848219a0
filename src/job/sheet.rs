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
use crate::message::{set_to, setting};
use crate::words::{clipped, quoted_list};
use crate::{Error, ErrorKind};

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
/// assert_eq!(first.description(), "address: 2.625x1in, 3x10 on Letter");
/// ```
pub fn stocks() -> &'static [Stock] {
    &STOCKS
}

fn of_set(request: Sheet, warnings: &mut Vec<Warning>) -> Result<layout::Sheet, Error> {
    if request.caption.is_some() || request.labels.names_columns() {
        let labels = setting("labels");
        return Err(Error::new(format!("a column is named, but no file; give one with {labels}")));
    }
    if let Err(error) = request.list.set.check_named() {
        return Err(error.and(format!("a file's labels:   {}", set_to("labels", "FILE"))));
    }
    let is_deck = request.is_deck()?;
    let design = request.design(is_deck, warnings)?;
    let font = request.chosen_font(warnings)?;
    let listing = super::list(request.list, warnings)?;
    if let Some(shortfall) = listing.shortfall_in_words() {
        return Err(too_few(&shortfall));
    }
    if is_deck && request.font.is_some() {
        let font = setting("font");
        warnings.push(Warning::new(format!(
            "the digits of cards are drawn in seven segments, so {font} sets only their letters"
        )));
    }
    let face = Face::new(font, is_deck.then_some(listing.turn()));
    let labels = listing.labels().map(|label| (label, ""));
    layout::Sheet::new(design, face, listing.turn(), listing.count(), labels, |_, error| error)
}

fn too_few(shortfall: &str) -> Error {
    Error::of_kind(ErrorKind::TooFew, format!("{shortfall}; nothing was written"))
}

fn warn_of_glyphs(face: &Face, warnings: &mut Vec<Warning>) {
    if !face.inexact.is_empty() {
        let glyphs = quoted_list(face.inexact.iter().map(char::to_string));
        let warning =
            format!("as drawn, these glyphs do not turn into just what the table says: {glyphs}");
        warnings.push(Warning::new(warning).concerning("glyphs"));
    }
    let unshaped = String::from_iter(face.glyphs.keys().filter(|&&c| needs_shaping(c)));
    if !unshaped.is_empty() {
        warnings.push(Warning::new(format!(
            "characters are set one by one from the left, so words with these come out wrong: {}",
            clipped(&unshaped)
        )));
    }
}

/// Whether `c` is a letter of a script that runs from the right, or whose letters join.
fn needs_shaping(c: char) -> bool {
    let hebrew_to_sinhala = matches!(c, '\u{590}'..='\u{dff}');
    let tibetan_myanmar_khmer = matches!(c, '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}');
    (hebrew_to_sinhala || tibetan_myanmar_khmer) && c.is_alphabetic()
}
