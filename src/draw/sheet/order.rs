//! Which label goes in which slot.

use crate::{Count, Error, msg};

const MAX_PAGES: usize = 10_000;
const MAX_LABELS: usize = 5_000_000;

/// How labels are dealt to the slots.
#[derive(Clone, Copy)]
pub struct Order {
    /// The slots of the first page that are already used.
    pub used: usize,
    pub copies: usize,
    /// Whether the labels run down through the pile, not along each page.
    pub stack: bool,
}

/// Some labels in an order, on pages of some size.
pub struct Deal {
    order: Order,
    per_page: usize,
    /// How many slots are printed.
    pub len: usize,
}

impl Deal {
    pub fn new(order: Order, count: &Count, per_page: usize) -> Result<Deal, Error> {
        if *count == 0.into() {
            return Err(Error::new(msg!("nothing-to-print")));
        }
        if order.used >= per_page {
            return Err(Error::new(msg!("start-past-page", start = order.used + 1, per_page)));
        }
        let slots = MAX_PAGES * per_page - order.used;
        let most = slots.min(MAX_LABELS) / order.copies;
        if let Some(count) = count.to_u64().filter(|&count| count <= most as u64) {
            return Ok(Deal { order, per_page, len: count as usize * order.copies });
        }
        if most == 0 {
            let limit = slots.min(MAX_LABELS);
            return Err(Error::limit(msg!("too-many-copies", copies = order.copies, limit)));
        }
        let labels = msg!("labels-to-print", labels = count.to_string(), copies = order.copies);
        Err(Error::limit(match slots <= MAX_LABELS {
            true => msg!("too-many-pages", labels, limit = MAX_PAGES, most),
            false => msg!("too-many-to-print", labels, limit = MAX_LABELS),
        }))
    }

    pub fn pages(&self) -> usize {
        (self.order.used + self.len).div_ceil(self.per_page)
    }

    /// The number of the label in this slot, if it has one.
    pub fn label_in(&self, page: usize, slot: usize) -> Option<usize> {
        let Order { used, copies, stack } = self.order;
        let along = (page * self.per_page + slot).checked_sub(used).filter(|&at| at < self.len)?;
        if !stack {
            return Some(along / copies);
        }
        // The same slots are filled, so each stack is as high as the pile, less
        // what the first page has used and the last leaves free.
        let on_last_page = used + self.len - (self.pages() - 1) * self.per_page;
        let in_earlier_stacks =
            slot * self.pages() - slot.min(used) - slot.saturating_sub(on_last_page);
        Some((in_earlier_stacks + page - usize::from(slot < used)) / copies)
    }
}
