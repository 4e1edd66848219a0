//! Labels with their turns and classes, at the speed of blocks.

use std::io;

use super::Labels;
use crate::Class;

/// A label, and what becomes of it.
pub struct Classified<'a> {
    pub label: &'a str,
    pub turned: Option<&'a str>,
    pub class: Class,
}

impl Labels<'_> {
    /// Lends `visit` each label's row, in order.
    pub(crate) fn try_for_each_row(
        self,
        mut visit: impl FnMut(Classified) -> io::Result<()>,
    ) -> io::Result<()> {
        let turn = &self.walk.classes.turn;
        let mut turned = String::new();
        self.try_for_each_run(|block, lines| {
            let mut rest = str::from_utf8(block.text(lines.clone())).map_err(io::Error::other)?;
            for line in lines {
                let (text, later_lines) = rest.split_at(block.text(line..line + 1).len());
                rest = later_lines;
                let label = &text[..text.len() - 1];
                let mut row = Classified { label, turned: None, class: block.classes[line] };
                if row.class != Class::Unreadable {
                    turned.clear();
                    turned.extend(label.chars().rev().filter_map(|c| turn.glyph(c)));
                    row.turned = Some(&turned);
                    if turned == label {
                        row.class = Class::Same;
                    }
                }
                visit(row)?;
            }
            Ok(())
        })
    }
}
