//! A font file: the one that is built in, or a user's.

use std::borrow::Cow;

use ttf_parser::{Face, Tag, name_id};

use super::glyph::Glyph;
use crate::{Error, Message, msg};

/// More fonts than any real collection holds. A damaged one may claim billions.
const MAX_IN_COLLECTION: u32 = 1000;

pub struct Font {
    pub bytes: Cow<'static, [u8]>,
    /// Which font of a collection it is.
    pub index: u32,
    /// The name of the user's file, as a message shows it.
    file: Option<Message>,
}

impl Font {
    pub fn built_in() -> Font {
        Font { bytes: dejavu::sans::bold().into(), index: 0, file: None }
    }

    /// The font in a user's file. `name` chooses among those of a collection.
    pub fn read(
        file: Message,
        bytes: &[u8],
        name: Option<&str>,
        warnings: &mut Vec<Message>,
    ) -> Result<Font, Error> {
        let count = ttf_parser::fonts_in_collection(bytes).unwrap_or(1).clamp(1, MAX_IN_COLLECTION);
        let faces: Result<Vec<Face>, _> =
            (0..count).map(|index| Face::parse(bytes, index)).collect();
        let faces = faces
            .map_err(|_| Error::file(msg!("no-font", file = file.clone())).concerning("font"))?;
        let index = choose(&faces, name, &file, warnings)?;
        check_outlines(&faces[index], &file, warnings)?;
        Ok(Font { bytes: bytes.to_vec().into(), index: index as u32, file: Some(file) })
    }

    /// The font's tables. This only finds them, and so is cheap.
    pub fn tables(&self) -> Face<'_> {
        Face::parse(&self.bytes, self.index).expect("the font was parsed when it was read")
    }

    pub fn glyph(&self, c: char) -> Option<Glyph> {
        Glyph::of(c, &self.tables())
    }

    /// Its name for a PDF, which takes only some ASCII.
    pub fn postscript_name(&self) -> String {
        let mut name = name(&self.tables(), name_id::POST_SCRIPT_NAME).unwrap_or_default();
        name.retain(|c| c.is_ascii_alphanumeric() || c == '-');
        name.truncate(63);
        if name.is_empty() { "Font".to_owned() } else { name }
    }

    pub fn lacks(&self, c: char, text: &str) -> Error {
        let code = format!("{:04X}", u32::from(c));
        Error::new(msg!("font-lacks", font = self.in_words(), glyph = c, code, text))
            .concerning("font")
    }

    pub fn in_words(&self) -> Message {
        self.file.clone().map_or(msg!("built-in-font"), |file| msg!("the-font", file))
    }
}

fn choose(
    faces: &[Face],
    wanted: Option<&str>,
    file: &Message,
    warnings: &mut Vec<Message>,
) -> Result<usize, Error> {
    let names =
        Vec::from_iter(faces.iter().map(|face| name(face, name_id::FULL_NAME).unwrap_or_default()));
    let Some(wanted) = wanted else {
        if let [first, others @ ..] = &names[..]
            && !others.is_empty()
        {
            warnings.push(msg!(
                "fonts-several",
                file = file.clone(),
                first,
                others = Message::quoted(others)
            ));
        }
        return Ok(0);
    };
    names.iter().position(|name| name.eq_ignore_ascii_case(wanted.trim())).ok_or_else(|| {
        Error::new(msg!(
            "no-font-named",
            wanted,
            file = file.clone(),
            names = Message::quoted(&names)
        ))
        .concerning("font_name")
    })
}

/// Only outlines as they stand in the file can be embedded: not bitmaps, and no variation.
fn check_outlines(face: &Face, file: &Message, warnings: &mut Vec<Message>) -> Result<(), Error> {
    const REGULAR: u16 = 400;
    let is_variable = face.raw_face().table(Tag::from_bytes(b"fvar")).is_some();
    if face.tables().glyf.is_none() && face.tables().cff.is_none() {
        let file = file.clone();
        let cause =
            if is_variable { msg!("font-variable", file) } else { msg!("font-no-outlines", file) };
        return Err(Error::file(cause).concerning("font"));
    }
    if is_variable && face.weight().to_number() < REGULAR {
        warnings.push(msg!("font-thin", file = file.clone()).concerning("font"));
    }
    Ok(())
}

/// One of a font's names, in English if it has that.
fn name(face: &Face, id: u16) -> Option<String> {
    let names = face.names().into_iter().filter(|name| name.name_id == id);
    // Older Mac fonts have names only in Mac Roman.
    let decoded = |name: ttf_parser::name::Name| match name.is_unicode() {
        true => name.to_string(),
        false => Some(encoding_rs::MACINTOSH.decode(name.name).0.into_owned()),
    };
    names.filter_map(decoded).min_by_key(|name| !name.is_ascii())
}
