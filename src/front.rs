//! What the command, the Python package and the page need besides the jobs. None of it is promised.

mod request;

pub use request::{Files, Glyphs, Request, request};

pub use crate::job::records::Verdict;
pub use crate::job::records::file::has_decisions;
pub use crate::message::Piece;
pub use crate::table::{MAX_BYTES, file_name, is_digits, named_fields, too_large, within_limit};
pub use crate::text::{escaped, is_obeyed};
