//! Merged cells, whose text is stored only at their top left.

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};

use hashbrown::HashMap;

use super::held::Held;
use super::row::Content;
use super::worksheet::StoredWorksheet;
use crate::Error;

/// A rectangle of cells, counted from 0.
pub struct Area {
    pub rows: Range<u32>,
    pub fields: Range<u32>,
}

struct Merge {
    area: Area,
    content: Content<'static>,
}

pub struct Merges {
    /// From the top down.
    all: Vec<Merge>,
    /// Which of them cross each field that has been asked about.
    by_field: RefCell<HashMap<usize, Vec<usize>>>,
}

impl Merges {
    pub fn of(source: &dyn StoredWorksheet) -> Result<Merges, Error> {
        let mut held = Held::default();
        let mut all = Vec::new();
        source.merged(&mut |area| {
            all.push(Merge { area, content: Content::default() });
            held.add(size_of::<Merge>())
        })?;
        all.sort_by_key(|merge| merge.area.rows.start);

        let mut waiting = all.iter_mut().peekable();
        source.rows(&mut |rows| {
            while let Some(merge) =
                waiting.next_if(|merge| merge.area.rows.start < rows.numbers.end)
            {
                let first = rows.at(merge.area.fields.start as usize);
                if let Some(first) = first.filter(|_| rows.numbers.contains(&merge.area.rows.start))
                {
                    merge.content =
                        Content { text: first.text.to_string().into(), value: first.value.clone() };
                    held.add(first.text.len())?;
                }
            }
            let is_done = waiting.peek().is_none();
            Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(Merges { all, by_field: RefCell::default() })
    }

    /// The content of the merged cell that covers a position, if one does.
    pub fn at(&self, row: u32, field: usize) -> Option<&Content<'_>> {
        let crosses = |&index: &usize| self.all[index].area.fields.contains(&(field as u32));
        let mut by_field = self.by_field.borrow_mut();
        let crossing =
            by_field.entry(field).or_insert_with(|| (0..self.all.len()).filter(crosses).collect());
        let begun = crossing.partition_point(|&index| self.all[index].area.rows.start <= row);
        let merge = &self.all[*crossing[..begun].last()?];
        merge.area.rows.contains(&row).then_some(&merge.content)
    }
}
