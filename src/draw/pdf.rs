//! A sheet as PDF. Nothing in it depends on the time, so the bytes repeat.

mod font;

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::TextRenderingMode;
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::OUTLINE_WIDTH;
use super::face::Face;
use super::glyph::{Glyph, GlyphId};
use super::shape::{Outline, Point, Step};
use super::sheet::{Imposition, Placed, TextRun};
use crate::Error;
use font::Subset;

const CUT_MARKS: Name = Name(b"Cuts");

struct Document {
    pdf: Pdf,
    next: Ref,
    /// By the number of each font that is used.
    subsets: BTreeMap<usize, Subset>,
}

pub fn render(sheet: &Imposition) -> Result<Vec<u8>, Error> {
    let mut document =
        Document { pdf: Pdf::new(), next: Ref::new(1), subsets: font::subsets(sheet) };
    let [catalog, tree] = [(); 2].map(|()| document.next.bump());
    let resources = document.resources(sheet)?;
    let (width, height) = sheet.design.paper.page;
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
    fn contents(&self, sheet: &Imposition, page: usize) -> Vec<u8> {
        let paper = &sheet.design.paper;
        let placed = Vec::from_iter(sheet.page(page));
        let mut content = Content::new();
        // From here on `y` runs down, as in the layout.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, paper.page.1]).x_object(CUT_MARKS);
        for placed in &placed {
            if sheet.design.outline {
                trace(content.set_line_width(OUTLINE_WIDTH), &paper.edge(placed.cell));
                content.close_and_stroke();
            }
            fill(&mut content, &placed.mark);
            if sheet.face.is_deck() {
                draw_card(&mut content, &sheet.face, placed.label);
            }
        }
        self.set_text(&mut content, sheet, placed.iter().flat_map(Placed::runs));
        content.finish().into_vec()
    }

    fn set_text<'a>(
        &self,
        content: &mut Content,
        sheet: &'a Imposition,
        runs: impl Iterator<Item = TextRun<'a>>,
    ) {
        content.begin_text();
        if sheet.face.is_deck() {
            // Unseen text over the segments lets a reader search for a card.
            content.set_text_rendering_mode(TextRenderingMode::Invisible);
        }
        let mut last_font = None;
        for run in runs {
            let glyphs = sheet.glyphs(run);
            let mut set = |content: &mut Content, part: Range<usize>| {
                self.set_glyphs(content, run, &glyphs[part], &mut last_font);
            };
            let mut done = 0;
            for (span, text) in run.actual_texts() {
                set(content, done..span.start);
                content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(text));
                set(content, span.clone());
                content.end_marked_content();
                done = span.end;
            }
            set(content, done..glyphs.len());
        }
        content.end_text();
    }

    /// Sets some glyphs of `run`. `last_font` is the font and the size that are in force.
    fn set_glyphs(
        &self,
        content: &mut Content,
        TextRun { pen, size, .. }: TextRun,
        glyphs: &[(&Glyph, Point)],
        last_font: &mut Option<(usize, f32)>,
    ) {
        let same_line =
            |a: &(&Glyph, Point), b: &(&Glyph, Point)| (a.0.id.font, a.1.1) == (b.0.id.font, b.1.1);
        for line in glyphs.chunk_by(same_line) {
            let (first, (x, y)) = line[0];
            if last_font.replace((first.id.font, size)) != Some((first.id.font, size)) {
                content.set_font(Name(font_name(first.id.font).as_bytes()), size);
            }
            // The unseen text of a card is as wide as its segments.
            let width = |of: fn(&Glyph) -> f32| line.iter().map(|it| of(it.0)).sum::<f32>();
            let squeeze = width(|glyph| glyph.advance) / width(|glyph| glyph.advance_in_font);
            let squeeze = if squeeze.is_finite() { squeeze } else { 1.0 };
            content.set_text_matrix([squeeze, 0.0, 0.0, -1.0, pen.0 + size * x, pen.1 + size * y]);
            self.show(content, line);
        }
    }

    /// Shows glyphs of one font, with any kerning between them.
    fn show(&self, content: &mut Content, line: &[(&Glyph, Point)]) {
        // In thousandths of an em, by which the second stands left of where the first would put it.
        let kerning = |(first, (x, _)): &(&Glyph, Point), (_, (next, _)): &(&Glyph, Point)| {
            (1000.0 * (x + first.advance - next) * 10.0).round() / 10.0
        };
        let codes = |part: &[(&Glyph, Point)]| {
            Vec::from_iter(part.iter().flat_map(|(glyph, _)| self.code(glyph.id).to_be_bytes()))
        };
        let parts = Vec::from_iter(line.chunk_by(|a, b| kerning(a, b) == 0.0));
        if let [whole] = parts[..] {
            content.show(Str(&codes(whole)));
            return;
        }
        let mut operation = content.show_positioned();
        let mut items = operation.items();
        for (at, part) in parts.iter().enumerate() {
            items.show(Str(&codes(part)));
            if let Some(next) = parts.get(at + 1) {
                items.adjust(kerning(&part[part.len() - 1], &next[0]));
            }
        }
    }

    /// A glyph's number in the embedded part of its font.
    fn code(&self, id: GlyphId) -> u16 {
        self.subsets[&id.font].numbers.get(id.number).unwrap_or(0)
    }

    /// What all pages share: the fonts, the cut marks and the deck's glyphs.
    fn resources(&mut self, sheet: &Imposition) -> Result<Ref, Error> {
        let mut fonts = Vec::new();
        for (number, subset) in self.subsets.clone() {
            fonts.push((font_name(number), self.font(&sheet.face, number, &subset)?));
        }
        let cut_marks = self.form(&sheet.cut_marks());
        let mut forms = Vec::new();
        for (&c, glyph) in sheet.face.glyphs.iter().filter(|_| sheet.face.is_deck()) {
            forms.push((form_name(c), self.form(&glyph.shape)));
        }
        let id = self.next.bump();
        let mut resources = self.pdf.indirect(id).start::<Resources>();
        resources.fonts().pairs(fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font)));
        let forms = forms.iter().map(|(name, form)| (Name(name.as_bytes()), *form));
        resources.x_objects().pair(CUT_MARKS, cut_marks).pairs(forms);
        Ok(id)
    }

    fn form(&mut self, shape: &Outline) -> Ref {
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
}

fn draw_card(content: &mut Content, face: &Face, TextRun { text, pen: (x, y), size, .. }: TextRun) {
    content.save_state().transform([size, 0.0, 0.0, size, x, y]);
    for c in text.chars() {
        content.x_object(Name(form_name(c).as_bytes()));
        content.transform([1.0, 0.0, 0.0, 1.0, face.glyphs[&c].advance, 0.0]);
    }
    content.restore_state();
}

fn font_name(number: usize) -> String {
    format!("F{number}")
}

fn form_name(c: char) -> String {
    format!("G{}", c as u32)
}

fn trace(content: &mut Content, shape: &Outline) {
    for step in &shape.0 {
        match *step {
            Step::Move((x, y)) => content.move_to(x, y),
            Step::Line((x, y)) => content.line_to(x, y),
            Step::Curve([a, b, c]) => content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1),
        };
    }
}

fn fill(content: &mut Content, shape: &Outline) {
    if !shape.0.is_empty() {
        trace(content, shape);
        content.fill_nonzero();
    }
}

fn deflate(data: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(data).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}
