//! The story laid out as one image, from the top down. Lengths are in pixels.

use super::canvas::{Canvas, CardSize, FAINT, INK};
use super::script::{Script, figure, wrapped};
use super::{GLYPHS_PER_ROW, Side, Sides, Story};
use crate::Language;

const WIDTH: f32 = 760.0;
const MARGIN: f32 = 36.0;
const TOP_MARGIN: f32 = 22.0;
const BOTTOM_MARGIN: f32 = 26.0;

/// The characters of plain text that fit on a line, even in a wide font.
const LINE_CHARS: usize = 78;
const LINE_HEIGHT: f32 = 21.0;
/// From the middle of a line of text down to its baseline.
const TO_BASELINE: f32 = 5.0;

const ABOVE_HEADING: f32 = 42.0;
const BELOW_HEADING: f32 = 6.0;
const ABOVE_CARD: f32 = 14.0;
const BELOW_CARD: f32 = 8.0;
/// Between a card and an arrow that leaves or enters it.
const ARROW_GAP: f32 = 5.0;

const CENTRED: &str = r#"text-anchor="middle""#;

struct Picture<'a> {
    script: &'a Script,
    canvas: Canvas,
    /// The bottom of what is drawn so far.
    y: f32,
}

pub fn render(story: &Story, language: Language) -> String {
    let script = &Script::new(story, language);
    let mut picture = Picture { script, canvas: Canvas::new(story.census.turn()), y: TOP_MARGIN };
    picture.paragraph(&script.question, INK);
    let drawings =
        [Picture::number_mapping, Picture::position_mapping, Picture::bag, Picture::working];
    for (part, draw) in script.parts.iter().zip(drawings) {
        picture.y += ABOVE_HEADING;
        picture.canvas.text(
            (MARGIN, picture.y),
            &part.heading,
            r#"font-size="16" font-weight="bold""#,
        );
        picture.y += BELOW_HEADING;
        draw(&mut picture, story);
        part.notes.iter().for_each(|note| picture.paragraph(note, FAINT));
    }
    picture.sum();
    picture.canvas.finish(&script.answer, WIDTH, picture.y + BOTTOM_MARGIN)
}

fn glyphs(sides: &Sides, side: Side) -> Vec<char> {
    sides.glyphs(side).iter().map(|drawn| drawn.glyph).collect()
}

