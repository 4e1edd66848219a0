//! What is said around the pictures, in one language.

use super::why::Products;
use super::{GLYPHS_SHOWN, Side, Sides, Story};
use crate::text::{escaped, shortened, width};
use crate::{Count, Language, Message, msg};

pub struct Script {
    pub question: String,
    pub parts: [Part; 4],
    pub bag_caption: String,
    pub bag_columns: [String; 4],
    pub working: [Term; 5],
    pub sum: String,
    pub answer: String,
    pub glyphs: String,
}

/// The words of one of the four pictures.
pub struct Part {
    pub heading: String,
    /// What is said under it.
    pub notes: Vec<String>,
}

/// A line of the working that arrives at the number of pairs.
pub struct Term {
    pub sign: &'static str,
    pub figure: String,
    pub meaning: String,
}

impl Script {
    pub fn new(story: &Story, language: Language) -> Script {
        let Story { labels, pairs, cards, .. } = story;
        let say = |message: Message| message.text(language);
        let part = |(heading, notes): (Message, Vec<Message>)| Part {
            heading: say(heading),
            notes: notes.into_iter().map(say).collect(),
        };
        let term =
            |(sign, count, meaning)| Term { sign, figure: figure(&count), meaning: say(meaning) };
        Script {
            question: say(msg!("question", labels = figure(labels))),
            parts: [number_mapping(story), position_mapping(story), bag(story), why(story)]
                .map(part),
            bag_caption: say(msg!("bag-caption")),
            bag_columns: [msg!("bag-card"), msg!("side-a"), msg!("side-b"), msg!("bag-left")]
                .map(say),
            working: working(story).map(term),
            sum: say(msg!("sum", labels, pairs, cards)),
            answer: say(answer(cards, labels)),
            glyphs: say(story.census.turn().describe()),
        }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.bag_columns[if side == Side::A { 1 } else { 2 }]
    }
}

/// The answer to the puzzle.
pub fn answer(cards: &Count, labels: &Count) -> Message {
    match labels.to_u64() {
        Some(0) => msg!("answer-none"),
        Some(1) => msg!("answer-one"),
        _ => msg!("answer", cards, labels),
    }
}

fn number_mapping(story: &Story) -> (Message, Vec<Message>) {
    let mut notes = Vec::new();
    if let more @ 1.. = story.mappings.len().saturating_sub(GLYPHS_SHOWN) {
        notes.push(msg!("more", more));
    }
    let unreadable = &story.unreadable_glyphs;
    if !unreadable.is_empty() {
        let shown = Message::joined(" ".into(), unreadable.iter().copied().take(GLYPHS_SHOWN));
        let glyphs = shown.and_more(unreadable.len().saturating_sub(GLYPHS_SHOWN));
        notes.push(msg!("glyphs-unreadable", glyphs));
    }
    (msg!("number-mapping"), notes)
}

fn position_mapping(story: &Story) -> (Message, Vec<Message>) {
    let note = match &story.example {
        Some(Sides { a, b }) => msg!("reads-as", a = brief(a), b = brief(b)),
        None => msg!("none-reads"),
    };
    (msg!("position-mapping"), vec![note])
}

fn bag(story: &Story) -> (Message, Vec<Message>) {
    let note = match story.pairs.to_u64() {
        Some(0) => msg!("bag-no-pair"),
        _ => msg!("bag-pairs", pairs = figure(&story.pairs)),
    };
    (msg!("bag"), vec![note])
}

fn why(story: &Story) -> (Message, Vec<Message>) {
    let note = |&Products { positions, glyphs, .. }: &Products| {
        msg!("products", positions, glyphs, has_middle = positions % 2 == 1)
    };
    (msg!("why", cards = figure(&story.cards)), story.why.products.iter().map(note).collect())
}

fn working(story: &Story) -> [(&'static str, Count, Message); 5] {
    let why = &story.why;
    let [mut within, mut same] = [msg!("term-within"), msg!("term-same")];
    if let Some(products) = &why.products {
        within = Message::from(&products.within).within(within);
        same = Message::from(&products.same).within(same);
    }
    [
        ("", why.within.clone(), within),
        ("−", why.same.clone(), same),
        ("=", why.paired.clone(), msg!("term-paired")),
        ("÷", Count::from(2), msg!("term-two")),
        ("=", story.pairs.clone(), msg!("term-pairs", pairs = &story.pairs)),
    ]
}

/// A label, short enough for a table.
pub fn brief(label: &str) -> String {
    escaped(&shortened(label, 15)).into_owned()
}

/// A count, short enough for a table. The sum gives the whole figures.
pub fn figure(count: &Count) -> String {
    shortened(&count.to_string(), 15)
}

/// Words as lines of at most `most` columns, which break where Unicode allows. A longer word is cut.
pub fn wrapped(text: &str, most: usize) -> Vec<String> {
    let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        for (at, c) in word.char_indices() {
            let next = if at == 0 { word } else { &word[at..at + c.len_utf8()] };
            if c != ' ' && !line.is_empty() && width(&line) + width(next.trim_end()) > most {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line.push(c);
        }
    }
    lines.push(line);
    lines
}
