//! English with no Fluent, for a build with no features. Its entries have only plain arguments.

use std::fmt;

use super::{Body, ENGLISH, Message, source_of};
use crate::text::aligned;

fn words(message: &Message) -> String {
    let text = match &message.body {
        Body::Text(text) => text.clone(),
        Body::Number(number) => number.to_string(),
        Body::Entry(key, arguments) => {
            let source = source_of(ENGLISH, key).split_once(" = ").unwrap_or_default().1;
            let source = source.replace("\n    ", "\n  ").replace('|', "\t");
            let filled = |part: &str| {
                let Some((name, rest)) = part.split_once(" }") else { return part.to_owned() };
                let argument = arguments.iter().find(|argument| argument.0 == name);
                argument.map(|argument| words(&argument.1)).unwrap_or_default() + rest
            };
            source.split("{ $").map(filled).collect()
        }
    };
    message.lines.iter().fold(text, |text, line| text + "\n  " + &words(line))
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&aligned(&words(self)))
    }
}
