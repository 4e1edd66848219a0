//! A font file: the one that is built in, or a user's.

use std::sync::Arc;

use skrifa::raw::{FileRef, TableProvider};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use super::glyph::Glyph;
use crate::{Error, Message, msg};

/// More fonts than any real collection holds. A damaged one may claim billions.
const MAX_IN_COLLECTION: usize = 1000;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub struct Font {
    bytes: Bytes,
    /// Which font of a collection it is.
    pub index: u32,
    /// The name of the user's file, as a message shows it.
    file: Option<Message>,
}

impl Font {
    pub fn built_in() -> Font {
        Font { bytes: Arc::new(dejavu::sans::bold()), index: 0, file: None }
    }

    /// The fonts in the user's files. A collection gives those that `names` choose, or else its
    /// first, with a warning.
    pub fn read_all<'a>(
        files: impl Iterator<Item = (Message, &'a [u8])>,
        names: &[String],
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<Font>, Error> {
        let is_named = |own: &String, name: &String| own.eq_ignore_ascii_case(name.trim());
        let (mut fonts, mut shown, mut known) = (Vec::new(), Vec::new(), Vec::new());
        let mut unnamed = Vec::new();
        for (file, bytes) in files {
            let damaged = || Error::file(msg!("no-font", file = file.clone())).concerning("font");
            let all = fonts_in(bytes).ok_or_else(damaged)?;
            let own = Vec::from_iter(all.iter().map(|font| name(font, StringId::FULL_NAME)));
            let position = |name| own.iter().position(|own| is_named(own, name));
            let mut chosen = Vec::from_iter(names.iter().filter_map(position));
            if chosen.is_empty() {
                chosen.push(0);
                if let [first, others @ ..] = &own[..]
                    && !others.is_empty()
                {
                    let others = Message::quoted(others);
                    unnamed.push(msg!("fonts-several", file = file.clone(), first, others));
                }
            }
            let bytes: Bytes = Arc::new(bytes.to_vec());
            for index in chosen {
                check_outlines(&all[index], &file, warnings)?;
                fonts.push(Font {
                    bytes: bytes.clone(),
                    index: index as u32,
                    file: Some(file.clone()),
                });
            }
            shown.push(file);
            known.extend(own);
        }
        match names.iter().find(|name| !known.iter().any(|own| is_named(own, name))) {
            None => {
                warnings.extend(unnamed);
                Ok(fonts)
            }
            Some(_) if fonts.is_empty() => Err(Error::new(msg!("font-name-alone"))),
            Some(wanted) => {
                let (file, names) = (Message::list(shown), Message::quoted(known));
                Err(Error::new(msg!("no-font-named", wanted, file, names)).concerning("font_name"))
            }
        }
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// The font's tables. This only finds them, and so is cheap.
    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), self.index).expect("the font was parsed when it was read")
    }

    /// The font as the shaper takes it.
    pub fn for_shaping(&self) -> Option<harfrust::Font> {
        harfrust::Font::new(self.bytes.clone(), self.index)
    }

    /// `None` if the font lacks `c`. `number` is the font's among those of the sheet.
    pub fn glyph(&self, c: char, number: usize) -> Option<Glyph> {
        let id = self.tables().charmap().map(c)?.to_u32();
        // A letter with no outline, as in a damaged font, would be left out in silence.
        let is_drawn = |glyph: &Glyph| !glyph.shape.0.is_empty() || !c.is_alphanumeric();
        Glyph::of(&self.tables(), number, id).filter(is_drawn)
    }

    /// Its name for a PDF, which takes only some ASCII.
    pub fn postscript_name(&self) -> String {
        let mut name = name(&self.tables(), StringId::POSTSCRIPT_NAME);
        name.retain(|c| c.is_ascii_alphanumeric() || c == '-');
        name.truncate(63);
        if name.is_empty() { "Font".to_owned() } else { name }
    }

    pub fn in_words(&self) -> Message {
        self.file.clone().map_or(msg!("built-in-font"), |file| msg!("the-font", file))
    }
}

/// The fonts of a file, unless one lacks a table that all must have.
fn fonts_in(bytes: &[u8]) -> Option<Vec<FontRef<'_>>> {
    let is_whole = |font: &FontRef| {
        let has_size = font.head().is_ok_and(|head| head.units_per_em() > 0);
        has_size && font.maxp().is_ok() && font.hmtx().is_ok()
    };
    let fonts = FileRef::new(bytes).ok()?.fonts().take(MAX_IN_COLLECTION);
    let fonts: Option<Vec<_>> = fonts.map(|font| font.ok().filter(is_whole)).collect();
    fonts.filter(|fonts| !fonts.is_empty())
}

/// Only outlines as they stand in the file can be embedded: not bitmaps, and no variation.
fn check_outlines(
    font: &FontRef,
    file: &Message,
    warnings: &mut Vec<Message>,
) -> Result<(), Error> {
    const REGULAR: f32 = 400.0;
    let is_variable = font.fvar().is_ok();
    if font.glyf().is_err() && font.cff().is_err() {
        let file = file.clone();
        let cause =
            if is_variable { msg!("font-variable", file) } else { msg!("font-no-outlines", file) };
        return Err(Error::file(cause).concerning("font"));
    }
    if is_variable && font.attributes().weight.value() < REGULAR {
        warnings.push(msg!("font-thin", file = file.clone()).concerning("font"));
    }
    Ok(())
}

/// One of a font's names, in English if it has that.
fn name(font: &FontRef, id: StringId) -> String {
    font.localized_strings(id).english_or_first().map(|name| name.to_string()).unwrap_or_default()
}
