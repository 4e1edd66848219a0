//! Labels laid out on pages, at the one size at which all fit.

use super::face::{CAP_HEIGHT, Face};
use super::shape::{Point, Rect, Shape};
use super::stock::{INKED, MM, Stock};
use crate::message::{set_to, setting};
use crate::words::{clipped, some};
use crate::{Count, Error, Labels, Turn};

const MAX_PAGES: usize = 10_000;

/// The smallest type that counts as legible, in points.
const MIN_SIZE: f32 = 6.0;

/// The marks, in ems.
const UNDERLINE_GAP: f32 = 0.08;
const UNDERLINE_THICKNESS: f32 = 0.08;
const DOT_RADIUS: f32 = 0.09;
const DOT_ROOM: f32 = 0.22;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Underline,
    Dot,
    None,
}

impl Mark {
    pub const NAMED: [(&str, Mark); 3] =
        [("underline", Mark::Underline), ("dot", Mark::Dot), ("none", Mark::None)];

    pub fn named(name: &str) -> Result<Mark, Error> {
        super::named(name, "mark", &Mark::NAMED)
    }
}

/// How labels are dealt to the slots.
pub struct Order {
    /// The slots of the first page that are already used.
    pub used: usize,
    pub copies: usize,
    /// Whether the labels run down through the pile, not along each page.
    pub stack: bool,
}

impl Order {
    /// Refuses a count of labels that can't be dealt.
    fn admit(&self, count: &Count, per_page: usize) -> Result<(), Error> {
        if *count == 0.into() {
            return Err(Error::new("the selection has no labels, so there is nothing to print"));
        }
        if self.used >= per_page {
            return Err(Error::new(format!(
                "{} is past the page's last position, {per_page}; to start at a label, use {}",
                set_to("start_at", self.used + 1),
                setting("from")
            )));
        }
        let most = (MAX_PAGES * per_page - self.used) / self.copies;
        if *count <= (most as u64).into() {
            return Ok(());
        }
        let mut labels = clipped(&some(count, "label"));
        if self.copies > 1 {
            labels += &format!(" with {}", set_to("copies", self.copies));
        }
        Err(Error::limit(format!(
            "{labels} would pass the limit of {MAX_PAGES} pages, which hold {most}"
        ))
        .and(format!(
            "print them in parts, with {} and {}",
            setting("skip"),
            setting("take")
        )))
    }
}

pub struct Sheet {
    pub stock: Stock,
    pub face: Face,
    /// The size of the type, in points.
    pub size: f32,
    pub turn: Turn,
    mark: Mark,
    order: Order,
    /// The labels end to end, and where each starts and ends.
    text: String,
    bounds: Vec<usize>,
    /// How far the glyphs reach above the baseline, and below it, in ems.
    rise: f32,
    depth: f32,
}

/// One label on a page.
pub struct Placed<'a> {
    pub label: &'a str,
    /// Where its baseline starts.
    pub pen: Point,
    pub mark: Shape,
}

impl Sheet {
    pub fn new(
        labels: Labels,
        turn: &Turn,
        stock: Stock,
        face: Face,
        mark: Mark,
        order: Order,
    ) -> Result<Sheet, Error> {
        order.admit(&labels.remaining(), stock.per_page())?;
        let mut sheet = Sheet {
            stock,
            face,
            size: f32::MAX,
            turn: turn.clone(),
            mark,
            order,
            text: String::new(),
            bounds: vec![0],
            rise: CAP_HEIGHT,
            depth: 0.0,
        };
        for label in labels {
            sheet.add(&label)?;
        }
        Ok(sheet)
    }

