//! The settings of `sheet`, and what they mean together.

use serde::{Deserialize, Deserializer};

use crate::draw::font::Font;
use crate::draw::note::is_format_control;
use crate::draw::paper::{Paper, Plan};
use crate::draw::sheet::{Design, Mark, Order};
use crate::draw::stock::Stock;
use crate::front::{Files, Request};
use crate::job::{Input, List, Source, Warning};
use crate::table::{file_name, visible};
use crate::{Count, Error, Turn, msg};

/// The request of [`sheet`](super::sheet). Lengths are spelled with their unit, as in
/// `63x38mm` or `2x1in`.
///
/// ```
/// use halfturn::job::{self, Input, Sheet, Source};
///
/// let entries = Input::bytes("entries.csv", "bib,name\n68,Zoë\n7,Ana\n");
/// let bibs = Sheet::of_file(Source::new([entries]).column(["bib"]))
///     .caption("name")
///     .page("a5")
///     .size("210x148mm");
/// let pages = job::sheet(bibs, &mut Vec::new())?;
/// assert_eq!(pages.pages(), 2);
/// assert!(pages.svg(1).unwrap().contains(">Ana<"));
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Sheet {
    #[serde(flatten)]
    pub(super) labels: Source,
    /// It comes last, since it refuses any setting that is left over.
    #[serde(flatten)]
    pub(super) list: List,
    #[serde(deserialize_with = "one_or_several")]
    pub(super) caption: Vec<String>,
    title: Option<String>,
    mark: Option<Mark>,
    #[serde(skip)]
    font: Vec<Input>,
    font_name: Vec<String>,
    stock: Option<Stock>,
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
    /// The default for [`size`](Sheet::size).
    pub const SIZE: &'static str = Plan::SIZE;
    /// The default for [`page`](Sheet::page).
    pub const PAGE: &'static str = Plan::PAGE;

    /// A sheet of these labels. If they are the `cards`, it is a deck.
    pub fn of_list(list: List) -> Sheet {
        Sheet { list, ..Sheet::default() }
    }

    /// A sheet of a file's labels as they stand: in its order, with repeats, and never as ranges.
    pub fn of_file(labels: Source) -> Sheet {
        Sheet { labels, ..Sheet::default() }
    }

    /// The glyph table, by which labels are marked. It replaces that of a list.
    pub fn glyphs(mut self, glyphs: Turn) -> Sheet {
        self.list.set.glyphs = glyphs;
        self
    }

    /// Passes over this many labels. It replaces the `skip` of a list.
    pub fn skip(self, count: impl Into<Count>) -> Sheet {
        Sheet { list: self.list.skip(count), ..self }
    }

    /// Prints this many labels. It replaces the `take` of a list.
    pub fn take(self, count: impl Into<Count>) -> Sheet {
        Sheet { list: self.list.take(count), ..self }
    }

    /// TrueType or OpenType fonts, or collections of them, from [`Input::bytes`]. They are tried
    /// in order, and last DejaVu Sans Bold, which has no Chinese, Japanese or Korean.
    pub fn font(mut self, fonts: impl IntoIterator<Item = Input>) -> Sheet {
        self.font.extend(fonts);
        self
    }

    /// The column of the [file](Sheet::of_file) to print under each label: its header, or beside `field` its number.
    pub fn caption<'a>(self, column: impl Into<Option<&'a str>>) -> Sheet {
        self.captions(column.into())
    }

    /// The same for several columns, such as a first and a last name. Their cells are joined by spaces.
    pub fn captions(self, columns: impl IntoIterator<Item = impl Into<String>>) -> Sheet {
        Sheet { caption: columns.into_iter().map(Into::into).collect(), ..self }
    }

    settings! {
        /// One text to print over each label.
        text title;
        /// The mark on labels that read differently when turned. The default is an underline.
        value mark: Mark;
        /// Which font of each collection to use, by its full name. The default is the first.
        texts font_name;
        /// Ready-cut labels, one of the [`stocks`](super::stocks).
        value stock: Stock;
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

    pub(super) fn design(
        &self,
        is_deck: bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<Design, Error> {
        let usual = if is_deck { Mark::None } else { Mark::Underline };
        let mark = self.mark.unwrap_or(usual);
        let title = one_line(self.title.as_deref().unwrap_or_default());
        for (name, is_given) in [("mark", mark != Mark::None), ("title", !title.is_empty())] {
            if is_deck && is_given {
                return Err(Error::new(msg!("deck-is-plain", setting = name)));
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

    pub(super) fn fonts(&self, warnings: &mut Vec<Warning>) -> Result<Vec<Font>, Error> {
        let files = self.font.iter().map(|input| (file_name(input.name()), input.as_bytes()));
        Font::read_all(files, &self.font_name, warnings)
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
            (Some(stock), None) => stock.plan,
            (Some(_), Some(other)) => return Err(Error::new(msg!("stock-sets", other))),
        };
        if plan.may_mean_letter() {
            warnings.push(msg!("maybe-letter"));
        }
        let mut paper = plan.paper()?;
        if let Some(offset) = &self.offset {
            paper.shift(offset)?;
        }
        Ok(paper)
    }

    fn order(&self) -> Result<Order, Error> {
        let from_one = |number: Option<usize>, name: &str| match number {
            Some(0) => Err(Error::new(msg!("from-one", setting = name))),
            _ => Ok(number.unwrap_or(1)),
        };
        Ok(Order {
            used: from_one(self.start_at, "start_at")? - 1,
            copies: from_one(self.copies, "copies")?,
            stack: self.stack,
        })
    }
}

impl Request for Sheet {
    const HAS_TABLE: bool = true;
    const HAS_ISSUED: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.list.take_files(files);
        self.labels.inputs = files.take("labels");
        self.font = files.take("font");
    }
}

/// Reads a list of names, or one name that is in no list.
fn one_or_several<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected the name of a column, or a list of names")]
    enum Names {
        One(Option<String>),
        Several(Vec<String>),
    }
    Ok(match Names::deserialize(deserializer)? {
        Names::One(name) => Vec::from_iter(name),
        Names::Several(names) => names,
    })
}

/// A title or caption as it is printed: on one line, with plain spaces.
pub(super) fn one_line(text: &str) -> String {
    // A label is read without its format controls, but they decide how a caption is drawn.
    let parts = text
        .split_inclusive(is_format_control)
        .map(|part| visible(part) + &part[part.trim_end_matches(is_format_control).len()..]);
    let shown =
        String::from_iter(parts).replace(|c: char| c.is_control() && !c.is_whitespace(), "");
    if shown.chars().all(|c| c.is_whitespace() || is_format_control(c)) {
        return String::new();
    }
    Vec::from_iter(shown.split_whitespace()).join(" ")
}
