//! All that one language needs, as one file: a checksum, its catalogue, a zero, and any font.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub type Bundle = FluentBundle<FluentResource>;

pub struct Pack {
    code: &'static str,
    catalogue: &'static str,
    /// Of the catalogue's characters that Inter lacks. Empty if there are none.
    pub font: &'static [u8],
    bundle: OnceLock<Bundle>,
}

impl Pack {
    pub fn without_font(code: &'static str, catalogue: &'static str) -> Self {
        Self {
            code,
            catalogue,
            font: &[],
            bundle: OnceLock::new(),
        }
    }

    /// `None` unless it is whole: a host may answer with a page of its own, and egui panics on a
    /// damaged font.
    pub fn read(code: &'static str, bytes: &'static [u8]) -> Option<Self> {
        let (checksum, body) = bytes.split_first_chunk()?;
        let body = (crc32fast::hash(body).to_le_bytes() == *checksum).then_some(body)?;
        let mut parts = body.splitn(2, |&byte| byte == 0);
        let (catalogue, font) = (str::from_utf8(parts.next()?).ok()?, parts.next()?);
        let pack = Self::without_font(code, catalogue);
        Some(Self { font, ..pack })
    }

    pub fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.code.parse().unwrap_or_default()]);
            // The marks that isolate right-to-left text would show as boxes, and reach JSON.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.catalogue.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_pack_is_read() {
        let whole = include_bytes!(concat!(env!("OUT_DIR"), "/packs/ja.pack"));
        assert!(Pack::read("ja", whole).is_some_and(|pack| !pack.font.is_empty()));
        for other in [&whole[..whole.len() - 1], b"<!doctype html>", &[0; 4], b""] {
            assert!(Pack::read("ja", other).is_none());
        }
    }
}
