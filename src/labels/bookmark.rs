//! A place in a list that borrows nothing, so that a jump need be made only once.

use num_bigint::BigUint;

use super::Labels;

#[derive(Clone, Debug)]
pub struct Bookmark {
    /// The length of the labels under `prefix`.
    len: usize,
    prefix: Vec<char>,
    passed: usize,
    ranks: [BigUint; 2],
}

impl<'a> Labels<'a> {
    pub(crate) fn bookmark(self) -> Bookmark {
        let prefix = self.walk.prefix().to_vec();
        let len = prefix.len() + self.walk.height();
        Bookmark { len, prefix, passed: self.passed, ranks: [self.next, self.end] }
    }

    /// Goes to a bookmark of the same list, in one step a character.
    pub(crate) fn resumed(mut self, bookmark: &Bookmark) -> Labels<'a> {
        if let Some(&root) = self.walk.classes.roots.get(&bookmark.len) {
            self.walk.restart(bookmark.len, root);
            bookmark.prefix.iter().for_each(|&c| self.walk.push(c));
        }
        self.passed = bookmark.passed;
        [self.next, self.end] = bookmark.ranks.clone();
        self
    }
}
