//! The languages, each with its catalogue.

use std::str::FromStr;

use crate::{Error, msg};

/// The language of messages and reports. It is parsed from `en` or `zh`, with or without a region.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `zh`, in simplified characters.
    Chinese,
}

impl Language {
    pub(super) const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// Its tag, `en` or `zh`.
    pub fn as_str(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh",
        }
    }

    pub(super) fn catalogue(self) -> &'static str {
        match self {
            Language::English => super::ENGLISH,
            Language::Chinese => include_str!("../../catalogue/zh.ftl"),
        }
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Language, Error> {
        let tag = name.trim().split(['-', '_']).next().unwrap_or_default();
        let known = Language::ALL.into_iter().find(|it| it.as_str().eq_ignore_ascii_case(tag));
        known.ok_or_else(|| Error::new(msg!("no-language", name)).concerning("lang"))
    }
}
