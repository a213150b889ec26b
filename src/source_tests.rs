//! Reads the source itself, to keep what docs/architecture.md says of it true.

use std::fs;
use std::path::Path;

/// In each of these folders, a module may use only those before it.
const LAYERS: [(&str, &str); 5] = [
    ("", "engine text play platform cli game ui app"),
    (
        "engine/",
        "job grid solver deducer puzzle hints generator genres formats",
    ),
    ("play/", "board input content progress session sound"),
    (
        "game/",
        "state redraw motion jobs board overview navigation input saving dispatch",
    ),
    (
        "ui/",
        "corrections palette theme targets words widgets painter genres canvas notice overlays screens",
    ),
];

/// Each file under `folder`: its path from there, and its text.
fn files(folder: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        if !entry.path().is_dir() {
            return vec![(name, fs::read_to_string(entry.path()).unwrap_or_default())];
        }
        let inner = files(&entry.path()).into_iter();
        inner
            .map(|(path, text)| (format!("{name}/{path}"), text))
            .collect()
    };
    entries.flat_map(|entry| read(entry.unwrap())).collect()
}

fn code_without_tests() -> impl Iterator<Item = (String, String)> {
    let code = files(Path::new("src"))
        .into_iter()
        .filter(|(path, _)| !path.contains("tests"));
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
            let group = rest
                .strip_prefix('{')
                .and_then(|rest| rest.split('}').next());
            let leaves = group.unwrap_or_default().split(',').map(str::trim);
            found.extend(leaves.map(|leaf| format!("{base}{stem}{leaf}").replace("::", "/")));
        }
    }
    found
}

#[test]
fn each_module_uses_only_those_before_it() {
    for (folder, order) in LAYERS {
        let root = fs::read_to_string(format!("src/{folder}mod.rs")).unwrap_or_default();
        let rank = |path: &str| {
            let name = path.strip_prefix(folder)?.split(['/', '.']).next()?;
            // A name that the folder re-exports belongs to the module that it comes from.
            let mut exports = root
                .lines()
                .filter_map(|line| line.strip_prefix("pub use "));
            let export = exports.find(|line| {
                line.split([':', '{', '}', ',', ' ', ';'])
                    .any(|it| it == name)
            });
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
    let may = [
        "/genres/",
        "/notes/",
        "cli/mathematics/",
        "cli/bench/",
        "text/names",
        "text/refusals",
        "app/dev/",
        "progress/settings",
        "progress/summary",
    ];
    for (path, text) in code_without_tests() {
        let names = ["Genre::C", "cave::", "creek::"]
            .iter()
            .any(|name| text.contains(name));
        assert!(
            !names || may.iter().any(|part| path.contains(part)),
            "{path}"
        );
    }
}

#[test]
fn every_message_is_used() {
    // Ids with these beginnings come from data, and are checked where that is read.
    const FROM_DATA: [&str; 4] = ["lesson-", "chapter-", "note-", "technique-"];
    let text_of = |folder| String::from_iter(files(Path::new(folder)).into_iter().map(|it| it.1));
    let (code, catalogue) = (text_of("src"), text_of("assets/text/en"));
    let messages = catalogue
        .lines()
        .filter(|line| line.starts_with(char::is_lowercase));
    let unused = Vec::from_iter(
        messages
            .filter_map(|line| line.split(' ').next())
            .filter(|id| {
                !code.contains(&format!("\"{id}\""))
                    && !catalogue.contains(&format!("{{ {id} }}"))
                    && !FROM_DATA.iter().any(|start| id.starts_with(start))
            }),
    );
    assert_eq!(unused, [""; 0]);
}
