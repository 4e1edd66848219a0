//! The story as one SVG image. It brings its own ground, so it reads on any page.

use halfturn::Turn;

use super::{BAG_CAPTION, CardGlyph, GLYPHS_PER_ROW, HEADINGS, Story, card, figure, wrapped};
use crate::draw::face::{CAP_HEIGHT, Face};
use crate::draw::shape::{Point, Rect};
use crate::draw::svg::{escaped, number, path_data};

const WIDTH: f32 = 760.0;
const MARGIN: f32 = 36.0;
/// The characters of plain text that fit on a line, even in a wide font.
const LINE_CHARS: usize = 78;
/// The size at which glyphs are defined, so that two decimals are enough.
const EM: f32 = 100.0;

const GROUND: &str = "#fbf8f1";
const INK: &str = "#24292f";
const FAINT: &str = "#6a6f76";
const RULE: &str = "#c9c2b2";
const CARD: &str = "#1d2330";
/// Side A, then side B.
const SIDES: [&str; 2] = ["#ffbf47", "#6fdcea"];

struct Picture {
    face: Face,
    body: String,
    /// The bottom of what is drawn so far.
    y: f32,
}

pub fn render(story: &Story, turn: &Turn) -> String {
    let mut picture = Picture { face: Face::new(Some(turn)), body: String::new(), y: 22.0 };
    picture.paragraph(&story.question, INK);
    let parts = [Picture::number_mapping, Picture::position_mapping, Picture::bag];
    for (number, ((heading, draw), notes)) in
        (1..).zip(HEADINGS.iter().zip(parts).zip(&story.notes))
    {
        picture.y += 42.0;
        picture.text(
            (MARGIN, picture.y),
            &format!("{number}. {heading}"),
            r#"font-size="16" font-weight="bold""#,
        );
        picture.y += 6.0;
        draw(&mut picture, story);
        notes.iter().for_each(|note| picture.paragraph(note, FAINT));
    }
    picture.sum(story);

    let define = |(&c, glyph): (&char, &crate::draw::face::Glyph)| {
        format!(
            "<path id=\"g{}\" d=\"{}\"/>\n",
            c as u32,
            path_data(&glyph.shape.placed(EM, (0.0, 0.0)))
        )
    };
    let (glyphs, height) =
        (String::from_iter(picture.face.glyphs.iter().map(define)), picture.y + 26.0);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}" role="img">
<title>{title}</title>
<defs>
{glyphs}</defs>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="14" fill="{GROUND}" stroke="{RULE}"/>
{body}</svg>
"#,
        WIDTH - 1.0,
        height - 1.0,
        title = escaped(&story.answer),
        body = picture.body,
    )
}

impl Picture {
    fn number_mapping(&mut self, story: &Story) {
        let pitch = (WIDTH - 2.0 * MARGIN) / GLYPHS_PER_ROW as f32;
        for readings in story.readings.chunks(GLYPHS_PER_ROW) {
            let start = (WIDTH - pitch * readings.len() as f32) / 2.0;
            for (i, &(glyph, reading)) in readings.iter().enumerate() {
                let x = start + pitch * (i as f32 + 0.5);
                for (side, c, top) in [(0, glyph, 14.0), (1, reading, 96.0)] {
                    self.card(
                        Rect::new((x - 23.0, self.y + top), (46.0, 56.0)),
                        &[(c, None)],
                        46.0,
                        side,
                    );
                }
                self.arrow((x, self.y + 75.0), (x, self.y + 91.0));
            }
            self.y += 160.0;
        }
    }

