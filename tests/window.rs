//! The real program in a real window, played with a real pointer.
//!
//! Needs Xvfb, xdotool, ImageMagick and a Vulkan driver, so plain `cargo test` leaves it out. Run
//! it with `cargo test --test window`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

const SIDE: usize = 5;
/// The light theme's blank and open cells, in Cave and then in Creek.
const UNSHADED: [[u8; 3]; 3] = [[0xD3, 0xCD, 0xC3], [0xFF, 0xF5, 0xD6], [0xE7, 0xE1, 0xD4]];

/// Killed when dropped, with no chance to tidy up.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A screen the size of the window, and a folder for the save.
struct Desk {
    _server: Running,
    display: String,
    size: [usize; 2],
    data: TempDir,
}

impl Desk {
    fn new(size: [usize; 2]) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                &format!("{}x{}x24", size[0], size[1]),
            ])
            .stdout(Stdio::piped())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            _server: server,
            display: format!(":{}", number.trim()),
            size,
            data: TempDir::new().unwrap(),
        }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        // Run from a folder with no assets in it, and with no preferences of the user's.
        command.current_dir(self.data.path()).env_clear();
        command.envs(std::env::var("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.display);
        command.envs(
            ["KARST_DATA_DIR", "XDG_RUNTIME_DIR", "HOME"].map(|name| (name, self.data.path())),
        );
        command
    }

    fn output(&self, program: &str, arguments: &str) -> Vec<u8> {
        self.command(program)
            .args(arguments.split(' '))
            .output()
            .unwrap_or_else(|error| panic!("{program}: {error}"))
            .stdout
    }

    fn cli(&self, arguments: &str) -> Option<Value> {
        serde_json::from_slice(&self.output(
            env!("CARGO_BIN_EXE_karst-cli"),
            &format!("{arguments} --json"),
        ))
        .ok()
    }

    fn start(&self, puzzle: Option<&str>) -> Running {
        let game = self
            .command(env!("CARGO_BIN_EXE_karst"))
            .args(puzzle)
            .spawn()
            .map(Running)
            .unwrap();
        let [width, height] = self.size;
        eventually("a window titled Karst opens", || {
            let arguments = format!(
                "search --onlyvisible --name ^Karst$ windowmove 0 0 windowsize {width} {height} getwindowname"
            );
            (!self.output("xdotool", &arguments).is_empty()).then_some(())
        });
        game
    }

    fn picture(&self) -> Picture {
        Picture {
            rgb: self.output("import", "-window root -depth 8 rgb:-"),
            size: self.size,
        }
    }

    /// Waits for a whole, square board that has stopped moving.
    fn board(&self) -> Board {
        let mut last = None;
        eventually("the board is drawn", || {
            sleep(Duration::from_millis(700));
            let found = self.picture().board();
            found.filter(|_| std::mem::replace(&mut last, found) == found)
        })
    }

    fn click(&self, board: Board, cell: usize, button: u8) {
        let [x, y] = board.centre(cell);
        self.output("xdotool", &format!("mousemove {x} {y} click {button}"));
    }

    fn await_save(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || self.cli("save show").filter(&holds))
    }
}

struct Picture {
    rgb: Vec<u8>,
    size: [usize; 2],
}

#[derive(Clone, Copy, PartialEq)]
struct Board {
    corner: [usize; 2],
    side: usize,
}

impl Board {
    fn centre(self, cell: usize) -> [usize; 2] {
        let middle = |start, index: usize| start + (2 * index + 1) * self.side / (2 * SIDE);
        [
            middle(self.corner[0], cell % SIDE),
            middle(self.corner[1], cell / SIDE),
        ]
    }
}

impl Picture {
    fn pixel(&self, [x, y]: [usize; 2]) -> &[u8] {
        &self.rgb[3 * (y * self.size[0] + x)..][..3]
    }

    fn board(&self) -> Option<Board> {
        let is_cell = |at| UNSHADED.iter().any(|colour| colour == self.pixel(at));
        let [width, height] = self.size;
        let cols: Vec<usize> = (0..width)
            .filter(|&x| (0..height).filter(|&y| is_cell([x, y])).count() > 40)
            .collect();
        let rows: Vec<usize> = (0..height)
            .filter(|&y| (0..width).filter(|&x| is_cell([x, y])).count() > 40)
            .collect();
        let (corner, far) = (
            [*cols.first()?, *rows.first()?],
            [*cols.last()?, *rows.last()?],
        );
        let side = far[0] - corner[0];
        (side.abs_diff(far[1] - corner[1]) < 10 && side > height.min(width) / 2)
            .then_some(Board { corner, side })
    }
}

/// Software rendering on a busy machine is slow, so this is patient. It is no test of speed.
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let found = (0..300).find_map(|_| {
        sleep(Duration::from_millis(200));
        attempt()
    });
    found.unwrap_or_else(|| panic!("never saw that {what}"))
}

fn shaded_cells(board: &Value) -> Vec<usize> {
    board
        .as_str()
        .unwrap()
        .replace('/', "")
        .match_indices('#')
        .map(|(cell, _)| cell)
        .collect()
}

fn play_kill_reopen_and_win(genre: &str, size: [usize; 2]) {
    let desk = Desk::new(size);
    let puzzle = desk
        .cli(&format!(
            "generate {genre} --size {SIDE}x{SIDE} --tier medium --seed 3"
        ))
        .unwrap();
    let shaded = shaded_cells(&puzzle["answer"]);
    let (first, rest) = shaded.split_at(2);

    let game = desk.start(puzzle["url"].as_str());
    let board = desk.board();
    first
        .iter()
        .chain(&rest[..1])
        .for_each(|&cell| desk.click(board, cell, 1));
    desk.await_save("clicks shade cells", |save| {
        shaded_cells(&save["board"]) == shaded[..3]
    });
    desk.click(board, rest[0], 3);
    desk.await_save("a right click erases", |save| {
        shaded_cells(&save["board"]) == first
    });
    drop(game);

    let game = desk.start(None);
    let board = desk.board();
    let picture = desk.picture();
    let is_dark = |&cell: &usize| {
        picture
            .pixel(board.centre(cell))
            .iter()
            .all(|&channel| channel < 100)
    };
    assert!(
        first.iter().all(is_dark) && !rest.iter().any(is_dark),
        "the board is as it was left"
    );
    rest.iter().for_each(|&cell| desk.click(board, cell, 1));
    desk.await_save("the game is won", |save| save["solved"] == true);
    drop(game);

    let save = desk.await_save("the win is kept", |save| save["solved"] == true);
    assert_eq!(
        (&save["url"], &save["board"]),
        (&puzzle["url"], &puzzle["answer"])
    );
}

#[test]
fn both_genres_are_won_across_a_kill_on_a_phone_and_on_a_desktop() {
    for size in [[390, 844], [1280, 800]] {
        for genre in ["cave", "creek"] {
            play_kill_reopen_and_win(genre, size);
        }
    }
}

#[test]
fn what_is_missing_is_said_in_a_sentence() {
    let desk = Desk::new([320, 568]);
    for (variable, value, missing) in [
        ("DISPLAY", "", "display"),
        ("VK_ICD_FILENAMES", "no-such-driver.json", "driver"),
    ] {
        let run = desk
            .command(env!("CARGO_BIN_EXE_karst"))
            .env(variable, value)
            .output()
            .unwrap();
        let said = String::from_utf8(run.stderr).unwrap();
        assert_eq!(
            (run.status.code(), said.lines().count()),
            (Some(1), 1),
            "{said}"
        );
        assert!(said.contains(missing), "{said}");
    }
}
