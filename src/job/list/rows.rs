//! A list as CSV or as JSON: each label with its turn and its class.
//!
//! A list has millions of rows, so they are put together here, as bytes. Only a label
//! that may need quoting goes to the format's own writer.

use std::io::{self, Write};

use crate::Labels;
use crate::job::csv;
use crate::labels::Classified;

/// Enough to be worth a system call, and little enough to stay in the processor's cache.
const BATCH_BYTES: usize = 32 * 1024;

pub fn write_csv(labels: Labels, mut out: impl Write) -> io::Result<()> {
    out.write_all(b"label,turned,class\n")?;
    write_batches(labels, out, |row, batch| {
        for text in [row.label, row.turned.unwrap_or_default()] {
            if is_plain(text) {
                batch.extend_from_slice(text.as_bytes());
            } else {
                batch.extend_from_slice(csv::cell(text).as_bytes());
            }
            batch.push(b',');
        }
        batch.extend_from_slice(row.class.as_str().as_bytes());
        batch.push(b'\n');
        Ok(())
    })
}

pub fn write_json(labels: Labels, out: impl Write) -> io::Result<()> {
    write_batches(labels, out, |row, batch| {
        batch.extend_from_slice(br#"{"label":"#);
        add_json_string(row.label, batch)?;
        batch.extend_from_slice(br#","turned":"#);
        match row.turned {
            Some(turned) => add_json_string(turned, batch)?,
            None => batch.extend_from_slice(b"null"),
        }
        batch.extend_from_slice(br#","class":""#);
        batch.extend_from_slice(row.class.as_str().as_bytes());
        batch.extend_from_slice(b"\"}\n");
        Ok(())
    })
}

fn add_json_string(text: &str, batch: &mut Vec<u8>) -> io::Result<()> {
    if !is_plain(text) {
        return Ok(serde_json::to_writer(batch, text)?);
    }
    batch.push(b'"');
    batch.extend_from_slice(text.as_bytes());
    batch.push(b'"');
    Ok(())
}

fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Writes whole rows only, so that a writer which escapes them never sees half a character.
fn write_batches(
    labels: Labels,
    mut out: impl Write,
    add: impl Fn(Classified, &mut Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    let mut batch = Vec::new();
    labels.try_for_each_row(|row| {
        add(row, &mut batch)?;
        if batch.len() >= BATCH_BYTES {
            out.write_all(&batch)?;
            batch.clear();
        }
        Ok(())
    })?;
    out.write_all(&batch)
}
