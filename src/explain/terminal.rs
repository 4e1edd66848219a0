//! The story in a terminal.

use anstyle::{AnsiColor, Style};

use super::english::{self, BAG_CAPTION, BAG_COLUMNS, Line, brief, figure, wrapped};
use super::{CardGlyph, Side, Sides, Story};
use crate::draw::segments;
use crate::words::{self, aligned, centred, escaped};

const WIDTH: usize = 78;
const INDENT: &str = "   ";

/// The columns that a glyph takes in the number mapping, and on a card.
const MAPPING_COLUMNS: usize = 5;
const CARD_COLUMNS: usize = 4;

/// The row of a card that runs through the middle of its glyphs.
const MIDDLE_ROW: usize = 3;

pub struct Palette {
    heading: Style,
    side_a: Style,
    side_b: Style,
}

impl Palette {
    pub const PLAIN: Palette =
        Palette { heading: Style::new(), side_a: Style::new(), side_b: Style::new() };

    pub const COLOURED: Palette = Palette {
        heading: Style::new().bold(),
        side_a: AnsiColor::Yellow.on_default(),
        side_b: AnsiColor::Cyan.on_default(),
    };
}

pub fn render(story: &Story, palette: &Palette) -> String {
    let mut lines = wrapped(&english::question(story), WIDTH);
    let pictures = [
        number_mapping(story, palette),
        position_mapping(story, palette),
        bag(story),
        working(story),
    ];
    for (part, picture) in english::parts(story).into_iter().zip(pictures) {
        lines.extend([String::new(), painted(palette.heading, &part.heading), String::new()]);
        let notes = part.notes.iter().flat_map(|note| wrapped(note, WIDTH - INDENT.len()));
        let indented = |line: String| format!("{INDENT}{line}").trim_end().to_owned();
        lines.extend(picture.into_iter().chain(notes).map(indented));
        if lines.last().is_some_and(String::is_empty) {
            lines.pop();
        }
    }
    lines.extend([
        String::new(),
        english::sum(story),
        painted(palette.heading, &english::answer(story)),
        String::new(),
        words::glyphs(story.census.turn()),
    ]);
    lines.join("\n")
}

fn painted(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// Three rows for glyphs side by side, each in `width` columns.
fn glyph_rows(glyphs: impl Iterator<Item = char> + Clone, width: usize) -> [String; 3] {
    let as_typed = |c: char| [String::new(), escaped(&c.to_string()).into_owned(), String::new()];
    let art = |c: char| segments::art(c).unwrap_or_else(|| as_typed(c));
    [0, 1, 2].map(|row| glyphs.clone().map(|c| centred(&art(c)[row], width)).collect())
}

fn number_mapping(story: &Story, palette: &Palette) -> Vec<String> {
    let mut lines = Vec::new();
    for mappings in story.mapping_rows() {
        let above = glyph_rows(mappings.iter().map(|mapping| mapping.glyph), MAPPING_COLUMNS);
        let below = glyph_rows(mappings.iter().map(|mapping| mapping.turned), MAPPING_COLUMNS);
        lines.extend(above.map(|row| painted(palette.side_a, row.trim_end())));
        lines.push(centred("↓", MAPPING_COLUMNS).repeat(mappings.len()));
        lines.extend(below.map(|row| painted(palette.side_b, row.trim_end())));
        lines.push(String::new());
    }
    lines
}

fn position_mapping(story: &Story, palette: &Palette) -> Vec<String> {
    let Some(sides) = &story.example else {
        return Vec::new();
    };
    let rows =
        card(sides, Side::A, palette.side_a).into_iter().zip(card(sides, Side::B, palette.side_b));
    let lines = rows
        .enumerate()
        .map(|(row, (a, b))| format!("{a}  {}  {b}", if row == MIDDLE_ROW { '↻' } else { ' ' }));
    lines.chain([String::new()]).collect()
}

/// One side of a card under its name, with each glyph's position below it.
fn card(sides: &Sides, side: Side, style: Style) -> Vec<String> {
    let glyphs = sides.glyphs(side);
    let width = CARD_COLUMNS * glyphs.len() + 1;
    let rows = glyph_rows(glyphs.iter().map(|drawn| drawn.glyph), CARD_COLUMNS);
    let position = |drawn: &CardGlyph| {
        centred(&drawn.position.map(|at| at.to_string()).unwrap_or_default(), CARD_COLUMNS)
    };
    let mut lines = vec![format!(" {}", centred(english::name(side), width + 1))];
    lines.push(format!("╭{}╮", "─".repeat(width)));
    lines.extend(rows.map(|row| format!("│ {}│", painted(style, &row))));
    lines.push(format!("╰{}╯", "─".repeat(width)));
    lines.push(format!("  {} ", String::from_iter(glyphs.iter().map(position))));
    lines
}

fn bag(story: &Story) -> Vec<String> {
    if story.steps.is_empty() {
        return Vec::new();
    }
    let mut rows = vec![BAG_COLUMNS.map(String::from).to_vec()];
    for step in &story.steps {
        rows.push(vec![
            figure(&step.card),
            brief(&step.sides.a),
            brief(&step.sides.b),
            figure(&step.left),
        ]);
    }
    [vec![BAG_CAPTION.to_owned(), String::new()], aligned(&rows), vec![String::new()]].concat()
}

fn working(story: &Story) -> Vec<String> {
    let lines = english::working(story);
    let width = lines.iter().map(|line| line.figure.chars().count()).max().unwrap_or(0);
    let laid_out =
        |Line { sign, figure, meaning }: Line| format!("{sign:1} {figure:>width$}   {meaning}");
    lines.into_iter().map(laid_out).chain([String::new()]).collect()
}
