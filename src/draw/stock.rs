//! Paper, and where the labels lie on it.

use super::shape::{Point, Rect, Shape};
use crate::Error;
use crate::message::setting;
use crate::words::clipped;

pub const MM: f32 = 72.0 / 25.4;
const INCH: f32 = 72.0;

/// The part of a label's width and height that may be inked. A printer drifts, and scissors wander.
pub const INKED: f32 = 0.75;

/// What tiles leave free at the page's edges, for cut marks and a printer's grip.
const MARGIN: f32 = 10.0 * MM;

const A4: Point = (210.0 * MM, 297.0 * MM);
const LETTER: Point = (8.5 * INCH, 11.0 * INCH);

pub const PAGES: [(&str, Point); 2] = [("a4", A4), ("letter", LETTER)];

/// Ready-cut labels. The measurements are those of the gLabels templates.
pub const STOCKS: [(&str, Stock); 4] = [
    (
        "avery-5160",
        Stock {
            page: LETTER,
            across: 3,
            down: 10,
            label: (189.0, 72.0),
            origin: (11.25, 36.0),
            pitch: (200.25, 72.0),
            tiled: false,
        },
    ),
    (
        "avery-5167",
        Stock {
            page: LETTER,
            across: 4,
            down: 20,
            label: (126.0, 36.0),
            origin: (20.25, 36.0),
            pitch: (148.5, 36.0),
            tiled: false,
        },
    ),
    (
        "avery-l7160",
        Stock {
            page: A4,
            across: 3,
            down: 7,
            label: (181.4, 108.0),
            origin: (21.2, 43.9),
            pitch: (187.2, 108.0),
            tiled: false,
        },
    ),
    (
        "avery-l7651",
        Stock {
            page: A4,
            across: 5,
            down: 13,
            label: (108.0, 60.09),
            origin: (13.32, 30.9),
            pitch: (115.09, 60.09),
            tiled: false,
        },
    ),
];

/// A stock's name without its maker's, by which it is also known.
pub fn short_name(name: &str) -> &str {
    name.split_once('-').map_or(name, |(_, number)| number)
}

#[derive(Clone, Copy)]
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
    pub fn named(name: &str) -> Result<Stock, Error> {
        let full = STOCKS.iter().find(|(full, _)| short_name(full).eq_ignore_ascii_case(name));
        super::named(full.map_or(name, |(full, _)| full), "stock", &STOCKS)
    }

    /// As many labels of a size as fit, centred. The page lies on its side if they need that.
    pub fn tiled(size: &str, page: &str) -> Result<Stock, Error> {
        let label =
            lengths(size, &['x', '×'], None).filter(|&(width, height)| width.min(height) >= MM);
        let label = label.ok_or_else(|| {
            Error::new(format!("'{}' is not a size of 1 mm or more\n  width, height and unit (mm, cm, in, pt), as in:  63x38mm or 2x1in", clipped(size))).concerning("size")
        })?;
        // Lengths that are equal on paper may differ in their last bits.
        let fits = |page: &Point| label.0 <= page.0 + 0.01 && label.1 <= page.1 + 0.01;
        let (width, height) = super::named(page, "page", &PAGES)?;
        let page = [(width, height), (height, width)].into_iter().find(fits).ok_or_else(|| {
            Error::new(format!(
                "{} {} is larger than the page, which is {:.0}x{:.0}mm",
                setting("size"),
                clipped(size),
                width / MM,
                height / MM
            ))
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
    pub fn shift(&mut self, offset: &str) -> Result<(), Error> {
        let (x, y) = lengths(offset, &[','], Some(MM)).ok_or_else(|| {
            Error::new(format!("'{}' is not an offset\n  right and down, in mm or with a unit, as in:  1,-0.5 or 0,0.1in", clipped(offset))).concerning("offset")
        })?;
        self.origin = (self.origin.0 + x, self.origin.1 + y);
        let (first, last) = (self.cell(0).centre(), self.cell(self.per_page() - 1).centre());
        let ink = (INKED * self.label.0 / 2.0, INKED * self.label.1 / 2.0);
        let is_on_page = first.0 > ink.0
            && first.1 > ink.1
            && last.0 + ink.0 < self.page.0
            && last.1 + ink.1 < self.page.1;
        if !is_on_page {
            return Err(Error::new(format!(
                "{} {} moves labels off the page; a printer drifts by a few mm, as in 1,-0.5",
                setting("offset"),
                clipped(offset)
            )));
        }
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
