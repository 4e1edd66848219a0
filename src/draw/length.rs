//! Lengths as people type them: `63x38mm`, `0.77,0.24in`.

use super::shape::Point;

pub const MM: f32 = 72.0 / 25.4;
pub const INCH: f32 = 72.0;

/// What may stand between a width and a height.
pub const TIMES: [char; 4] = ['x', 'X', '×', '*'];
const COMMAS: [char; 2] = [',', '，'];

/// A width and a height, of 1 mm or more. They need a unit.
pub fn size(text: &str) -> Option<Point> {
    pair(text, &TIMES, None).filter(|&(width, height)| width.min(height) >= MM)
}

/// A distance right and one down, in mm unless they have a unit.
pub fn position(text: &str) -> Option<Point> {
    pair(text, &COMMAS, Some(MM))
}

/// Whether any of the lengths in `text` is in inches.
pub fn has_inches(text: &str) -> bool {
    text.to_lowercase().contains("in") || text.contains('"')
}

/// Whether `text` is a position that a unit would change, and has none.
pub fn lacks_unit(text: &str) -> bool {
    pair(text, &COMMAS, None).is_none() && position(text).is_some_and(|at| at != (0.0, 0.0))
}

/// A size as [`size`] reads it, to a tenth of a millimetre.
pub fn in_mm((width, height): Point) -> String {
    let rounded = |points: f32| (10.0 * points / MM).round() / 10.0;
    format!("{}x{}mm", rounded(width), rounded(height))
}

/// Two lengths in points. A unit that only one of them has serves both.
fn pair(text: &str, between: &[char], default_unit: Option<f32>) -> Option<Point> {
    let text = text.to_lowercase();
    let (x, y) = text.split_once(between).filter(|(_, y)| !y.contains(between))?;
    let [x, y] = [Length::of(x)?, Length::of(y)?];
    let unit = y.unit.or(x.unit).or(default_unit)?;
    let points = (x.number * x.unit.unwrap_or(unit), y.number * unit);
    (points.0.is_finite() && points.1.is_finite()).then_some(points)
}

struct Length {
    number: f32,
    unit: Option<f32>,
}

impl Length {
    fn of(text: &str) -> Option<Length> {
        const UNITS: [(&str, f32); 5] =
            [("mm", MM), ("cm", 10.0 * MM), ("in", INCH), ("\"", INCH), ("pt", 1.0)];
        let text = text.trim();
        let with_unit =
            UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))));
        let (number, unit) = with_unit.unwrap_or((text, None));
        Some(Length { number: number.trim().replace(',', ".").parse().ok()?, unit })
    }
}
