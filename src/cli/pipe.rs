//! Labels from the arguments, or else from standard input as they come.

use std::io::{self, BufRead, BufReader, Read, Write};

use super::console::Console;
use super::failure::Result;
use super::open::failed;
use crate::front::within_limit;
use crate::{Error, MAX_LABEL_LEN, msg};

/// Room for the longest label, at four bytes a character, and for spaces around it.
const MAX_LINE_BYTES: u64 = 8 * MAX_LABEL_LEN as u64;

/// Calls `answer` with each label, trimmed. Answers are sent before any wait for more input.
pub fn for_each(
    arguments: &[String],
    console: &mut Console,
    mut answer: impl FnMut(&str, &mut Console) -> Result<()>,
) -> Result<()> {
    if !arguments.is_empty() {
        return arguments.iter().try_for_each(|label| answer(within_limit(label.trim())?, console));
    }
    let mut input = BufReader::new(io::stdin().lock());
    let mut line = Vec::new();
    for number in 1usize.. {
        if !input.buffer().contains(&b'\n') {
            console.out.flush()?;
        }
        line.clear();
        let read = (&mut input)
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .map_err(|error| failed(error).within(msg!("standard-input")))?;
        if read == 0 {
            break;
        }
        let place = || {
            msg!(
                "in-file",
                file = msg!("standard-input"),
                lines = msg!("lines", count = 1u32, numbers = number)
            )
        };
        let text = String::from_utf8_lossy(&line);
        // A line that was cut short is judged whole, so that its rest is never taken for a label.
        let label = if read as u64 == MAX_LINE_BYTES {
            &text
        } else {
            text.trim_start_matches('\u{feff}').trim()
        };
        within_limit(label).map_err(|error| error.within(place()))?;
        if str::from_utf8(&line).is_err() {
            return Err(Error::file(msg!("not-utf-8", label)).within(place()).into());
        }
        answer(label, console)?;
    }
    Ok(())
}
