//! The settings of `sheet`, and what they mean together.

use crate::draw::font::Font;
use crate::draw::paper::{Paper, Plan};
use crate::draw::sheet::{Design, Mark, Order};
use crate::draw::stock::Stock;
use crate::job::{Input, List, Source, Warning};
use crate::message::{set_to, setting};
use crate::table::{file_name, visible};
use crate::{Error, Selection};

/// The request of [`sheet`](super::sheet). Lengths are spelled with their unit, as in
/// `63x38mm` or `2x1in`.
///
/// ```
/// use halfturn::job::{self, Input, List, Sheet, Source};
///
/// let entries = Input::bytes("entries.csv", "bib,name\n68,Zoë\n7,Ana\n");
/// let bibs = Sheet::new(List::default())
///     .labels(Source::new([entries]).column(["bib"]))
///     .caption("name")
///     .page("a5")
///     .size("210x148mm");
/// let pages = job::sheet(bibs, &mut Vec::new())?;
/// assert_eq!(pages.pages(), 2);
/// assert!(pages.svg(1).unwrap().contains(">Ana<"));
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sheet {
    pub(super) list: List,
    pub(super) labels: Source,
    pub(super) caption: Option<String>,
    title: Option<String>,
    mark: Option<String>,
    pub(super) font: Option<Input>,
    font_name: Option<String>,
    stock: Option<String>,
    size: Option<String>,
    page: Option<String>,
    grid: Option<String>,
    pitch: Option<String>,
    origin: Option<String>,
    round: bool,
    outline: bool,
    start_at: Option<usize>,
    copies: Option<usize>,
    stack: bool,
    offset: Option<String>,
}

impl Sheet {
    /// A sheet of these labels. If they are the `cards`, it is a deck.
    pub fn new(list: List) -> Sheet {
        Sheet { list, ..Sheet::default() }
    }

    /// Prints a file's labels as they stand: in its order, with repeats, and never as ranges.
    /// The list then names no labels, and gives only `glyphs`, `skip` and `take`.
    pub fn labels(self, labels: Source) -> Sheet {
        Sheet { labels, ..self }
    }

    /// A TrueType or OpenType font, or a collection of them, from [`Input::bytes`].
    /// The default is DejaVu Sans Bold.
    pub fn font(self, font: impl Into<Option<Input>>) -> Sheet {
        Sheet { font: font.into(), ..self }
    }

    settings! {
        /// The column of `labels` to print under each label: its header, or beside `field` its number.
        text caption;
        /// One text to print over each label.
        text title;
        /// The mark on labels that read differently when turned: `underline`, `dot` or `none`.
        text mark;
        /// Which font of a collection to use, by its full name. The default is the first.
        text font_name;
        /// Ready-cut labels, by the name of one of the [`stocks`](super::stocks).
        text stock;
        /// The size of a label. The default is `63x38mm`. With no `grid`, labels are tiled with
        /// cut marks; if it is the size of the page, each page is one label.
        text size;
        /// The page: `a4`, the default, `a5`, `letter` or a size.
        text page;
        /// Ready-cut labels across and down, as in `3x7`.
        text grid;
        /// From one label's corner to the next one's in a `grid`. The default is the `size`.
        text pitch;
        /// The top left corner of a `grid`, as in `0.77,0.24in`. By default the grid is centred.
        text origin;
        /// Keeps text inside a circle. The `size` may then be one length, its diameter.
        switch round;
        /// Draws each label's edge, for a trial print or a cutter.
        switch outline;
        /// Starts at this position, from 1, on a part-used first page.
        number start_at;
        /// Prints each label this many times running.
        number copies;
        /// Numbers down through the pile, so that when it is cut each stack is in order.
        switch stack;
        /// Moves everything right and down: `1,-0.5` is in mm, and `0.1,0.1in` in inches.
        text offset;
    }

    pub(super) fn is_deck(&self) -> Result<bool, Error> {
        Ok(self.list.selection()? == Selection::CARDS)
    }

    pub(super) fn design(
        &self,
        is_deck: bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<Design, Error> {
        let usual = if is_deck { Mark::None } else { Mark::Underline };
        let mark = self.mark.as_deref().map_or(Ok(usual), Mark::named)?;
        let title = one_line(self.title.as_deref().unwrap_or_default());
        for (name, is_given) in [("mark", mark != Mark::None), ("title", !title.is_empty())] {
            if is_deck && is_given {
                return Err(Error::new(format!(
                    "cards are meant to be turned, so they take no {name}; leave out {}, or {}",
                    setting(name),
                    set_to("only", "cards")
                )));
            }
        }
        Ok(Design {
            paper: self.paper(warnings)?,
            order: self.order()?,
            mark,
            title,
            outline: self.outline,
        })
    }

    pub(super) fn chosen_font(&self, warnings: &mut Vec<Warning>) -> Result<Font, Error> {
        let name = self.font_name.as_deref();
        match &self.font {
            Some(input) => Font::read(file_name(input.name()), input.as_bytes(), name, warnings),
            None if name.is_some() => Err(Error::new(format!(
                "{} chooses among the fonts of a file; give that with {}",
                setting("font_name"),
                set_to("font", "FILE")
            ))),
            None => Ok(Font::built_in()),
        }
    }

    fn paper(&self, warnings: &mut Vec<Warning>) -> Result<Paper, Error> {
        let own = Plan {
            page: self.page.as_deref(),
            size: self.size.as_deref(),
            grid: self.grid.as_deref(),
            pitch: self.pitch.as_deref(),
            origin: self.origin.as_deref(),
            round: self.round,
        };
        let plan = match (&self.stock, own.first_given()) {
            (None, _) => own,
            (Some(name), None) => Stock::named(name)?.plan,
            (Some(_), Some(other)) => {
                let [stock, other] = ["stock", other].map(setting);
                return Err(Error::new(format!("{stock} sets {other}; leave out one of them")));
            }
        };
        if plan.may_mean_letter() {
            let letter = set_to("page", "letter");
            let warning = format!(
                "the labels are in inches, but the page is A4; for US stock, give {letter}"
            );
            warnings.push(Warning::new(warning));
        }
        let mut paper = plan.paper()?;
        if let Some(offset) = &self.offset {
            paper.shift(offset)?;
        }
        Ok(paper)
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

/// A title or caption as it is printed: on one line, with plain spaces.
pub(super) fn one_line(text: &str) -> String {
    let shown = visible(text).replace(|c: char| c.is_control() && !c.is_whitespace(), "");
    Vec::from_iter(shown.split_whitespace()).join(" ")
}
