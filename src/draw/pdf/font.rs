//! The glyphs that a sheet uses, embedded as a font of their own.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str};
use ttf_parser::{GlyphId, RawFace, Tag};

use super::{Document, deflate};
use crate::draw::face::Face;
use crate::{Error, msg};

const SYSTEM: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A font's stream in the PDF, by its kind of outlines.
#[derive(Clone, Copy)]
enum Program {
    TrueType(Ref),
    Cff(Ref),
}

impl Document {
    pub(super) fn font(&mut self, face: &Face) -> Result<Ref, Error> {
        let tables = face.font.tables();
        let thousandths = |units: f32| 1000.0 * units / f32::from(tables.units_per_em());
        let name = format!("{}+{}", self.subset_tag(), face.font.postscript_name());
        let name = Name(name.as_bytes());
        let characters = self.characters(face);
        let program = self.program(face)?;
        let [font, descendant, descriptor] = [(); 3].map(|()| self.next.bump());

        self.pdf
            .type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(characters);

        let mut glyphs = self.pdf.cid_font(descendant);
        match program {
            Program::TrueType(_) => {
                glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"))
            }
            Program::Cff(_) => glyphs.subtype(CidFontType::Type0),
        };
        let width = |id| thousandths(tables.glyph_hor_advance(GlyphId(id)).unwrap_or(0).into());
        glyphs.base_font(name).system_info(SYSTEM).font_descriptor(descriptor);
        glyphs.widths().consecutive(0, self.subset.remapped_gids().map(width));
        glyphs.finish();

        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = tables.global_bounding_box();
        let [x1, y1, x2, y2] = [x_min, y_min, x_max, y_max].map(|units| thousandths(units.into()));
        let mut facts = self.pdf.font_descriptor(descriptor);
        facts
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect { x1, y1, x2, y2 })
            .ascent(thousandths(tables.ascender().into()))
            .descent(thousandths(tables.descender().into()))
            .cap_height(1000.0 * face.cap_height)
            // Required, but used only to imitate a font that is not embedded.
            .italic_angle(0.0)
            .stem_v(165.0);
        match program {
            Program::TrueType(stream) => facts.font_file2(stream),
            Program::Cff(stream) => facts.font_file3(stream),
        };
        Ok(font)
    }

    /// The map by which a reader copies the text, or searches it.
    fn characters(&mut self, face: &Face) -> Ref {
        // Where characters share a glyph, as the kinds of space may, the first speaks for it.
        let ids = face.glyphs.iter().rev().map(|(&c, glyph)| (self.code(glyph), c));
        let mut map = UnicodeCmap::new(Name(b"Custom"), SYSTEM);
        for (id, c) in BTreeMap::from_iter(ids) {
            map.pair(id, c);
        }
        self.stream(&map.finish())
    }

    fn program(&mut self, face: &Face) -> Result<Program, Error> {
        let subset = subsetter::subset(&face.font.bytes, face.font.index, &self.subset).map_err(
            |error| {
                let font = face.font.in_words();
                Error::file(msg!("font-not-embedded", font, cause = error.to_string()))
                    .concerning("font")
            },
        )?;
        let cff =
            RawFace::parse(&subset, 0).ok().and_then(|raw| raw.table(Tag::from_bytes(b"CFF ")));
        let id = self.next.bump();
        let data = deflate(cff.unwrap_or(&subset));
        let mut stream = self.pdf.stream(id, &data);
        stream.filter(Filter::FlateDecode);
        if cff.is_some() {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            return Ok(Program::Cff(id));
        }
        stream.pair(Name(b"Length1"), subset.len() as i32);
        Ok(Program::TrueType(id))
    }

    /// Six capitals that differ between subsets, or a program that merges PDFs may mix them up.
    fn subset_tag(&self) -> String {
        let mut crc = flate2::Crc::new();
        self.subset.remapped_gids().for_each(|id| crc.update(&id.to_be_bytes()));
        (0..6).map(|place| char::from(b'A' + (crc.sum() / 26u32.pow(place) % 26) as u8)).collect()
    }
}
