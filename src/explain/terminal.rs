//! The story in a terminal.

use anstyle::{AnsiColor, Style};

use super::script::{Script, Term, brief, figure, wrapped};
use super::{CardGlyph, Side, Sides, Story};
use crate::Language;
use crate::draw::segments;
use crate::text::{self, aligned, escaped};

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

pub fn render(story: &Story, language: Language, palette: &Palette) -> String {
    let script = Script::new(story, language);
    let mut lines = wrapped(&script.question, WIDTH);
    let pictures = [
        number_mapping(story, palette),
        position_mapping(story, &script, palette),
        bag(story, &script),
        working(&script),
    ];
    for (part, picture) in script.parts.iter().zip(pictures) {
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
        script.sum,
        painted(palette.heading, &script.answer),
        String::new(),
        script.glyphs,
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

fn position_mapping(story: &Story, script: &Script, palette: &Palette) -> Vec<String> {
    let Some(sides) = &story.example else {
        return Vec::new();
    };
    let card = |side, style| card(sides, side, script.name(side), style);
    let rows = card(Side::A, palette.side_a).into_iter().zip(card(Side::B, palette.side_b));
    let lines = rows
        .enumerate()
        .map(|(row, (a, b))| format!("{a}  {}  {b}", if row == MIDDLE_ROW { '↻' } else { ' ' }));
    lines.chain([String::new()]).collect()
}

/// One side of a card under its name, with each glyph's position below it.
fn card(sides: &Sides, side: Side, name: &str, style: Style) -> Vec<String> {
    let glyphs = sides.glyphs(side);
    let width = CARD_COLUMNS * glyphs.len() + 1;
    let rows = glyph_rows(glyphs.iter().map(|drawn| drawn.glyph), CARD_COLUMNS);
    let position = |drawn: &CardGlyph| {
        centred(&drawn.position.map(|at| at.to_string()).unwrap_or_default(), CARD_COLUMNS)
    };
    let mut lines = vec![format!(" {}", centred(name, width + 1))];
    lines.push(format!("╭{}╮", "─".repeat(width)));
    lines.extend(rows.map(|row| format!("│ {}│", painted(style, &row))));
    lines.push(format!("╰{}╯", "─".repeat(width)));
    lines.push(format!("  {} ", String::from_iter(glyphs.iter().map(position))));
    lines
}

fn bag(story: &Story, script: &Script) -> Vec<String> {
    if story.steps.is_empty() {
        return Vec::new();
    }
    let steps = story.steps.iter().map(|step| {
        [figure(&step.card), brief(&step.sides.a), brief(&step.sides.b), figure(&step.left)]
    });
    let rows = [script.bag_columns.clone()].into_iter().chain(steps).map(|row| row.join("\t   "));
    let table = aligned(&Vec::from_iter(rows).join("\n"));
    let lines = [&*script.bag_caption, ""].into_iter().chain(table.lines()).chain([""]);
    lines.map(String::from).collect()
}

fn working(script: &Script) -> Vec<String> {
    let width = script.working.iter().map(|term| term.figure.chars().count()).max().unwrap_or(0);
    let laid_out =
        |Term { sign, figure, meaning }: &Term| format!("{sign:1} {figure:>width$}   {meaning}");
    script.working.iter().map(laid_out).chain([String::new()]).collect()
}

/// `text` in the middle of `width` columns.
fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text::width(text));
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}
