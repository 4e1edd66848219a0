//! Labels from the arguments, or else from standard input as they come.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Context, Result, ensure};

use super::output::Out;
use crate::MAX_LABEL_LEN;
use crate::table::within_limit;
use crate::words::escaped;

/// Room for the longest label, at four bytes a character, and for spaces around it.
const MAX_LINE_BYTES: u64 = 8 * MAX_LABEL_LEN as u64;

/// Calls `answer` with each label, trimmed. Answers are sent before any wait for more input.
pub fn for_each(
    arguments: &[String],
    out: &mut Out,
    mut answer: impl FnMut(&str, &mut Out) -> Result<()>,
) -> Result<()> {
    if !arguments.is_empty() {
        return arguments.iter().try_for_each(|label| answer(within_limit(label.trim())?, out));
    }
    let mut input = BufReader::new(io::stdin().lock());
    let mut line = Vec::new();
    for number in 1u64.. {
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        line.clear();
        let read = (&mut input)
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .context("standard input")?;
        if read == 0 {
            break;
        }
        let place = || format!("standard input, line {number}");
        let text = String::from_utf8_lossy(&line);
        // A line that was cut short is judged whole, so that its rest is never taken for a label.
        let label = if read as u64 == MAX_LINE_BYTES {
            &text
        } else {
            text.trim_start_matches('\u{feff}').trim()
        };
        within_limit(label).with_context(place)?;
        ensure!(
            str::from_utf8(&line).is_ok(),
            "{}: '{}' is not UTF-8; convert the input to that",
            place(),
            escaped(label)
        );
        answer(label, out)?;
    }
    Ok(())
}