impl Picture<'_> {
    fn number_mapping(&mut self, story: &Story) {
        const CARD: CardSize = CardSize { width: 46.0, height: 56.0, glyphs: 46.0 };
        const BETWEEN_CARDS: f32 = 26.0;
        const PITCH: f32 = (WIDTH - 2.0 * MARGIN) / GLYPHS_PER_ROW as f32;
        for mappings in story.mapping_rows() {
            let start = (WIDTH - PITCH * mappings.len() as f32) / 2.0;
            let upper = self.y + ABOVE_CARD;
            let lower = upper + CARD.height + BETWEEN_CARDS;
            for (i, mapping) in mappings.iter().enumerate() {
                let x = start + PITCH * (i as f32 + 0.5);
                self.canvas.card((x, upper), CARD, &[mapping.glyph], Side::A);
                self.canvas.card((x, lower), CARD, &[mapping.turned], Side::B);
                self.canvas.arrow((x, upper + CARD.height + ARROW_GAP), (x, lower - ARROW_GAP));
            }
            self.y = lower + CARD.height + BELOW_CARD;
        }
    }

    fn position_mapping(&mut self, story: &Story) {
        const GLYPH_PITCH: f32 = 40.0;
        const CARD_ENDS: f32 = 50.0;
        const BETWEEN_CARDS: f32 = 56.0;
        const NAME_GAP: f32 = 16.0;
        let Some(sides) = &story.example else { return };
        let drawn = sides.glyphs(Side::A);
        let card = CardSize {
            width: GLYPH_PITCH * drawn.len() as f32 + CARD_ENDS,
            height: 72.0,
            glyphs: 60.0,
        };
        let upper = self.y + ABOVE_CARD;
        let lower = upper + card.height + BETWEEN_CARDS;
        let [from, to] = [(Side::A, upper), (Side::B, lower)].map(|(side, top)| {
            let middles = self.canvas.card((WIDTH / 2.0, top), card, &glyphs(sides, side), side);
            let name_end =
                ((WIDTH - card.width) / 2.0 - NAME_GAP, top + card.height / 2.0 + TO_BASELINE);
            self.canvas.text(name_end, self.script.name(side), r#"text-anchor="end""#);
            middles
        });
        for ((glyph, &from), &to) in drawn.iter().zip(&from).zip(to.iter().rev()) {
            if glyph.position.is_some() {
                self.canvas.arrow((from, upper + card.height + ARROW_GAP), (to, lower - ARROW_GAP));
            }
        }
        self.y = lower + card.height + BELOW_CARD;
    }

    fn bag(&mut self, story: &Story) {
        const CARD: CardSize = CardSize { width: 116.0, height: 34.0, glyphs: 28.0 };
        const SACK_X: f32 = 92.0;
        const NUMBER_X: f32 = 216.0;
        const SIDE_A_X: f32 = 362.0;
        const SIDE_B_X: f32 = 496.0;
        const LEFT_X: f32 = 646.0;
        const HEADER_HEIGHT: f32 = 30.0;
        const ROW_HEIGHT: f32 = 42.0;
        const BELOW_ROWS: f32 = 26.0;
        // The sack is as tall as three rows, and stands beside the first six.
        const LEAST_ROWS: usize = 3;
        const SACK_ROWS: usize = 6;
        if story.steps.is_empty() {
            return;
        }
        self.paragraph(&self.script.bag_caption, FAINT);
        let header = self.y + HEADER_HEIGHT;
        for (x, name) in
            [NUMBER_X, SIDE_A_X, SIDE_B_X, LEFT_X].into_iter().zip(&self.script.bag_columns)
        {
            self.canvas.text((x, header), name, &format!(r#"{CENTRED} fill="{FAINT}""#));
        }
        let middle_of = |row: usize| header + HEADER_HEIGHT + ROW_HEIGHT * row as f32;
        for (row, step) in story.steps.iter().enumerate() {
            let y = middle_of(row);
            self.canvas.text((NUMBER_X, y + TO_BASELINE), &figure(&step.card), CENTRED);
            self.canvas.text((LEFT_X, y + TO_BASELINE), &figure(&step.left), CENTRED);
            for (x, side) in [(SIDE_A_X, Side::A), (SIDE_B_X, Side::B)] {
                self.canvas.card(
                    (x, y - CARD.height / 2.0),
                    CARD,
                    &glyphs(&step.sides, side),
                    side,
                );
            }
        }
        let rows = story.steps.len().max(LEAST_ROWS);
        self.canvas.sack((SACK_X, middle_of(0).midpoint(middle_of(rows.min(SACK_ROWS) - 1))));
        self.y = middle_of(rows - 1) + BELOW_ROWS;
    }

    fn working(&mut self, _: &Story) {
        const FIGURES_END: f32 = 270.0;
        const DIGIT_WIDTH: f32 = 10.0;
        const GAP: f32 = 18.0;
        const ROW_HEIGHT: f32 = 26.0;
        const ABOVE_RULE: f32 = 9.0;
        const BELOW_RULE: f32 = 5.0;
        const FIGURE: &str = r#"text-anchor="end" font-size="17" font-weight="bold""#;
        let lines = &self.script.working;
        let digits = lines.iter().map(|line| line.figure.chars().count()).max().unwrap_or(0);
        let sign_x = FIGURES_END - DIGIT_WIDTH * digits as f32 - GAP;
        for line in lines {
            // As on paper, a rule stands for the sign of equality.
            if line.sign == "=" {
                self.canvas.rule((sign_x, self.y + ABOVE_RULE), FIGURES_END);
                self.y += BELOW_RULE;
            } else if !line.sign.is_empty() {
                self.canvas.text((sign_x, self.y + ROW_HEIGHT), line.sign, r#"font-size="17""#);
            }
            self.y += ROW_HEIGHT;
            self.canvas.text((FIGURES_END, self.y), &line.figure, FIGURE);
            self.canvas.text((FIGURES_END + GAP, self.y), &line.meaning, "");
        }
        self.y += BELOW_CARD;
    }

    fn sum(&mut self) {
        const ABOVE_RULE: f32 = 22.0;
        const BELOW_RULE: f32 = 10.0;
        const SUM_CHARS: usize = 48;
        const SUM_HEIGHT: f32 = 28.0;
        const BELOW_SUM: f32 = 4.0;
        const SMALL_HEIGHT: f32 = 20.0;
        self.y += ABOVE_RULE;
        self.canvas.rule((MARGIN, self.y), WIDTH - MARGIN);
        self.y += BELOW_RULE;
        let large = format!(r#"{CENTRED} font-size="20" font-weight="bold""#);
        self.lines(wrapped(&self.script.sum, SUM_CHARS), WIDTH / 2.0, SUM_HEIGHT, &large);
        self.y += BELOW_SUM;
        let small = format!(r#"{CENTRED} font-size="12" fill="{FAINT}""#);
        self.lines(wrapped(&self.script.glyphs, LINE_CHARS), WIDTH / 2.0, SMALL_HEIGHT, &small);
    }

    fn paragraph(&mut self, text: &str, colour: &str) {
        self.lines(wrapped(text, LINE_CHARS), MARGIN, LINE_HEIGHT, &format!(r#"fill="{colour}""#));
    }

    fn lines(&mut self, lines: Vec<String>, x: f32, height: f32, attributes: &str) {
        for line in lines {
            self.y += height;
            self.canvas.text((x, self.y), &line, attributes);
        }
    }
}
