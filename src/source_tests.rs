//! Reads the source itself, to keep what docs/architecture.md says of it true.

use std::fs;
use std::path::Path;

/// A folder, and its modules. Each may use only those before it.
const LAYERS: &str = "\
    : engine text print play platform cli game ui app
    engine/: job grid solver deducer puzzle hints setting generator genres formats
    print/: options entry font line page board heading footer pagination layout writer printing fresh
    play/: board input content progress session editor sound
    game/: state redraw language motion jobs board editing overview win navigation input reading saving storage_warning dispatch
    ui/: corrections palette theme targets words spoken share widgets painter scene genres canvas notice overlays screens reader";

/// Each file under `folder`: its path from there, and its text.
fn files(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = files(&entry.path()).into_iter();
            found.extend(inner.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            found.push((name, fs::read_to_string(entry.path()).unwrap_or_default()));
        }
    }
    found
}

fn code_without_tests() -> impl Iterator<Item = (String, String)> {
    let all = files(Path::new("src")).into_iter();
    let code = all.filter(|(path, _)| !path.contains("tests"));
    code.map(|(path, text)| (path, text.split("\nmod tests {").next().unwrap().to_owned()))
}

/// Everything that the file at `path` names by way of `crate` or `super`, as "engine/grid/Pos".
fn uses(path: &str, text: &str) -> Vec<String> {
    let module = path.trim_end_matches(".rs").trim_end_matches("/mod");
    let parent = &module[..module.rfind('/').map_or(0, |slash| slash + 1)];
    let is_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let mut found = Vec::new();
    for (root, base) in [("crate::", ""), ("super::", parent)] {
        for rest in text.split(root).skip(1) {
            let (stem, rest) = rest.split_at(rest.find(|it| !is_path(it)).unwrap_or(0));
            let group = rest.split('}').next().unwrap().strip_prefix('{');
            let leaves = group.unwrap_or_default().split(',').map(str::trim);
            found.extend(leaves.map(|leaf| format!("{base}{stem}{leaf}").replace("::", "/")));
        }
    }
    found
}

#[test]
fn each_module_uses_only_those_before_it() {
    for (folder, order) in LAYERS.lines().flat_map(|line| line.trim().split_once(": ")) {
        let root = fs::read_to_string(format!("src/{folder}mod.rs")).unwrap_or_default();
        let rank = |path: &str| {
            let name = path.strip_prefix(folder)?.split(['/', '.']).next()?;
            // A name that the folder re-exports belongs to the module that it comes from.
            let has_name =
                |line: &&str| line.split(|it| ":{}, ;".contains(it)).any(|it| it == name);
            let export = root
                .lines()
                .filter(has_name)
                .find_map(|line| line.strip_prefix("pub use "));
            let from = export.and_then(|line| line.split("::").next());
            let place = |name| order.split(' ').position(|layer| layer == name);
            place(name).or_else(|| place(from?))
        };
        for (path, text) in code_without_tests() {
            let Some(own) = rank(&path) else {
                let is_unlisted = path.strip_prefix(folder).is_some_and(|it| it != "mod.rs");
                assert!(folder.is_empty() || !is_unlisted, "{path} is in no layer");
                continue;
            };
            for used in uses(&path, &text) {
                assert!(rank(&used) <= Some(own), "{path} uses {used}");
            }
        }
    }
}

#[test]
fn shared_code_names_no_genre() {
    // The field notes and their commands are each about one genre, and a new player starts in Cave.
    let may = "/genres/ /notes/ cli/mathematics/ text/names text/refusals cli/bench/ app/dev/ \
        progress/settings progress/summary";
    for (path, text) in code_without_tests() {
        if !may.split(' ').any(|part| path.contains(part)) {
            for name in ["Genre::C", "cave::", "creek::"] {
                assert!(!text.contains(name), "{path} has {name}");
            }
        }
    }
}

#[test]
fn every_message_is_used() {
    // Ids with these beginnings come from data, and are checked where that is read.
    const FROM_DATA: [&str; 4] = ["lesson-", "chapter-", "note-", "technique-"];
    let text_of = |folder| String::from_iter(files(Path::new(folder)).into_iter().map(|it| it.1));
    let code = ["src", "build", "web/src"].map(text_of).concat();
    let catalogue = text_of("assets/text/en");
    let is_message = |line: &&str| line.starts_with(char::is_lowercase);
    for message in catalogue.lines().filter(is_message) {
        let id = message.split(' ').next().unwrap();
        let is_used = code.contains(&format!("\"{id}\""))
            || catalogue.contains(&format!("{{ {id} }}"))
            || FROM_DATA.iter().any(|start| id.starts_with(start));
        assert!(is_used, "nothing uses {id}");
    }
}

#[test]
fn the_cut_font_has_every_character_in_the_code() {
    use skrifa::{FontRef, MetadataProvider};

    let inter = FontRef::new(crate::text::font::INTER).unwrap().charmap();
    for (path, text) in code_without_tests() {
        let missing = (text.chars()).find(|&it| !it.is_control() && inter.map(it).is_none());
        assert_eq!(missing, None, "{path}: add it to build/font.rs");
    }
}
