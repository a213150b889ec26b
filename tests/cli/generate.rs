use crate::program::{json, refusal, run};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn each_puzzle_comes_with_its_answer_tier_and_seed() {
    let batch = json(&words(
        "generate creek --size 6x5 --tier hard --seed 7 --count 3",
    ));
    assert_eq!(batch.len(), 3);
    for (made, seed) in batch.iter().zip(7..) {
        let [url, answer] = ["url", "answer"].map(|field| made[field].as_str().unwrap());
        assert!(url.starts_with("https://puzz.link/p?creek/6/5/"));
        assert_eq!(json(&["check", url, answer])[0]["solved"], true);
        assert_eq!(json(&["explain", url])[0]["tier"], "hard");
        assert_eq!(made["tier"], "hard");
        assert_eq!(made["seed"], seed);
    }
    let alone = json(&words("generate creek --size 6x5 --tier hard --seed 9"));
    assert_eq!(alone[0], batch[2]);
}

#[test]
fn the_count_of_clues_is_the_number_drawn() {
    let arguments = words("generate cave --size 5x5 --rules checker --symmetric --seed 1");
    let text = run(&arguments).stdout;
    let (picture, caption) = text.split_once("Cave 5x5, medium").unwrap();
    let numbers = picture.split(|c: char| !c.is_ascii_digit());
    let drawn = numbers.filter(|number| !number.is_empty()).count();
    assert_eq!(json(&arguments)[0]["clues"], drawn);
    assert!(caption.contains(&format!("{drawn} clues, seed 1")));
}

#[test]
fn without_a_seed_each_run_differs() {
    let made = || json(&words("generate cave --size 8x8 --tier easy"));
    assert_ne!(made(), made());
}

#[test]
fn without_a_tier_a_wish_takes_the_one_that_it_needs() {
    let made = &json(&words(
        "generate creek --size 7x7 --needs Boxed-In --seed 1",
    ))[0];
    assert_eq!(made["tier"], "expert");
    let path = json(&["explain", made["url"].as_str().unwrap()]);
    let steps = path[0]["steps"].as_array().unwrap();
    assert!(steps.iter().any(|step| step["technique"] == "boxed-in"));

    // No number sees the wall in the corner.
    let answer = "##..#../##..#.#/......./......#/.##.#../..#.##./.##..#.";
    let made = &json(&["generate", "cave", "--answer", answer, "--seed", "1"])[0];
    assert_eq!([&made["answer"], &made["tier"]], [answer, "hard"]);
}

#[test]
fn bad_requests_are_refused_in_a_line() {
    for (request, cause) in [
        ("generate cave --size 21x5", "sides of 4 to 20, not 21x5"),
        ("generate cave --size ten", "WIDTHxHEIGHT"),
        ("generate creek --rules checker", "no rung called checker"),
        ("generate cave --tier hard --rules count", "cannot be used"),
        ("generate cave --size 6x5 --theme quarter-turn", "square"),
        ("generate cave --theme plaid", "plaid"),
        ("generate creek --needs hollow", "only-exit, sealed-pocket"),
        ("generate creek --needs dam --tier hard", "Expert"),
        ("generate cave --answer ..../..../..../...?", "blank"),
        ("generate cave --answer ..../.#../..../....", "border"),
        ("generate cave --answer ../..", "sides of 4 to 20"),
        (
            "generate cave --size 5x5 --answer ..../..../..../....",
            "4x4",
        ),
    ] {
        let line = refusal(&words(request));
        assert!(line.contains(cause), "{line}");
    }
}
