//! The story in a terminal.

use clap::builder::styling::{AnsiColor, Style};

use super::{BAG_CAPTION, CardGlyph, GLYPHS_PER_ROW, HEADINGS, Story, brief, figure, wrapped};
use crate::draw::segments;
use crate::output::{aligned, escaped};

const WIDTH: usize = 78;

const BOLD: Style = Style::new().bold();
/// Side A, then side B.
const SIDES: [Style; 2] = [AnsiColor::Yellow.on_default(), AnsiColor::Cyan.on_default()];

/// The whole text, with colour codes that the writer may strip.
pub fn render(story: &Story) -> String {
    let mut lines = wrapped(&story.question, WIDTH);
    let pictures = [number_mapping(story), position_mapping(story), bag(story)];
    for (number, ((heading, picture), notes)) in
        (1..).zip(HEADINGS.iter().zip(pictures).zip(&story.notes))
    {
        lines.extend([
            String::new(),
            painted(BOLD, &format!("{number}. {heading}")),
            String::new(),
        ]);
        let notes = notes.iter().flat_map(|note| wrapped(note, WIDTH - 3));
        lines.extend(
            picture.into_iter().chain(notes).map(|line| format!("   {line}").trim_end().to_owned()),
        );
        if lines.last().is_some_and(String::is_empty) {
            lines.pop();
        }
    }
    lines.extend([
        String::new(),
        story.sum.clone(),
        painted(BOLD, &story.answer),
        String::new(),
        story.glyphs.clone(),
    ]);
    lines.join("\n")
}

fn painted(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// Three rows for glyphs side by side, each in `width` columns.
fn glyph_rows(glyphs: impl Iterator<Item = char> + Clone, width: usize) -> [String; 3] {
    let art = |c: char| {
        segments::art(c)
            .unwrap_or_else(|| [String::new(), escaped(&c.to_string()).into_owned(), String::new()])
    };
    [0, 1, 2].map(|row| glyphs.clone().map(|c| format!("{:^width$}", art(c)[row])).collect())
}

fn number_mapping(story: &Story) -> Vec<String> {
    let mut lines = Vec::new();
    for readings in story.readings.chunks(GLYPHS_PER_ROW) {
        lines.extend(
            glyph_rows(readings.iter().map(|pair| pair.0), 5)
                .map(|row| painted(SIDES[0], row.trim_end())),
        );
        lines.push("  ↓  ".repeat(readings.len()));
        lines.extend(
            glyph_rows(readings.iter().map(|pair| pair.1), 5)
                .map(|row| painted(SIDES[1], row.trim_end())),
        );
        lines.push(String::new());
    }
    lines
}

fn position_mapping(story: &Story) -> Vec<String> {
    let Some([a, b]) = &story.example else {
        return Vec::new();
    };
    let sides = card(a, "side A", SIDES[0]).into_iter().zip(card(b, "side B", SIDES[1]));
    let lines = sides
        .enumerate()
        .map(|(row, (a, b))| format!("{a}  {}  {b}", if row == 3 { '↻' } else { ' ' }));
    lines.chain([String::new()]).collect()
}

/// A card under its name, with each glyph's position below it.
fn card(glyphs: &[CardGlyph], name: &str, style: Style) -> Vec<String> {
    let width = 4 * glyphs.len() + 1;
    let rows = glyph_rows(glyphs.iter().map(|glyph| glyph.0), 4)
        .map(|row| format!("│ {}│", painted(style, &row)));
    let position =
        |glyph: &CardGlyph| format!("{:^4}", glyph.1.map(|at| at.to_string()).unwrap_or_default());
    let mut lines = vec![format!(" {name:^0$}", width + 1), format!("╭{}╮", "─".repeat(width))];
    lines.extend(rows);
    lines.extend([
        format!("╰{}╯", "─".repeat(width)),
        format!("  {} ", String::from_iter(glyphs.iter().map(position))),
    ]);
    lines
}

fn bag(story: &Story) -> Vec<String> {
    if story.steps.is_empty() {
        return Vec::new();
    }
    let mut rows = vec![["card", "side A", "side B", "labels left"].map(String::from).to_vec()];
    for step in &story.steps {
        rows.push(vec![
            figure(&step.card),
            brief(&step.sides[0]),
            brief(&step.sides[1]),
            figure(&step.left),
        ]);
    }
    [vec![BAG_CAPTION.to_owned(), String::new()], aligned(&rows), vec![String::new()]].concat()
}
