//! What every command shares: how puzzles come in, and how bad input is refused.

use std::io::Write;

use crate::program::{command, json, refusal, run, run_with_input};

const BATCH: [&str; 4] = ["check", "-", ".../###", "--json"];

#[test]
fn bad_arguments_get_one_line() {
    assert!(refusal(&[]).contains("subcommand"));
    assert!(refusal(&["chek"]).contains("'check'"));
    assert!(refusal(&["check", "cave/3/2/3k"]).contains("<BOARD>"));
    assert!(refusal(&["check", "--frob"]).contains("--frob"));
    assert!(refusal(&["check", "no\nsuch.txt", "."]).contains("no such file"));
}

#[test]
fn help_is_not_an_error() {
    let help = run(&["--help"]);
    assert_eq!(help.status, Some(0));
    assert!(help.stdout.contains("check"));
}

#[test]
fn a_bad_line_costs_only_its_own_answer() {
    let too_long = "x".repeat(2 << 20);
    let input = format!("cave/3/2/3k\n\nnurikabe/3/2/3k\r\n{too_long}\ncave/3/2/g3j");
    let run = run_with_input(&mut command(&BATCH), input.as_bytes());
    assert_eq!((run.status, run.objects().len()), (Some(2), 2));
    let complaints: Vec<&str> = run.stderr.lines().collect();
    assert_eq!(complaints.len(), 2);
    assert!(complaints[0].contains("line 3: the genre is \"nurikabe\""));
    assert!(complaints[1].contains("line 4: this is too large"));
}

#[test]
fn a_batch_may_come_in_utf_16() {
    let text = "\u{feff}cave/3/2/3k\r\ncave/3/2/g3j\r\n";
    let input: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = run_with_input(&mut command(&BATCH), &input);
    assert_eq!((run.status, run.objects().len()), (Some(0), 2));
}

#[test]
fn a_puzzle_may_be_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.txt");
    std::fs::write(&path, "pzprv3\ncave\n2\n3\n3 . .\n. . .\n").unwrap();
    let verdict = &json(&["check", path.to_str().unwrap(), ".../###"])[0];
    assert_eq!(verdict["url"], "https://puzz.link/p?cave/3/2/3k");
    assert!(refusal(&["check", folder.path().to_str().unwrap(), "."]).contains("folder"));
}

#[test]
fn a_missing_file_is_not_read_as_a_link() {
    for path in [
        "puzzles/cave/10/10/a.txt",
        "cave/10/10/a.txt",
        "./creek/5/5/1",
        "/no/such/cave/10/10/3",
    ] {
        assert!(refusal(&["solve", path]).contains("no such file"), "{path}");
    }
    assert!(refusal(&["solve", "https://example.org/creek/0x6zx8"]).contains("holds no puzzle"));
    json(&["solve", "cave/3/2/3.j", "pzprv3/cave/1/2/2 ."]);
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    assert!(refusal(&["check", "/dev/zero", "."]).contains("1 MiB"));
    let endless = std::fs::File::open("/dev/zero").unwrap();
    let output = command(&BATCH).stdin(endless).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("1 MiB"));
}

/// util-linux's `script` lends the program a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_batch_shows_its_progress_on_a_terminal() {
    let output = std::process::Command::new("script")
        .args([
            "-qec",
            r#"echo cave/3/2/3k | "$CLI" explain -"#,
            "/dev/null",
        ])
        .env("CLI", env!("CARGO_BIN_EXE_karst-cli"))
        .envs([("TERM", "xterm"), ("SHELL", "/bin/sh")])
        .output();
    let Ok(output) = output else {
        return eprintln!("skipped: `script` is not installed");
    };
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(shown.contains(" done in "), "{shown}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&BATCH).spawn().unwrap();
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "cave/3/2/3k").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
