use super::program::{json, run};

#[test]
fn every_genre_and_tier_is_generated_solved_and_hinted() {
    let rows = json(&["bench", "--size", "6x6", "--samples", "1"]);
    assert_eq!(rows.len(), 2 * 5 * 3);
    for tasks in rows.chunks(3) {
        let names: Vec<_> = tasks.iter().map(|row| &row["task"]).collect();
        assert_eq!(names, ["generate", "solve", "hint"]);
        assert_eq!(tasks[1]["unique"], 1);
    }
}

#[test]
fn a_collection_counts_only_puzzles_whose_one_answer_is_the_expected_one() {
    let folder = tempfile::tempdir().unwrap();
    let lines = [
        r#"{"url": "cave/3/1/2h", "answer": "..#"}"#,
        r##"{"url": "cave/3/1/2h", "answer": "#.."}"##,
        "cave/3/1/g2g",
    ];
    std::fs::write(folder.path().join("few.jsonl"), lines.join("\n")).unwrap();
    std::fs::write(folder.path().join("README.md"), "No puzzles.").unwrap();
    let rows = json(&["bench", "--puzzles", folder.path().to_str().unwrap()]);
    assert_eq!([&rows[0]["task"], &rows[0]["size"]], ["solve", "3x1"]);
    assert_eq!([&rows[0]["unique"], &rows[0]["puzzles"]], [1, 3]);
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_measured() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("links.txt");
    std::fs::write(&file, "cave/3/1/2h\n{\"id\": 2}\ncave/3/1/h2\n").unwrap();
    let run = run(&["bench", "--json", "--puzzles", file.to_str().unwrap()]);
    assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1));
    assert!(run.stderr.contains("links.txt: line 2"), "{}", run.stderr);
    assert_eq!(run.objects()[0]["puzzles"], 2);
}

#[test]
fn the_paths_of_generated_masters_are_all_good() {
    let request = "bench --paths --size 7x7 --samples 3 --tier master --theme mirror";
    let rows = json(&Vec::from_iter(request.split(' ')));
    assert_eq!(rows.len(), 2);
    for row in rows {
        assert_eq!([&row["puzzles"], &row["good"]], [3, 3]);
        assert!((1..=4).contains(&row["what_ifs"][1].as_u64().unwrap()));
    }
}

#[test]
fn a_round_of_drills_is_timed_for_every_technique() {
    let rows = json(&["bench", "--drills", "--samples", "1"]);
    assert_eq!(
        [&rows[0]["technique"], &rows[0]["genre"]],
        ["full-view", "cave"]
    );
    assert_eq!(
        rows.iter()
            .filter(|it| it["technique"] == "what-if")
            .count(),
        2
    );
}

#[test]
fn the_editors_questions_are_timed_and_every_clash_holds_its_slip() {
    let request = "bench --setting --size 6x6,21x2 --samples 1 --tier hard";
    let rows = json(&Vec::from_iter(request.split(' ')));
    assert_eq!(rows.len(), 2 * 2 * 4);
    for tasks in rows.chunks(4) {
        let names: Vec<_> = tasks.iter().map(|row| &row["task"]).collect();
        assert_eq!(names, ["prefix", "whole", "slip", "spares"]);
        assert!(tasks.iter().all(|row| row["inexact"] == 0));
        assert_ne!(tasks[2]["clashes"], 0);
        assert_eq!(tasks[2]["clashes"], tasks[2]["clashes_with_slip"]);
    }
}
