//! Shapes and text as SVG, and a sheet's pages.

use super::OUTLINE_WIDTH;
use super::length::MM;
use super::note::is_direction_control;
use super::shape::{Outline, Point, Step};
use super::sheet::{Imposition, TextRun};
use crate::text;

/// Text that stays text in XML, which has no way to hold most control characters.
pub fn escaped(text: &str) -> String {
    let text = text::escaped(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A length to a hundredth, without needless zeros.
pub fn number(length: f32) -> f32 {
    // Adding zero turns a negative zero into a plain one.
    (length * 100.0).round() / 100.0 + 0.0
}

/// The `d` of a path.
pub fn path_data(shape: &Outline) -> String {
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
pub fn page(sheet: &Imposition, page: usize) -> String {
    let paper = &sheet.design.paper;
    let (width, height) = paper.page;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}mm\" height=\"{}mm\" viewBox=\"0 0 {} {}\">\n",
        number(width / MM),
        number(height / MM),
        number(width),
        number(height),
    );
    let cut_marks = sheet.cut_marks();
    if !cut_marks.0.is_empty() {
        svg += &format!("<path id=\"cut-marks\" d=\"{}\"/>\n", path_data(&cut_marks));
    }
    if sheet.design.outline {
        svg += &format!(
            "<g id=\"outlines\" fill=\"none\" stroke=\"#000\" stroke-width=\"{OUTLINE_WIDTH}\">\n"
        );
        for placed in sheet.page(page) {
            svg += &format!("<path d=\"{}\"/>\n", path_data(&paper.edge(placed.cell)));
        }
        svg += "</g>\n";
    }
    svg += "<g id=\"labels\" font-family=\"DejaVu Sans, sans-serif\" font-weight=\"bold\">\n";
    for placed in sheet.page(page) {
        let texts = String::from_iter(placed.runs().map(unpainted));
        let ink = Outline::from_iter(placed.runs().map(|run| sheet.ink(run)).chain([placed.mark]));
        svg += &format!("<path d=\"{}\"/>{texts}\n", path_data(&ink));
    }
    svg + "</g>\n</svg>\n"
}

fn unpainted(TextRun { text, pen: (x, y), size, .. }: TextRun) -> String {
    let [x, y, size] = [x, y, size].map(number);
    // The outlines are in order already, and these controls would spoil a search.
    let text = escaped(&text.replace(is_direction_control, ""));
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"none\">{text}</text>")
}