    /// Takes in a label, and shrinks the type until it fits.
    fn add(&mut self, label: &str) -> Result<(), Error> {
        let (mut width, mut overhang) = (0.0, 0.0f32);
        for c in label.chars() {
            let glyph = self.face.load(c).ok_or_else(|| {
                let (label, code) = (clipped(label), c as u32);
                let c = clipped(&c.to_string());
                Error::new(format!("the font has no '{c}' (U+{code:04X}), which '{label}' needs; leave it out, or print `halfturn list` with another program"))
            })?;
            width += glyph.advance;
            overhang = overhang.max(-glyph.bounds.left).max(glyph.bounds.right - glyph.advance);
            self.rise = self.rise.max(-glyph.bounds.top);
            self.depth = self.depth.max(glyph.bounds.bottom);
        }
        let (beside, below) = match self.mark {
            Mark::Underline => (0.0, UNDERLINE_GAP + UNDERLINE_THICKNESS),
            Mark::Dot => (DOT_ROOM, 0.0),
            Mark::None => (0.0, 0.0),
        };
        // The label is centred, so what it needs on one side it takes on both.
        let width = width + 2.0 * overhang.max(beside);
        let height =
            2.0 * (self.rise - CAP_HEIGHT / 2.0).max(CAP_HEIGHT / 2.0 + self.depth + below);
        let (cell_width, cell_height) = self.stock.label;
        self.size = self.size.min(INKED * cell_width / width).min(INKED * cell_height / height);
        if self.size < MIN_SIZE {
            return Err(Error::new(format!(
                "'{}' does not fit legibly on {:.0}x{:.0}mm: it needs type under {MIN_SIZE} pt; choose a larger {} or {}",
                clipped(label),
                cell_width / MM,
                cell_height / MM,
                setting("size"),
                setting("stock")
            )));
        }
        self.text.push_str(label);
        self.bounds.push(self.text.len());
        Ok(())
    }

    /// How many slots are printed.
    pub fn len(&self) -> usize {
        (self.bounds.len() - 1) * self.order.copies
    }

    pub fn pages(&self) -> usize {
        (self.order.used + self.len()).div_ceil(self.stock.per_page())
    }

    pub fn page(&self, page: usize) -> impl Iterator<Item = Placed<'_>> {
        (0..self.stock.per_page()).filter_map(move |slot| {
            let index = self.dealt(page, slot)? / self.order.copies;
            Some(self.place(
                &self.text[self.bounds[index]..self.bounds[index + 1]],
                self.stock.cell(slot),
            ))
        })
    }

    /// How many labels are dealt before the one in this slot, if it has one.
    fn dealt(&self, page: usize, slot: usize) -> Option<usize> {
        let (per_page, used) = (self.stock.per_page(), self.order.used);
        let along =
            (page * per_page + slot).checked_sub(used).filter(|&along| along < self.len())?;
        if !self.order.stack {
            return Some(along);
        }
        // The same slots are filled, so each stack is as high as the pile, less
        // what the first page has used and the last leaves free.
        let on_last_page = used + self.len() - (self.pages() - 1) * per_page;
        let in_earlier_stacks =
            slot * self.pages() - slot.min(used) - slot.saturating_sub(on_last_page);
        Some(in_earlier_stacks + page - usize::from(slot < used))
    }

    fn place<'l>(&self, label: &'l str, cell: Rect) -> Placed<'l> {
        let (width, (x, y)) = (self.face.width(label), cell.centre());
        let pen = (x - self.size * width / 2.0, y + self.size * CAP_HEIGHT / 2.0);
        let mark = match self.mark {
            _ if self.turn.label(label).is_none_or(|turned| turned == label) => Shape::default(),
            Mark::Underline => Shape::rect(Rect::new(
                (0.0, self.depth + UNDERLINE_GAP),
                (width, UNDERLINE_THICKNESS),
            )),
            Mark::Dot => Shape::disc((width + DOT_ROOM - DOT_RADIUS, -DOT_RADIUS), DOT_RADIUS),
            Mark::None => Shape::default(),
        };
        Placed { label, pen, mark: mark.placed(self.size, pen) }
    }

    /// A placed label's outline on the page.
    pub fn outline(&self, placed: &Placed) -> Shape {
        self.face.shape(placed.label).placed(self.size, placed.pen)
    }
}

#[cfg(test)]
mod tests;
