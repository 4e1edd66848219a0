//! A sheet as PDF. Nothing in it depends on the time, so the bytes repeat.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, TextRenderingMode, UnicodeCmap};
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::face::{CAP_HEIGHT, Face, font_file};
use super::shape::{Shape, Step};
use super::sheet::Sheet;
use crate::Error;

const FONT: Name = Name(b"F");
const CUT_MARKS: Name = Name(b"Cuts");

struct Document {
    pdf: Pdf,
    next: Ref,
    /// The glyphs' numbers in the embedded part of the font.
    subset: GlyphRemapper,
}

pub fn render(sheet: &Sheet) -> Result<Vec<u8>, Error> {
    let subset = GlyphRemapper::new_from_glyphs(&Vec::from_iter(
        sheet.face.glyphs.values().map(|glyph| glyph.id),
    ));
    let mut document = Document { pdf: Pdf::new(), next: Ref::new(1), subset };
    let [catalog, tree] = [(); 2].map(|()| document.next.bump());
    let resources = document.resources(sheet)?;
    let (width, height) = sheet.stock.page;
    let mut pages = Vec::new();
    for page in 0..sheet.pages() {
        let (id, contents) =
            (document.next.bump(), document.stream(&document.contents(sheet, page)));
        let mut page = document.pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.pair(Name(b"Resources"), resources);
        pages.push(id);
    }
    document.pdf.pages(tree).count(pages.len() as i32).kids(pages);
    // A page that is shrunk to fit misses the labels on the stock.
    document
        .pdf
        .catalog(catalog)
        .pages(tree)
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));
    Ok(document.pdf.finish())
}

impl Document {
    fn contents(&self, sheet: &Sheet, page: usize) -> Vec<u8> {
        let (mut content, face) = (Content::new(), &sheet.face);
        let placed = Vec::from_iter(sheet.page(page));
        // From here on `y` runs down, as in the layout.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, sheet.stock.page.1]).x_object(CUT_MARKS);
        for placed in &placed {
            fill(&mut content, &placed.mark);
            if face.is_deck() {
                content.save_state().transform([
                    sheet.size,
                    0.0,
                    0.0,
                    sheet.size,
                    placed.pen.0,
                    placed.pen.1,
                ]);
                for c in placed.label.chars() {
                    content.x_object(Name(form_name(c).as_bytes()));
                    content.transform([1.0, 0.0, 0.0, 1.0, face.glyphs[&c].advance, 0.0]);
                }
                content.restore_state();
            }
        }
        content.begin_text().set_font(FONT, sheet.size);
        if face.is_deck() {
            // Unseen text over the segments lets a reader search for a card.
            content.set_text_rendering_mode(TextRenderingMode::Invisible);
        }
        for placed in &placed {
            let ids = || placed.label.chars().map(|c| face.glyphs[&c].id);
            let squeeze = face.width(placed.label) / ids().map(|id| face.advance(id)).sum::<f32>();
            let squeeze = if squeeze.is_finite() { squeeze } else { 1.0 };
            content.set_text_matrix([squeeze, 0.0, 0.0, -1.0, placed.pen.0, placed.pen.1]);
            content.show(Str(&Vec::from_iter(
                ids().flat_map(|id| self.subset.get(id).unwrap_or(0).to_be_bytes()),
            )));
        }
        content.end_text();
        content.finish().into_vec()
    }

    /// What all pages share: the font, the cut marks and the deck's glyphs.
    fn resources(&mut self, sheet: &Sheet) -> Result<Ref, Error> {
        let font = self.font(&sheet.face)?;
        let cut_marks = self.form(&sheet.stock.cut_marks());
        let mut forms = Vec::new();
        for (&c, glyph) in sheet.face.glyphs.iter().filter(|_| sheet.face.is_deck()) {
            forms.push((form_name(c), self.form(&glyph.shape)));
        }
        let id = self.next.bump();
        let mut resources = self.pdf.indirect(id).start::<Resources>();
        resources.fonts().pair(FONT, font);
        let forms = forms.iter().map(|(name, form)| (Name(name.as_bytes()), *form));
        resources.x_objects().pair(CUT_MARKS, cut_marks).pairs(forms);
        Ok(id)
    }

    fn form(&mut self, shape: &Shape) -> Ref {
        let (id, mut content, bounds) = (self.next.bump(), Content::new(), shape.bounds());
        fill(&mut content, shape);
        let data = deflate(&content.finish());
        let mut form = self.pdf.form_xobject(id, &data);
        // A form is clipped to its box, so that stays clear of the ink.
        form.bbox(Rect::new(
            bounds.left - 1.0,
            bounds.top - 1.0,
            bounds.right + 1.0,
            bounds.bottom + 1.0,
        ));
        form.filter(Filter::FlateDecode);
        id
    }

    fn stream(&mut self, data: &[u8]) -> Ref {
        let id = self.next.bump();
        self.pdf.stream(id, &deflate(data)).filter(Filter::FlateDecode);
        id
    }

    fn font(&mut self, face: &Face) -> Result<Ref, Error> {
        // Six capitals and a plus mark the name of a subset.
        const NAME: Name = Name(b"HFTURN+DejaVuSans-Bold");
        const SYSTEM: SystemInfo =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
        let mut characters = UnicodeCmap::new(Name(b"Custom"), SYSTEM);
        for (&c, glyph) in &face.glyphs {
            characters.pair(self.subset.get(glyph.id).unwrap_or(0), c);
        }
        let characters = self.stream(&characters.finish());
        let subset = subsetter::subset(font_file(), 0, &self.subset)
            .map_err(|error| Error::file(format!("the font can't be embedded: {error}")))?;
        let file = self.next.bump();
        self.pdf
            .stream(file, &deflate(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        let [font, descendant, descriptor] = [(); 3].map(|()| self.next.bump());

        self.pdf
            .type0_font(font)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(characters);
        self.pdf
            .cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(NAME)
            .system_info(SYSTEM)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.subset.remapped_gids().map(|id| 1000.0 * face.advance(id)));
        let scaled = |units: i16| 1000.0 * f32::from(units) / f32::from(face.font.units_per_em());
        let bounds = face.font.global_bounding_box();
        self.pdf
            .font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                scaled(bounds.x_min),
                scaled(bounds.y_min),
                scaled(bounds.x_max),
                scaled(bounds.y_max),
            ))
            .italic_angle(0.0)
            .ascent(scaled(face.font.ascender()))
            .descent(scaled(face.font.descender()))
            .cap_height(1000.0 * CAP_HEIGHT)
            // Required, but used only to imitate a font that is not embedded.
            .stem_v(165.0)
            .font_file2(file);
        Ok(font)
    }
}

fn form_name(c: char) -> String {
    format!("G{}", c as u32)
}

fn fill(content: &mut Content, shape: &Shape) {
    for step in &shape.0 {
        match *step {
            Step::Move((x, y)) => content.move_to(x, y),
            Step::Line((x, y)) => content.line_to(x, y),
            Step::Curve([a, b, c]) => content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1),
        };
    }
    if !shape.0.is_empty() {
        content.fill_nonzero();
    }
}

fn deflate(data: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(data).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}
