//! A font file: the one that is built in, or a user's.

use std::borrow::Cow;

use ttf_parser::{Face, Tag, name_id};

use super::glyph::Glyph;
use crate::Error;
use crate::message::{set_to, setting};
use crate::warning::Warning;
use crate::words::{clipped, quoted_list};

/// More fonts than any real collection holds. A damaged one may claim billions.
const MAX_IN_COLLECTION: u32 = 1000;

pub struct Font {
    pub bytes: Cow<'static, [u8]>,
    /// Which font of a collection it is.
    pub index: u32,
    /// The name of the user's file, as a message shows it.
    file: Option<String>,
}

impl Font {
    pub fn built_in() -> Font {
        Font { bytes: dejavu::sans::bold().into(), index: 0, file: None }
    }

    /// The font in a user's file. `name` chooses among those of a collection.
    pub fn read(
        file: String,
        bytes: &[u8],
        name: Option<&str>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Font, Error> {
        let count = ttf_parser::fonts_in_collection(bytes).unwrap_or(1).clamp(1, MAX_IN_COLLECTION);
        let faces: Result<Vec<Face>, _> =
            (0..count).map(|index| Face::parse(bytes, index)).collect();
        let faces = faces.map_err(|_| {
            Error::file(format!(
                "{file} is no TrueType or OpenType font, or is damaged; give a .ttf, .otf or .ttc"
            ))
            .concerning("font")
        })?;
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
        Error::new(format!(
            "{} has no '{}' (U+{:04X}), which '{}' needs",
            self.in_words(),
            clipped(&c.to_string()),
            u32::from(c),
            clipped(text)
        ))
        .and(format!("name a font that has it:  {}", set_to("font", "FILE")))
        .concerning("font")
    }

    pub fn in_words(&self) -> String {
        self.file.as_ref().map_or("the built-in font".to_owned(), |file| format!("the font {file}"))
    }
}

fn choose(
    faces: &[Face],
    wanted: Option<&str>,
    file: &str,
    warnings: &mut Vec<Warning>,
) -> Result<usize, Error> {
    let names =
        Vec::from_iter(faces.iter().map(|face| name(face, name_id::FULL_NAME).unwrap_or_default()));
    let Some(wanted) = wanted else {
        if let [first, others @ ..] = &names[..]
            && !others.is_empty()
        {
            warnings.push(Warning::new(format!(
                "{file} holds several fonts, and '{}' is used; {} chooses another: {}",
                clipped(first),
                setting("font_name"),
                quoted_list(others)
            )));
        }
        return Ok(0);
    };
    names.iter().position(|name| name.eq_ignore_ascii_case(wanted.trim())).ok_or_else(|| {
        Error::about(wanted, format!("is no font of {file}"))
            .and(format!("choose from:  {}", quoted_list(&names)))
            .concerning("font_name")
    })
}

/// Only outlines as they stand in the file can be embedded: not bitmaps, and no variation.
fn check_outlines(face: &Face, file: &str, warnings: &mut Vec<Warning>) -> Result<(), Error> {
    const REGULAR: u16 = 400;
    let is_variable = face.raw_face().table(Tag::from_bytes(b"fvar")).is_some();
    if face.tables().glyf.is_none() && face.tables().cff.is_none() {
        let cause = match is_variable {
            true => "is a variable font that can't be embedded; give one of its static files",
            false => "has no outlines that can be printed; give another font",
        };
        return Err(Error::file(format!("{file} {cause}")).concerning("font"));
    }
    if is_variable && face.weight().to_number() < REGULAR {
        let warning = format!(
            "{file} is a variable font, and prints in its default style, which is thin; \
             a static Bold file of it reads better"
        );
        warnings.push(Warning::new(warning).concerning("font"));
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
