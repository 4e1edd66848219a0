//! From a label to its rank in the list and back, each in one descent.

use num_bigint::BigUint;

use super::walk::Walk;
use crate::automaton::{after, before};
use crate::{Error, Selection};

impl Walk<'_> {
    /// How many selected labels come before `label`. It moves the walk.
    pub fn rank(&mut self, label: &str) -> Result<BigUint, Error> {
        let (classes, len) = (self.classes, label.chars().count());
        let shorter = classes.roots.range(..len);
        let mut rank: BigUint = shorter.map(|(_, &root)| classes.total(root, self.only)).sum();
        let Some(&root) = classes.roots.get(&len) else {
            return Ok(rank);
        };
        self.restart(len, root);
        for c in label.chars() {
            let mut from = Some('\0');
            while let Some((first, last)) = self.run(from).filter(|&(first, _)| first < c) {
                rank += self.count_under(first)? * (first..=last.min(before(c))).count();
                from = after(last);
            }
            self.push(c);
        }
        Ok(rank)
    }

    /// Goes to the selected label that has `rank` others before it. There must be one.
    pub fn select(&mut self, mut rank: BigUint) -> Result<(), Error> {
        for (&len, &root) in &self.classes.roots {
            let total = self.classes.total(root, self.only);
            if rank < total {
                self.restart(len, root);
                break;
            }
            rank -= total;
        }
        let mut from = Some('\0');
        while let Some((first, last)) = self.run(from) {
            let each = self.count_under(first)?;
            let all = &each * (first..=last).count();
            if rank < all {
                let nth = usize::try_from(&rank / &each).ok();
                self.push(
                    nth.and_then(|n| (first..=last).nth(n)).expect("the rank lies in the run"),
                );
                rank %= each;
                from = Some('\0');
            } else {
                rank -= all;
                from = after(last);
            }
        }
        Ok(())
    }

    /// How many selected labels lie under the prefix followed by `c`.
    fn count_under(&mut self, c: char) -> Result<BigUint, Error> {
        self.push(c);
        let mut count = self.classes.count(self.branch(), self.only);
        if self.only == Selection::CARDS {
            let prefix = self.prefix().to_vec();
            count -= self.later.count(&prefix, self.height(), self.branch())?;
        }
        self.pop();
        Ok(count)
    }
}
