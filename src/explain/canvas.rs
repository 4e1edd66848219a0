//! The strokes of which the picture is made: text, cards and arrows, as SVG.

use super::Side;
use crate::Turn;
use crate::draw::face::{CAP_HEIGHT, Face};
use crate::draw::shape::{Point, Rect};
use crate::draw::svg::{escaped, number, path_data};

pub const INK: &str = "#24292f";
pub const FAINT: &str = "#6a6f76";
const RULE: &str = "#c9c2b2";
const GROUND: &str = "#fbf8f1";
const CARD: &str = "#1d2330";
const SIDE_A: &str = "#ffbf47";
const SIDE_B: &str = "#6fdcea";

/// The size at which glyphs are defined, so that two decimals are enough.
const EM: f32 = 100.0;
/// What a card leaves free beside its glyphs, on both sides together.
const CARD_PADDING: f32 = 10.0;
/// The straight end of an arrow, which carries its head.
const ARROW_TIP: f32 = 6.0;

/// The size of a card, and of its glyphs if they fit.
#[derive(Clone, Copy)]
pub struct CardSize {
    pub width: f32,
    pub height: f32,
    pub glyphs: f32,
}

pub struct Canvas {
    face: Face,
    body: String,
}

impl Canvas {
    pub fn new(turn: &Turn) -> Canvas {
        Canvas { face: Face::new(Vec::new(), Some(turn)), body: String::new() }
    }

    /// The whole image. It brings its own ground, so it reads on any page.
    pub fn finish(self, title: &str, width: f32, height: f32) -> String {
        let mut glyphs = String::new();
        for (&c, glyph) in &self.face.glyphs {
            let outline = path_data(&glyph.shape.placed(EM, (0.0, 0.0)));
            glyphs += &format!("<path id=\"g{}\" d=\"{outline}\"/>\n", c as u32);
        }
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}" role="img">
<title>{title}</title>
<defs>
{glyphs}</defs>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="14" fill="{GROUND}" stroke="{RULE}"/>
{body}</svg>
"#,
            width - 1.0,
            height - 1.0,
            title = escaped(title),
            body = self.body,
        )
    }

    pub fn text(&mut self, (x, y): Point, text: &str, attributes: &str) {
        let [x, y] = [x, y].map(number);
        self.body += &format!("<text x=\"{x}\" y=\"{y}\" {attributes}>{}</text>\n", escaped(text));
    }

    pub fn rule(&mut self, (left, y): Point, right: f32) {
        self.body += &format!("<path d=\"M{left} {y}H{right}\" stroke=\"{RULE}\"/>\n");
    }

    /// Draws glyphs on a card, under the middle of its top edge. Returns the middle of each.
    pub fn card(
        &mut self,
        (x, top): Point,
        size: CardSize,
        glyphs: &[char],
        side: Side,
    ) -> Vec<f32> {
        let frame = Rect::new((x - size.width / 2.0, top), (size.width, size.height));
        let [left, top, width, height] = [frame.left, top, size.width, size.height].map(number);
        self.body += &format!(
            "<rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"7\" fill=\"{CARD}\"/>\n"
        );
        // A glyph that the font lacks is left to the viewer's fonts, in a square.
        let advances =
            Vec::from_iter(glyphs.iter().map(|&c| self.face.load(c).map(|glyph| glyph.advance)));
        let ems: f32 = advances.iter().map(|advance| advance.unwrap_or(1.0)).sum();
        let size = size.glyphs.min((size.width - CARD_PADDING) / ems);
        let baseline = frame.centre().1 + size * CAP_HEIGHT / 2.0;
        let colour = if side == Side::A { SIDE_A } else { SIDE_B };
        let mut pen = x - size * ems / 2.0;
        let mut middles = Vec::new();
        for (&c, advance) in glyphs.iter().zip(advances) {
            if advance.is_some() {
                let place = format!(
                    "translate({} {}) scale({:.4})",
                    number(pen),
                    number(baseline),
                    size / EM
                );
                self.body += &format!(
                    "<use xlink:href=\"#g{}\" transform=\"{place}\" fill=\"{colour}\"/>\n",
                    c as u32
                );
            } else {
                let attributes = format!(r#"font-size="{}" fill="{colour}""#, number(size));
                self.text((pen, baseline), &c.to_string(), &attributes);
            }
            let advance = size * advance.unwrap_or(1.0);
            middles.push(pen + advance / 2.0);
            pen += advance;
        }
        middles
    }

    /// A curve that leaves one point downward and enters another so, with a head.
    pub fn arrow(&mut self, from: Point, to: Point) {
        let [x, y, u, v, middle] =
            [from.0, from.1, to.0, to.1, from.1.midpoint(to.1 - ARROW_TIP)].map(number);
        self.body += &format!(
            "<path d=\"M{x} {y}C{x} {middle} {u} {middle} {u} {}V{v}m-4-5 4 5 4-5\" fill=\"none\" stroke=\"{FAINT}\" stroke-width=\"1.5\"/>\n",
            v - ARROW_TIP
        );
    }

    /// The bag itself, with some balls in it, centred on a point.
    pub fn sack(&mut self, (x, y): Point) {
        const BALLS: [(i32, i32); 6] = [(-22, 32), (0, 35), (22, 32), (-11, 14), (11, 14), (0, -5)];
        let ball =
            |(x, y): (i32, i32)| format!(r#"<circle cx="{x}" cy="{y}" r="9.5" fill="{CARD}"/>"#);
        self.body += &format!(
            r##"<g transform="translate({x} {y})"><path d="M-14-34C-62 4-58 52-20 52H20C58 52 62 4 14-34L26-54Q0-46-26-54ZM-17-34H17" fill="#ecdfc3" stroke="#8a7650" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"/>{}</g>"##,
            String::from_iter(BALLS.map(ball))
        );
        self.body.push('\n');
    }
}