    fn position_mapping(&mut self, story: &Story) {
        let Some(sides) = &story.example else { return };
        let width = 40.0 * sides[0].len() as f32 + 50.0;
        let mut places = Vec::new();
        for (side, name, top) in [(0, "side A", 14.0), (1, "side B", 142.0)] {
            let frame = Rect::new(((WIDTH - width) / 2.0, self.y + top), (width, 72.0));
            places.push(self.card(frame, &sides[side], 60.0, side));
            self.text((frame.left - 16.0, frame.centre().1 + 5.0), name, r#"text-anchor="end""#);
        }
        for (i, _) in sides[0].iter().enumerate().filter(|(_, glyph)| glyph.1.is_some()) {
            self.arrow(
                (places[0][i], self.y + 91.0),
                (places[1][sides[0].len() - 1 - i], self.y + 137.0),
            );
        }
        self.y += 222.0;
    }

    fn bag(&mut self, story: &Story) {
        const COLUMNS: [(f32, &str); 4] =
            [(216.0, "card"), (362.0, "side A"), (496.0, "side B"), (646.0, "labels left")];
        const CENTRED: &str = r#"text-anchor="middle""#;
        let Some(last) = story.steps.len().checked_sub(1) else { return };
        self.paragraph(BAG_CAPTION, FAINT);
        let top = self.y + 4.0;
        for (x, name) in COLUMNS {
            self.text((x, top + 26.0), name, &format!(r#"{CENTRED} fill="{FAINT}""#));
        }
        for (i, step) in story.steps.iter().enumerate() {
            let y = top + 56.0 + 42.0 * i as f32;
            self.text((COLUMNS[0].0, y + 5.0), &figure(&step.card), CENTRED);
            self.text((COLUMNS[3].0, y + 5.0), &figure(&step.left), CENTRED);
            for (side, label) in step.sides.iter().enumerate() {
                self.card(
                    Rect::new((COLUMNS[1 + side].0 - 58.0, y - 17.0), (116.0, 34.0)),
                    &card(label, side == 1),
                    28.0,
                    side,
                );
            }
        }
        self.sack((92.0, top + 56.0 + 21.0 * last.clamp(2, 5) as f32));
        self.y += 86.0 + 42.0 * last.max(2) as f32;
    }

    /// The bag itself, with some balls in it, centred on a point.
    fn sack(&mut self, (x, y): Point) {
        let balls = [(-22, 32), (0, 35), (22, 32), (-11, 14), (11, 14), (0, -5)];
        let ball =
            |(x, y): (i32, i32)| format!(r#"<circle cx="{x}" cy="{y}" r="9.5" fill="{CARD}"/>"#);
        self.body += &format!(
            r##"<g transform="translate({x} {y})"><path d="M-14-34C-62 4-58 52-20 52H20C58 52 62 4 14-34L26-54Q0-46-26-54ZM-17-34H17" fill="#ecdfc3" stroke="#8a7650" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"/>{}</g>"##,
            String::from_iter(balls.map(ball))
        );
        self.body.push('\n');
    }

    fn sum(&mut self, story: &Story) {
        self.y += 22.0;
        self.body +=
            &format!("<path d=\"M{MARGIN} {}H{}\" stroke=\"{RULE}\"/>\n", self.y, WIDTH - MARGIN);
        self.y += 10.0;
        for line in wrapped(&story.sum, 48) {
            self.y += 28.0;
            self.text(
                (WIDTH / 2.0, self.y),
                &line,
                r#"text-anchor="middle" font-size="20" font-weight="bold""#,
            );
        }
        self.y += 4.0;
        for line in wrapped(&story.glyphs, LINE_CHARS) {
            self.y += 20.0;
            self.text(
                (WIDTH / 2.0, self.y),
                &line,
                &format!(r#"text-anchor="middle" font-size="12" fill="{FAINT}""#),
            );
        }
    }

    fn paragraph(&mut self, text: &str, colour: &str) {
        for line in wrapped(text, LINE_CHARS) {
            self.y += 21.0;
            self.text((MARGIN, self.y), &line, &format!(r#"fill="{colour}""#));
        }
    }

    fn text(&mut self, (x, y): Point, text: &str, attributes: &str) {
        self.body += &format!(
            "<text x=\"{}\" y=\"{}\" {attributes}>{}</text>\n",
            number(x),
            number(y),
            escaped(text)
        );
    }

    /// Draws glyphs on a card, at `size` or as large as fits. Returns the middle of each.
    fn card(&mut self, frame: Rect, glyphs: &[CardGlyph], size: f32, side: usize) -> Vec<f32> {
        let (width, height, (x, y)) =
            (frame.right - frame.left, frame.bottom - frame.top, frame.centre());
        let (left, top) = (number(frame.left), number(frame.top));
        self.body += &format!(
            "<rect x=\"{left}\" y=\"{top}\" width=\"{}\" height=\"{height}\" rx=\"7\" fill=\"{CARD}\"/>\n",
            number(width)
        );
        // A glyph that the font lacks is left to the viewer's fonts, in a square.
        let advances = Vec::from_iter(
            glyphs.iter().map(|&(c, _)| self.face.load(c).map(|glyph| glyph.advance)),
        );
        let ems: f32 = advances.iter().map(|advance| advance.unwrap_or(1.0)).sum();
        let size = size.min((width - 10.0) / ems);
        let (mut pen, baseline, colour) =
            (x - size * ems / 2.0, y + size * CAP_HEIGHT / 2.0, SIDES[side]);
        let mut middles = Vec::new();
        for (&(c, _), advance) in glyphs.iter().zip(advances) {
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
                self.text(
                    (pen, baseline),
                    &c.to_string(),
                    &format!(r#"font-size="{}" fill="{colour}""#, number(size)),
                );
            }
            let advance = size * advance.unwrap_or(1.0);
            middles.push(pen + advance / 2.0);
            pen += advance;
        }
        middles
    }

    /// A curve that leaves one point downward and enters another so, with a head.
    fn arrow(&mut self, from: Point, to: Point) {
        let [x, y, u, v, middle] =
            [from.0, from.1, to.0, to.1, from.1.midpoint(to.1 - 6.0)].map(number);
        self.body += &format!(
            "<path d=\"M{x} {y}C{x} {middle} {u} {middle} {u} {}V{v}m-4-5 4 5 4-5\" fill=\"none\" stroke=\"{FAINT}\" stroke-width=\"1.5\"/>\n",
            v - 6.0
        );
    }
}
