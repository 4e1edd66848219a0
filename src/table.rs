//! Reads users' tables into cells. One reader serves delimited text, plain lists, workbooks and rows of strings.
//!
//! `layout` finds the columns, and `collect` takes the labels from them. `surroundings` sets aside
//! the other cells in which a label might stand, and the job asks whether those matter.

mod cell;
mod cells;
mod choose;
mod collect;
mod format;
mod further;
mod grid;
mod header;
mod input;
mod layout;
mod likeliest;
mod limits;
mod open;
mod passed_over;
mod place;
mod preview;
mod profile;
mod read;
mod renames;
mod review;
mod second_header;
mod shape;
mod surroundings;
mod text;
mod undecoded;
mod unknown;
mod unread;
mod value;
mod values;
mod wanted;
pub mod whole;
mod workbook;

pub use cell::{
    cleaned, folded, has_digit, is_decimal, is_digits, is_ditto, is_error, is_formula, is_missing,
    is_rewritten_number, is_year, visible,
};
pub use cells::Cells;
pub use header::named_fields;
pub use input::Input;
pub use limits::{MAX_BYTES, MAX_COSTLY, too_large, too_many, within_limit};
pub use place::{Line, Origin, Place, file_name};
pub use preview::{Excerpt, ExcerptRow, excerpts};
pub use read::read;
pub use renames::Renames;
pub use shape::{Form, Shape};
pub use surroundings::is_sentence;
pub use text::{DELIMITERS, line_breaks};
pub use unknown::{Unknown, as_number};
pub use unread::Holds;
pub use value::Value;
pub use values::Values;
pub use wanted::{Beside, Columns, Role, Wanted};
