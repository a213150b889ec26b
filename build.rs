//! Prepares the text: a list of English's messages, by which `say!` checks each use as it compiles,
//! a pack for each other language, the web page's sentences, and the fonts.

#[path = "build/catalogue.rs"]
mod catalogue;
#[path = "build/font.rs"]
mod font;
#[path = "build/page.rs"]
mod page;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use catalogue::Catalogue;
use font::MPlus;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={}", catalogue::FOLDER);
    let catalogues = Catalogue::read_all()?;
    let [english, translations @ ..] = &catalogues[..] else {
        panic!("{} has no language", catalogue::FOLDER);
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("en.ftl"), &english.source)?;
    fs::write(out.join("messages.rs"), message_table(english))?;
    fs::write(out.join("noscript.html"), page::noscript(&catalogues))?;
    fs::write(out.join("sentences.js"), page::sentences(&catalogues))?;

    let m_plus = MPlus::read()?;
    let names = Vec::from_iter(catalogues.iter().map(name));
    fs::write(out.join("inter.ttf"), font::cut_inter())?;
    fs::write(out.join("names.ttf"), m_plus.cut_for(&names.concat()))?;

    let packs = out.join("packs");
    // web/build takes the whole folder, so a language that has gone must not linger.
    if packs.exists() {
        fs::remove_dir_all(&packs)?;
    }
    fs::create_dir(&packs)?;
    let mut rows = format!(r#"Entry::new("en", {:?}, &[]),"#, name(english));
    for translation in translations {
        let (code, name) = (&translation.code, name(translation));
        let path = packs.join(format!("{code}.pack"));
        write_pack(&path, translation, &m_plus)?;
        rows += &format!("Entry::new({code:?}, {name:?}, embed!({path:?})),");
    }
    fs::write(out.join("languages.rs"), format!("&[{rows}]"))
}

fn name(catalogue: &Catalogue) -> String {
    let name = catalogue.plain("language-name");
    name.unwrap_or_else(|| panic!("{} needs a language-name", catalogue.code))
}

fn message_table(english: &Catalogue) -> String {
    let rows = english.messages.keys().map(|id| {
        let usage = english.usage(id);
        assert!(usage.missing.is_empty(), "{id} needs {:?}", usage.missing);
        format!("({id:?}, &{:?}),", Vec::from_iter(usage.arguments()))
    });
    format!("&[{}]", String::from_iter(rows))
}

/// As `src/text/pack.rs` reads it.
fn write_pack(path: &Path, catalogue: &Catalogue, m_plus: &MPlus) -> io::Result<()> {
    let font = m_plus.cut_with_kana_for(&catalogue.source);
    let body = [catalogue.source.as_bytes(), &[0], &font].concat();
    let checksum = crc32fast::hash(&body).to_le_bytes();
    fs::write(path, [&checksum[..], &body].concat())
}
