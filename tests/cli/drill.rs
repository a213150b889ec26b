use super::program::{json, refusal, run};

#[test]
fn each_position_has_the_technique_as_its_first_hint() {
    for (genre, technique) in [
        ("cave", "shared-arm"),
        ("creek", "dam"),
        ("creek", "what-if"),
    ] {
        let drills = json(&["drill", genre, "--technique", technique, "--seed", "3"]);
        assert_eq!(drills.len(), 5);
        for drill in drills {
            let [url, board] = ["url", "board"].map(|field| drill[field].as_str().unwrap());
            let explained = json(&["explain", url, "--from", board]).remove(0);
            let hint = &explained["steps"][0];
            assert_eq!([&hint["technique"], &drill["technique"]], [technique; 2]);
            let forced = drill["cells"].as_array().unwrap();
            assert!((hint["cells"].as_array().unwrap().iter()).all(|cell| forced.contains(cell)));
        }
    }
}

#[test]
fn a_seed_fixes_a_position_and_each_further_one_adds_one() {
    let from = |seed| {
        json(&[
            "drill",
            "cave",
            "--technique",
            "CAP",
            "--count",
            "2",
            "--seed",
            seed,
        ])
    };
    assert_eq!(from("7")[1], from("8")[0]);
    let for_people = run(&["drill", "cave", "--technique", "cap", "--count", "1"]);
    assert!(for_people.stdout.contains("Mark a cell that it forces."));
}

#[test]
fn another_genres_technique_is_refused_with_the_list() {
    let said = refusal(&["drill", "cave", "--technique", "dam"]);
    assert!(said.contains("no technique called dam") && said.contains("full-view"));
}
