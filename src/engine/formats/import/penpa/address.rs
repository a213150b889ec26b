//! Finds the data of Penpa+ links in whatever was pasted, and inflates it.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::engine::formats::error::ImportError;
use crate::engine::formats::import::MAX_BYTES;
use crate::engine::formats::{link, text};

/// A link and its label, quoted a few times over.
const MOST_LINKS: usize = 8;

/// The text of each link, as often as there are ways to take its spaces: they are breaks, or else
/// what a form made of its `+` signs.
pub fn documents(pasted: &str) -> Vec<Result<String, ImportError>> {
    // This line end is no soft break of mail's, since the `=` belongs to the link.
    let text = text::tidy(&text::unescape(pasted)).replace("p=\n", "p=");
    let text = link::mark_breaks(&text).replace("\\/", "/");
    let joined: String = text.split_whitespace().collect();
    let signs = ["m=solve", "m=edit", "penpa-edit"];
    if !signs.iter().any(|sign| joined.contains(sign)) {
        return Vec::new();
    }
    let mut spellings = vec![joined, text.replace('\n', "").replace(' ', "+")];
    spellings.dedup();
    let data = spellings.iter().flat_map(|text| data_in(text));
    data.map(inflate).collect()
}

/// What follows each `p=`, unless that is another link, which has a reader of its own.
fn data_in(text: &str) -> impl Iterator<Item = &str> {
    let places = text.match_indices("p=").map(|(index, _)| index);
    places
        .filter(|&index| text[..index].ends_with(['?', '#', '&', ';']))
        .map(|index| &text[index + "p=".len()..])
        .filter(|data| !data.starts_with("http"))
        .take(MOST_LINKS)
}

/// A DEFLATE stream marks its own end, so words that have run into the data do no harm.
fn inflate(data: &str) -> Result<String, ImportError> {
    let is_digit = |c: &char| c.is_ascii_alphanumeric() || "+/".contains(*c);
    let unpadded = data.chars().filter(|&c| c != '=');
    let mut digits: String = unpadded.take_while(is_digit).collect();
    while !digits.len().is_multiple_of(4) {
        digits.push('A');
    }
    let deflated = (BASE64_STANDARD.decode(digits)).map_err(|_| ImportError::PenpaDamaged)?;
    match decompress_to_vec_with_limit(&deflated, MAX_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| ImportError::PenpaDamaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(ImportError::TooLong),
        Err(_) => Err(ImportError::PenpaDamaged),
    }
}
