//! Paper, and where the labels lie on it.

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::shape::{Point, Rect, Shape};
use crate::output::clipped;

pub const MM: f32 = 72.0 / 25.4;
const INCH: f32 = 72.0;

/// The part of a label's width and height that may be inked. A printer drifts, and scissors wander.
pub const INKED: f32 = 0.75;

/// What tiles leave free at the page's edges, for cut marks and a printer's grip.
const MARGIN: f32 = 10.0 * MM;

#[derive(Clone, Copy, ValueEnum)]
pub enum Page {
    A4,
    Letter,
}

impl Page {
    fn size(self) -> Point {
        match self {
            Page::A4 => (210.0 * MM, 297.0 * MM),
            Page::Letter => (8.5 * INCH, 11.0 * INCH),
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Product {
    #[value(name = "avery-5160", alias = "5160")]
    Avery5160,
    #[value(name = "avery-5167", alias = "5167")]
    Avery5167,
    #[value(name = "avery-l7160", alias = "l7160")]
    AveryL7160,
    #[value(name = "avery-l7651", alias = "l7651")]
    AveryL7651,
}

pub struct Stock {
    pub page: Point,
    pub label: Point,
    across: usize,
    down: usize,
    /// The first label's top left corner.
    origin: Point,
    pitch: Point,
    /// Whether the labels are to be cut out by hand.
    tiled: bool,
}

impl Stock {
    /// The measurements are those of the gLabels templates.
    pub fn of(product: Product) -> Stock {
        let (page, across, down, label, origin, pitch) = match product {
            Product::Avery5160 => (Page::Letter, 3, 10, (189.0, 72.0), (11.25, 36.0), 200.25),
            Product::Avery5167 => (Page::Letter, 4, 20, (126.0, 36.0), (20.25, 36.0), 148.5),
            Product::AveryL7160 => (Page::A4, 3, 7, (181.4, 108.0), (21.2, 43.9), 187.2),
            Product::AveryL7651 => (Page::A4, 5, 13, (108.0, 60.09), (13.32, 30.9), 115.09),
        };
        Stock {
            page: page.size(),
            label,
            across,
            down,
            origin,
            pitch: (pitch, label.1),
            tiled: false,
        }
    }

    /// As many labels of a size as fit, centred. The page lies on its side if they need that.
    pub fn tiled(size: &str, page: Page) -> Result<Stock> {
        let label =
            lengths(size, &['x', '×'], None).filter(|&(width, height)| width.min(height) >= MM);
        let label = label.with_context(|| {
            format!("'{}' is not a size of 1 mm or more\n  width, height and unit (mm, cm, in, pt), as in:  63x38mm or 2x1in", clipped(size))
        })?;
        // Lengths that are equal on paper may differ in their last bits.
        let fits = |page: &Point| label.0 <= page.0 + 0.01 && label.1 <= page.1 + 0.01;
        let (width, height) = page.size();
        let page =
            [(width, height), (height, width)].into_iter().find(fits).with_context(|| {
                format!(
                    "--size {} is larger than the page, which is {:.0}x{:.0}mm",
                    clipped(size),
                    width / MM,
                    height / MM
                )
            })?;
        let count = |page: f32, label: f32| ((page - 2.0 * MARGIN + 0.01) / label).floor().max(1.0);
        let (across, down) = (count(page.0, label.0), count(page.1, label.1));
        let origin = ((page.0 - across * label.0) / 2.0, (page.1 - down * label.1) / 2.0);
        Ok(Stock {
            page,
            label,
            across: across as usize,
            down: down as usize,
            origin,
            pitch: label,
            tiled: true,
        })
    }

    /// Moves everything right and down.
    pub fn shift(&mut self, offset: &str) -> Result<()> {
        let (x, y) = lengths(offset, &[','], Some(MM)).with_context(|| {
            format!("'{}' is not an offset\n  right and down, in mm or with a unit, as in:  1,-0.5 or 0,0.1in", clipped(offset))
        })?;
        self.origin = (self.origin.0 + x, self.origin.1 + y);
        let (first, last) = (self.cell(0).centre(), self.cell(self.per_page() - 1).centre());
        let ink = (INKED * self.label.0 / 2.0, INKED * self.label.1 / 2.0);
        ensure!(
            first.0 > ink.0
                && first.1 > ink.1
                && last.0 + ink.0 < self.page.0
                && last.1 + ink.1 < self.page.1,
            "--offset {} moves labels off the page; a printer drifts by a few mm, as in 1,-0.5",
            clipped(offset)
        );
        Ok(())
    }

    pub fn per_page(&self) -> usize {
        self.across * self.down
    }

    /// Slots run across, then down.
    pub fn cell(&self, slot: usize) -> Rect {
        Rect::new(self.corner(slot % self.across, slot / self.across), self.label)
    }

    fn corner(&self, column: usize, row: usize) -> Point {
        (self.origin.0 + column as f32 * self.pitch.0, self.origin.1 + row as f32 * self.pitch.1)
    }

    /// A small cross at each corner of each tile, with longer arms into the margins.
    pub fn cut_marks(&self) -> Shape {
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
        corners.filter(|_| self.tiled).flat_map(cross).map(Shape::rect).collect()
    }
}

/// Two lengths in points. A unit that only one of them has serves both.
fn lengths(text: &str, between: &[char], default_unit: Option<f32>) -> Option<Point> {
    let length = |text: &str| {
        let text = text.trim();
        let units = [("mm", MM), ("cm", 10.0 * MM), ("in", INCH), ("pt", 1.0)];
        let with_unit =
            units.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))));
        let (number, unit) = with_unit.unwrap_or((text, None));
        Some((
            number
                .trim()
                .replace(',', ".")
                .parse::<f32>()
                .ok()
                .filter(|number| number.is_finite())?,
            unit,
        ))
    };
    let text = text.to_lowercase();
    let (first, second) =
        text.split_once(between).filter(|(_, second)| !second.contains(between))?;
    let ((x, x_unit), (y, y_unit)) = (length(first)?, length(second)?);
    let unit = y_unit.or(x_unit).or(default_unit)?;
    Some((x * x_unit.unwrap_or(unit), y * unit))
}
