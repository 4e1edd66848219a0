//! Settings named in a message, which each front end spells in its own way:
//! `--width 4`, `width=4`, or the field "Width".
//!
//! A message is a plain string in which a setting stands between two control
//! characters. Users' text is escaped on its way in, so it can't pose as one.

const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';

/// A setting, for use in a message.
#[cfg(feature = "jobs")]
pub fn setting(name: &str) -> String {
    format!("{OPEN}{name}{CLOSE}")
}

/// A setting with a value, for use in a message. A value in capitals, such as
/// `NAME` or `N`, stands for one that the user is to choose.
#[cfg(feature = "jobs")]
pub fn set_to(name: &str, value: impl std::fmt::Display) -> String {
    setting(&format!("{name}={}", crate::words::escaped(&value.to_string())))
}

pub fn spelled(message: &str, spell: impl Fn(&str, Option<&str>) -> String) -> String {
    let mut text = String::new();
    for part in message.split(OPEN) {
        match part.split_once(CLOSE) {
            Some((setting, rest)) => {
                text += &match setting.split_once('=') {
                    Some((name, value)) => spell(name, Some(value)),
                    None => spell(setting, None),
                };
                text += rest;
            }
            None => text += part,
        }
    }
    text
}

pub fn first_setting(message: &str) -> Option<&str> {
    message.split_once(OPEN)?.1.split(['=', CLOSE]).next()
}

/// The spelling for Rust, where a setting is a method of a request.
pub fn as_method(name: &str, value: Option<&str>) -> String {
    format!("{name}({})", value.unwrap_or_default())
}
