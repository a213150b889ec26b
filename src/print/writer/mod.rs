//! Writes pages as a PDF.

mod content;
mod fonts;
mod objects;

use pdf_writer::{Finish, Name, Rect, Ref, TextStr};

use super::options::Paper;
use super::page::Page;
use crate::text::say;
use fonts::Fonts;
use objects::Objects;

#[derive(Default)]
pub struct Writer {
    objects: Objects,
    fonts: Fonts,
    /// Each page's content, and its paper.
    pages: Vec<(Ref, Paper)>,
}

impl Writer {
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn add(&mut self, page: &Page, paper: Paper) {
        let (_, height) = paper.points();
        let content = content::write(page, height, &mut self.fonts);
        self.pages.push((self.objects.stream(&content), paper));
    }

    pub fn finish(mut self) -> Vec<u8> {
        let fonts = self.fonts.embed(&mut self.objects);
        let [catalog, tree, info] = [(); 3].map(|()| self.objects.new_id());
        let mut kids = Vec::new();
        for (content, paper) in self.pages {
            let (id, (width, height)) = (self.objects.new_id(), paper.points());
            let mut page = self.objects.pdf.page(id);
            page.media_box(Rect::new(0.0, 0.0, width, height));
            page.parent(tree).contents(content);
            let named = fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
            page.resources().fonts().pairs(named);
            page.finish();
            kids.push(id);
        }
        let mut pdf = self.objects.pdf;
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.catalog(catalog).pages(tree);
        (pdf.document_info(info)).creator(TextStr(&say!("print-maker")));
        pdf.finish()
    }
}
