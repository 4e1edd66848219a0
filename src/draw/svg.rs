//! Shapes and text as SVG, and a sheet's pages.

use super::shape::{Point, Shape, Step};
use super::sheet::Sheet;
use super::stock::MM;
use crate::words;

/// Text that stays text in XML, which has no way to hold most control characters.
pub fn escaped(text: &str) -> String {
    let text = words::escaped(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A length to a hundredth, without needless zeros.
pub fn number(length: f32) -> f32 {
    // Adding zero turns a negative zero into a plain one.
    (length * 100.0).round() / 100.0 + 0.0
}

/// The `d` of a path.
pub fn path_data(shape: &Shape) -> String {
    let point = |(x, y): Point| format!("{} {}", number(x), number(y));
    let step = |step: &Step| match *step {
        Step::Move(to) => format!("ZM{}", point(to)),
        Step::Line(to) => format!("L{}", point(to)),
        Step::Curve(points) => format!("C{}", points.map(point).join(" ")),
    };
    let data = String::from_iter(shape.0.iter().map(step)) + "Z";
    data[1..].to_owned()
}

/// Glyphs are outlines, which cutters and engravers need and which depend on no
/// installed font. Unpainted text lies over each label, for search and screen readers.
pub fn page(sheet: &Sheet, page: usize) -> String {
    let (width, height) = sheet.stock.page;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}mm\" height=\"{}mm\" viewBox=\"0 0 {} {}\">\n",
        number(width / MM),
        number(height / MM),
        number(width),
        number(height),
    );
    let cut_marks = sheet.stock.cut_marks();
    if !cut_marks.0.is_empty() {
        svg += &format!("<path id=\"cut-marks\" d=\"{}\"/>\n", path_data(&cut_marks));
    }
    let size = number(sheet.size);
    svg += &format!(
        "<g id=\"labels\" font-family=\"DejaVu Sans, sans-serif\" font-weight=\"bold\" font-size=\"{size}\">\n"
    );
    for placed in sheet.page(page) {
        let (x, y, label) = (number(placed.pen.0), number(placed.pen.1), escaped(placed.label));
        let ink = path_data(&Shape::from_iter([sheet.outline(&placed), placed.mark]));
        svg +=
            &format!("<path d=\"{ink}\"/><text x=\"{x}\" y=\"{y}\" fill=\"none\">{label}</text>\n");
    }
    svg + "</g>\n</svg>\n"
}
