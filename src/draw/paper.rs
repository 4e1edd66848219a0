//! Paper, and where the labels lie on it.

mod plan;

pub use plan::Plan;

use super::length::{self, MM};
use super::shape::{Outline, Point, Rect};
use crate::{Error, msg};

#[derive(Clone, Copy)]
pub struct Paper {
    pub page: Point,
    pub label: Point,
    /// Whether each label is the circle, or the oval, within its size.
    pub round: bool,
    across: usize,
    down: usize,
    /// The first label's top left corner.
    origin: Point,
    pitch: Point,
    /// Whether the labels are to be cut out by hand.
    tiled: bool,
}

impl Paper {
    pub fn per_page(&self) -> usize {
        self.across * self.down
    }

    /// Slots run across, then down.
    pub fn cell(&self, slot: usize) -> Rect {
        Rect::new(self.corner(slot % self.across, slot / self.across), self.label)
    }

    /// The part of a label that may be inked. A printer drifts, and scissors wander.
    pub fn inked(&self) -> Point {
        // Text meets a circle only with the corners of its box, which hold little ink.
        let part = if self.round { 0.85 } else { 0.75 };
        (part * self.label.0, part * self.label.1)
    }

    /// The edge of the label in `cell`.
    pub fn edge(&self, cell: Rect) -> Outline {
        if self.round { Outline::oval(cell) } else { Outline::rect(cell) }
    }

    /// Moves everything right and down.
    pub fn shift(&mut self, offset: &str) -> Result<(), Error> {
        let (x, y) = length::position(offset)
            .ok_or_else(|| Error::new(msg!("no-offset", offset)).concerning("offset"))?;
        self.origin = (self.origin.0 + x, self.origin.1 + y);
        let first = self.cell(0).centre();
        let last = self.cell(self.per_page() - 1).centre();
        let (width, height) = self.inked();
        let is_on_page = first.0 > width / 2.0
            && first.1 > height / 2.0
            && last.0 + width / 2.0 < self.page.0
            && last.1 + height / 2.0 < self.page.1;
        if !is_on_page {
            return Err(Error::new(msg!("offset-off-page", offset)));
        }
        Ok(())
    }

    /// A small cross at each corner of each tile, with longer arms into the margins.
    pub fn cut_marks(&self) -> Outline {
        const HALF_LINE: f32 = 0.15;
        let arm = (self.label.0.min(self.label.1) / 16.0).min(1.5 * MM);
        let reach = |outermost: bool| if outermost { 5.0 * MM } else { arm };
        let corners =
            (0..=self.down).flat_map(|row| (0..=self.across).map(move |column| (column, row)));
        let cross = |(column, row): (usize, usize)| {
            let (x, y) = self.corner(column, row);
            let (left, right) = (x - reach(column == 0), x + reach(column == self.across));
            let (top, bottom) = (y - reach(row == 0), y + reach(row == self.down));
            [
                Rect { left, right, top: y - HALF_LINE, bottom: y + HALF_LINE },
                Rect { top, bottom, left: x - HALF_LINE, right: x + HALF_LINE },
            ]
        };
        corners.filter(|_| self.tiled).flat_map(cross).map(Outline::rect).collect()
    }

    fn corner(&self, column: usize, row: usize) -> Point {
        (self.origin.0 + column as f32 * self.pitch.0, self.origin.1 + row as f32 * self.pitch.1)
    }

    /// From the first label's top left corner to the last one's bottom right.
    fn span(&self) -> Point {
        (
            (self.across - 1) as f32 * self.pitch.0 + self.label.0,
            (self.down - 1) as f32 * self.pitch.1 + self.label.1,
        )
    }

    fn centred(self) -> Paper {
        let (width, height) = self.span();
        Paper { origin: ((self.page.0 - width) / 2.0, (self.page.1 - height) / 2.0), ..self }
    }
}
