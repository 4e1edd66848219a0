//! Numbers of labels, at any size.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;

use crate::{Error, msg};

/// An exact number of labels, however large.
///
/// ```
/// use halfturn::Count;
///
/// let count: Count = "100000000000000000000".parse()?;
/// assert!(count > Count::from(u64::MAX));
/// assert_eq!(count.to_u64(), None);
/// assert_eq!(Count::from(8824).to_u64(), Some(8824));
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// This count less `other`, or zero if `other` is larger.
    pub fn saturating_sub(&self, other: &Count) -> Count {
        Count(&self.0 - (&self.0).min(&other.0))
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Count {
        Count(count.into())
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Count, Error> {
        let digits = text.bytes().all(|byte| byte.is_ascii_digit());
        let count = text.parse().ok().filter(|_| digits);
        count.map(Count).ok_or_else(|| Error::new(msg!("no-count", text)))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A decimal string, since counts pass what a JSON number holds.
#[cfg(feature = "jobs")]
impl serde::Serialize for Count {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
