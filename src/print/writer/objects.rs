//! Numbers a PDF's objects, and compresses its streams.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Ref};

/// Of 10. More takes much longer on a large board, and saves little.
const COMPRESSION: u8 = 3;

pub struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Default for Objects {
    fn default() -> Self {
        let (pdf, next) = (Pdf::new(), Ref::new(1));
        Self { pdf, next }
    }
}

impl Objects {
    pub fn new_id(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        let (id, bytes) = (self.new_id(), compress_to_vec_zlib(bytes, COMPRESSION));
        self.pdf.stream(id, &bytes).filter(Filter::FlateDecode);
        id
    }
}
