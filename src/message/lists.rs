//! Messages that are made of several.

use super::{Body, Message};
use crate::msg;

/// Nobody reads more of a list.
const MOST_QUOTED: usize = 60;

impl Message {
    pub(crate) fn blank() -> Message {
        Message::whole("")
    }

    pub(crate) fn joined(joint: Message, items: impl IntoIterator<Item: Into<Message>>) -> Message {
        Message::new(Body::Joined(joint.into(), items.into_iter().map(Into::into).collect()))
    }

    /// Each on a line of its own.
    pub(crate) fn stacked(lines: impl IntoIterator<Item = Message>) -> Message {
        Message::joined(Message::new(Body::Text("\n".into())), lines)
    }

    /// With a blank line between them.
    pub(crate) fn paragraphs(paragraphs: impl IntoIterator<Item = Message>) -> Message {
        Message::joined(Message::new(Body::Text("\n\n".into())), paragraphs)
    }

    /// Each on a line of its own, after two spaces.
    pub(crate) fn indented(lines: impl IntoIterator<Item = Message>) -> Message {
        let indented = |line| Message::joined(Message::blank(), [Message::whole("  "), line]);
        Message::stacked(lines.into_iter().map(indented))
    }

    /// One row of a table. Its cells line up with those of the lines above and below it.
    pub(crate) fn row(cells: impl IntoIterator<Item: Into<Message>>) -> Message {
        Message::joined(Message::new(Body::Text("  \t".into())), cells)
    }

    /// A heading, a blank line, and indented lines.
    pub(crate) fn over(self, lines: impl IntoIterator<Item = Message>) -> Message {
        Message::stacked([self, Message::blank().and_all(lines)])
    }

    /// `a, b, c`.
    pub(crate) fn list(items: impl IntoIterator<Item: Into<Message>>) -> Message {
        Message::joined(msg!("comma"), items)
    }

    /// `a, b and c`, where `link` gives the words for `a, b` and `c`.
    pub(crate) fn series(
        mut items: Vec<Message>,
        link: fn(Message, Message) -> Message,
    ) -> Option<Message> {
        let last = items.pop()?;
        Some(if items.is_empty() { last } else { link(Message::list(items), last) })
    }

    /// `'a', 'b', 'c'`.
    #[doc(hidden)]
    pub fn quoted(texts: impl IntoIterator<Item: AsRef<str>>) -> Message {
        let mut texts = texts.into_iter();
        let shown =
            texts.by_ref().take(MOST_QUOTED).map(|text| msg!("quoted", text = text.as_ref()));
        Message::list(shown).and_more(texts.count())
    }

    /// `… and 3 more`, unless there are none.
    pub(crate) fn and_more(self, more: usize) -> Message {
        if more == 0 { self } else { msg!("and-more", shown = self, more) }
    }

    /// Ends it with each of these lines.
    pub(crate) fn and_all(self, lines: impl IntoIterator<Item = Message>) -> Message {
        lines.into_iter().fold(self, Message::and)
    }

    /// Ends it with the first `most` of these lines, and then with how many others there are.
    pub(crate) fn and_first(
        self,
        most: usize,
        lines: impl ExactSizeIterator<Item = Message>,
    ) -> Message {
        let more = (lines.len() > most).then(|| msg!("others", more = lines.len() - most));
        self.and_all(lines.take(most).chain(more))
    }

    /// Opens it with where it happened: a file, a worksheet or a line.
    pub(crate) fn within(self, place: Message) -> Message {
        Message { setting: self.setting, ..msg!("within", place, message = self) }
    }
}
