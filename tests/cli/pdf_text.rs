//! The text of a PDF, read back by a library that had no part in writing it.

use lopdf::content::Content;
use lopdf::{Document, Object, ObjectId};

/// A page. Lengths are in points.
#[derive(Debug)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    /// In the order in which they are drawn.
    pub texts: Vec<Text>,
    /// The `ActualText` of each span that has one. A reader copies it in place of the span's glyphs.
    pub actual_texts: Vec<String>,
}

/// One run of text. Its baseline starts `x` from the page's left edge and `y` from its top.
#[derive(Debug)]
pub struct Text {
    pub text: String,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    /// False for text that can only be searched for, as over a card's segments.
    pub visible: bool,
}

impl Page {
    pub fn strings(&self) -> Vec<&str> {
        self.texts.iter().map(|run| run.text.as_str()).collect()
    }
}

pub fn pages(pdf: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(pdf).unwrap();
    document.page_iter().map(|id| page(&document, id)).collect()
}

/// A PDF matrix `[a b c d e f]`.
#[derive(Clone, Copy)]
struct Matrix([f32; 6]);

impl Matrix {
    const IDENTITY: Matrix = Matrix([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);

    fn of(operands: &[Object]) -> Matrix {
        Matrix(numbers(operands).try_into().unwrap())
    }

    /// This transform, then `outer`.
    fn then(self, Matrix(outer): Matrix) -> Matrix {
        let Matrix(inner) = self;
        let x = |row: usize| inner[row] * outer[0] + inner[row + 1] * outer[2];
        let y = |row: usize| inner[row] * outer[1] + inner[row + 1] * outer[3];
        Matrix([x(0), y(0), x(2), y(2), x(4) + outer[4], y(4) + outer[5]])
    }
}

/// The part of the graphics state, which `q` saves and `Q` restores, that bears on text.
#[derive(Clone)]
struct Graphics {
    transform: Matrix,
    font: Vec<u8>,
    size: f32,
    visible: bool,
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().map(|object| object.as_float().unwrap()).collect()
}

fn page(document: &Document, id: ObjectId) -> Page {
    const INVISIBLE: i64 = 3;
    let media_box = document.get_dictionary(id).unwrap().get(b"MediaBox").unwrap();
    let [_, _, width, height] = numbers(media_box.as_array().unwrap()).try_into().unwrap();
    let fonts = document.get_page_fonts(id).unwrap();
    let encodings = std::collections::BTreeMap::from_iter(
        fonts.iter().map(|(name, font)| (name, font.get_font_encoding(document).unwrap())),
    );

    let mut graphics =
        Graphics { transform: Matrix::IDENTITY, font: Vec::new(), size: 0.0, visible: true };
    let mut saved = Vec::new();
    let mut pen = Matrix::IDENTITY;
    let (mut texts, mut actual_texts) = (Vec::new(), Vec::new());
    let content: Content = document.get_and_decode_page_content(id).unwrap();
    for operation in content.operations {
        let operands = &operation.operands;
        match operation.operator.as_str() {
            "q" => saved.push(graphics.clone()),
            "Q" => graphics = saved.pop().unwrap(),
            "cm" => graphics.transform = Matrix::of(operands).then(graphics.transform),
            "BT" => pen = Matrix::IDENTITY,
            "Tm" => pen = Matrix::of(operands),
            "Tr" => graphics.visible = operands[0].as_i64().unwrap() != INVISIBLE,
            "Tf" => {
                graphics.font = operands[0].as_name().unwrap().to_vec();
                graphics.size = operands[1].as_float().unwrap();
            }
            "BDC" => {
                let text = operands[1].as_dict().unwrap().get(b"ActualText").unwrap();
                actual_texts.push(lopdf::decode_text_string(text).unwrap());
            }
            "Tj" | "TJ" => {
                let parts = operands[0].as_array().map_or(&operands[..1], Vec::as_slice);
                let bytes = &Vec::from_iter(parts.iter().flat_map(|part| part.as_str())).concat();
                let Matrix([_, _, up_x, up_y, x, y]) = pen.then(graphics.transform);
                texts.push(Text {
                    text: Document::decode_text(&encodings[&graphics.font], bytes).unwrap(),
                    x,
                    y: height - y,
                    size: graphics.size * up_x.hypot(up_y),
                    visible: graphics.visible,
                });
            }
            other @ ("Td" | "TD" | "T*" | "'" | "\"") => {
                panic!("this reader does not follow the operator {other}")
            }
            _ => {}
        }
    }
    Page { width, height, texts, actual_texts }
}
