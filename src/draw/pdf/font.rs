//! The glyphs that a sheet uses, embedded as fonts of their own.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::{Document, deflate};
use crate::draw::face::Face;
use crate::draw::font::Font;
use crate::draw::sheet::Imposition;
use crate::{Error, msg};

const SYSTEM: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A font's stream in the PDF, by its kind of outlines.
#[derive(Clone, Copy)]
enum Program {
    TrueType(Ref),
    Cff(Ref),
}

/// The glyphs that are used of one font.
#[derive(Clone)]
pub struct Subset {
    pub numbers: GlyphRemapper,
    /// The text that each stands for, by its number in the whole font.
    meanings: BTreeMap<u16, String>,
}

pub fn subsets(sheet: &Imposition) -> BTreeMap<usize, Subset> {
    let of_labels = sheet.face.glyphs.iter().map(|(c, glyph)| (glyph.id, c.to_string()));
    let of_notes = sheet.note_glyphs.iter().map(|(id, (_, meaning))| (*id, meaning.clone()));
    let mut fonts = BTreeMap::<usize, BTreeMap<u16, String>>::new();
    // Where characters share a glyph, as the kinds of space may, the first speaks for it.
    for (id, meaning) in of_labels.chain(of_notes) {
        fonts.entry(id.font).or_default().entry(id.number).or_insert(meaning);
    }
    let subset = |(font, meanings): (usize, BTreeMap<u16, String>)| {
        let numbers = GlyphRemapper::new_from_glyphs(&Vec::from_iter(meanings.keys().copied()));
        (font, Subset { numbers, meanings })
    };
    fonts.into_iter().map(subset).collect()
}

impl Document {
    pub(super) fn font(
        &mut self,
        face: &Face,
        number: usize,
        subset: &Subset,
    ) -> Result<Ref, Error> {
        let source = &face.fonts[number];
        let tables = source.tables();
        let metrics = tables.metrics(Size::unscaled(), LocationRef::default());
        let advances = tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let thousandths = |units: f32| 1000.0 * units / f32::from(metrics.units_per_em);
        let name = format!("{}+{}", subset.tag(), source.postscript_name());
        let name = Name(name.as_bytes());
        let characters = self.stream(&subset.characters());
        let program = self.program(source, subset)?;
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
        let width = |id: u16| thousandths(advances.advance_width(id.into()).unwrap_or(0.0));
        glyphs.base_font(name).system_info(SYSTEM).font_descriptor(descriptor);
        glyphs.widths().consecutive(0, subset.numbers.remapped_gids().map(width));
        glyphs.finish();

        let all = metrics.bounds.unwrap_or_default();
        let [x1, y1, x2, y2] = [all.x_min, all.y_min, all.x_max, all.y_max].map(thousandths);
        let mut facts = self.pdf.font_descriptor(descriptor);
        facts
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect { x1, y1, x2, y2 })
            .ascent(thousandths(metrics.ascent))
            .descent(thousandths(metrics.descent))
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

    fn program(&mut self, font: &Font, subset: &Subset) -> Result<Program, Error> {
        let subset =
            subsetter::subset(font.bytes(), font.index, &subset.numbers).map_err(|error| {
                let (font, cause) = (font.in_words(), error.to_string());
                Error::file(msg!("font-not-embedded", font, cause)).concerning("font")
            })?;
        let cff =
            FontRef::new(&subset).ok().and_then(|tables| tables.table_data(Tag::new(b"CFF ")));
        let cff = cff.map(|table| table.as_bytes());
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
}

impl Subset {
    /// The map by which a reader copies the text, or searches it.
    fn characters(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Custom"), SYSTEM);
        for (&number, meaning) in &self.meanings {
            map.pair_with_multiple(self.numbers.get(number).unwrap_or(0), meaning.chars());
        }
        map.finish().into_vec()
    }

    /// Six capitals that differ between subsets, or a program that merges PDFs may mix them up.
    fn tag(&self) -> String {
        let mut crc = flate2::Crc::new();
        self.numbers.remapped_gids().for_each(|id| crc.update(&id.to_be_bytes()));
        (0..6).map(|place| char::from(b'A' + (crc.sum() / 26u32.pow(place) % 26) as u8)).collect()
    }
}
