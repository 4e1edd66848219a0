//! What halfturn has to say, as data: a key with arguments. The words stand in `catalogue/`.

#[cfg(feature = "jobs")]
mod fluent;
#[cfg(feature = "jobs")]
mod language;
#[cfg(feature = "jobs")]
mod lists;
#[cfg(feature = "jobs")]
mod pieces;
#[cfg(not(feature = "jobs"))]
mod plain;

use std::borrow::Cow;

#[cfg(feature = "jobs")]
pub use {language::Language, pieces::Piece};

use crate::text::{escaped, shortened};

const ENGLISH: &str = include_str!("../catalogue/en.ftl");
/// Of a user's text, a message shows no more than a screen line or two.
const MOST_CHARACTERS: usize = 121;

/// The message with a key of the catalogue, and its arguments: `msg!("too-few", asked, len = 3)`.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::entry($key, vec![
            $((stringify!($name).into(), $crate::Message::from($crate::msg!(@value $name $($value)?)))),*
        ])
    };
}

/// An error's text, a warning, a reason or a report, which can be put into any language.
/// It is displayed in English. Users' text in it has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    body: Body,
    /// Further lines, which are indented under it.
    lines: Vec<Message>,
    setting: Option<&'static str>,
}

type Name = Cow<'static, str>;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Body {
    Entry(Name, Vec<(Name, Message)>),
    /// The same in every language.
    Text(String),
    /// A catalogue may choose its words by a number.
    Number(u32),
    /// A joint, and the items between which it stands.
    #[cfg(feature = "jobs")]
    Joined(Box<Message>, Vec<Message>),
}

impl Message {
    fn new(body: Body) -> Message {
        Message { body, lines: Vec::new(), setting: None }
    }

    #[doc(hidden)]
    pub fn entry(key: impl Into<Name>, arguments: Vec<(Name, Message)>) -> Message {
        Message::new(Body::Entry(key.into(), arguments))
    }

    /// Text that is of no use if it is shortened, such as a file's name.
    #[doc(hidden)]
    pub fn whole(text: &str) -> Message {
        Message::new(Body::Text(escaped(text).into_owned()))
    }

    /// Ends it with one more line.
    #[doc(hidden)]
    #[must_use]
    pub fn and(mut self, line: Message) -> Message {
        self.lines.push(line);
        self
    }

    /// Names the setting that it concerns, unless one is named already.
    #[doc(hidden)]
    #[must_use]
    pub fn concerning(mut self, setting: &'static str) -> Message {
        self.setting.get_or_insert(setting);
        self
    }
}

/// The lines of a catalogue that make one entry, from its key on.
fn source_of<'a>(catalogue: &'a str, key: &str) -> &'a str {
    let entry = catalogue.find(&format!("\n{key} = ")).map_or("", |at| &catalogue[at + 1..]);
    let mut ends = entry.match_indices('\n').map(|(at, _)| at);
    &entry[..ends.find(|&at| !entry[at + 1..].starts_with(' ')).unwrap_or(entry.len())]
}

impl From<&str> for Message {
    fn from(text: &str) -> Message {
        Message::whole(&shortened(text, MOST_CHARACTERS))
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Message {
        text.as_str().into()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Message {
        text.as_str().into()
    }
}

impl From<char> for Message {
    fn from(glyph: char) -> Message {
        glyph.to_string().into()
    }
}

/// A catalogue chooses between the variants `true` and `false`.
impl From<bool> for Message {
    fn from(holds: bool) -> Message {
        holds.to_string().into()
    }
}

impl From<u32> for Message {
    fn from(number: u32) -> Message {
        Message::new(Body::Number(number))
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Message {
        (&crate::Count::from(number as u64)).into()
    }
}

impl From<&crate::Count> for Message {
    fn from(count: &crate::Count) -> Message {
        u32::try_from(&count.0).map_or_else(|_| Message::whole(&count.to_string()), Message::from)
    }
}
