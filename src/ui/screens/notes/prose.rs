//! What the notes say. Numbers belong in the figures, which compute them.

use crate::engine::Genre;
use crate::play::content::notes::Note;

pub struct Prose {
    pub title: &'static str,
    pub gist: &'static str,
    pub body: &'static str,
    /// The small picture in the list, and its colours.
    pub emblem: &'static str,
    pub genre: Genre,
}

impl Prose {
    pub fn of(note: Note) -> &'static Self {
        match note {
            Note::Loops => &Self {
                title: "Boards are loops",
                gist: "Every cave is a single fence",
                body: "Run a fence between cave and wall. A second cave, or a wall with no way out, \
                       would need a fence of its own. So a board is valid just when its fence is \
                       one closed loop, and every closed loop holds a valid cave. Touch the cells \
                       and see.\n\n\
                       There must then be as many boards as loops. Below, each is counted without \
                       a thought of the other.",
                emblem: "#..#/#.##/...#/.#..",
                genre: Genre::CAVE,
            },
            Note::Chequer => &Self {
                title: "The unstated rule",
                gist: "Cave and wall never cross at a point",
                body: "No rule of Cave forbids a chequered block, yet no answer has one. Its two \
                       cave cells have to be joined somehow. Whatever way you take, the path and \
                       the point where they meet make a ring, with one wall outside it and the \
                       other shut in.\n\n\
                       So when three cells of a block are chequered, you know the fourth.",
                emblem: "????/?.#?/?#.?/????",
                genre: Genre::CAVE,
            },
            Note::Stamp => &Self {
                title: "The stamp",
                gist: "How a cave is grown",
                body: "This is Karst's generator at work. It starts from one cell, and keeps trying \
                       to flip a cell at random. It never checks the whole board: the ring of \
                       eight round the cell is enough, with the outside counting as wall.\n\n\
                       A flip keeps the board valid exactly when the ring changes twice, and a \
                       neighbour across a side already has the new mark. Every valid board can be \
                       reached that way.",
                emblem: "##.#/#..#/#.##/####",
                genre: Genre::CAVE,
            },
            Note::ClosedForm => &Self {
                title: "The closed form",
                gist: "With every number shown, Creek is a sum",
                body: "Take all the numbers from the top left of the board to the top left of a \
                       cell. Add and subtract them by turns, like a chequerboard. Every earlier \
                       cell is added as often as it is subtracted, so only this one is left: one \
                       for a bank, nothing for water.\n\n\
                       That is why counting alone finishes such a board, and why a real puzzle \
                       hides most of its numbers.",
                emblem: ".#.#/##../.#??/????",
                genre: Genre::CREEK,
            },
            Note::Twins => &Self {
                title: "Rub out the border",
                gist: "Two answers with the same numbers",
                body: "Without the numbers on its border, a board may have a twin. The two always \
                       differ by flipping whole rows and columns; a cell on both a flipped row and \
                       a flipped column stays as it was. The water must still be in one piece.\n\n\
                       It is tempting to think that one row, one column or one cross always does \
                       it. The first board here shows that it does not. Touch the cells to try \
                       your own.",
                emblem: ".#../#.#./.#../.#.#",
                genre: Genre::CREEK,
            },
            Note::Ladder => &Self {
                title: "The ladder",
                gist: "How far each kind of reasoning gets",
                body: "Each rung adds one idea to those below it. Count reads one number at a time. \
                       Checker bars the chequered block. Linear adds and subtracts whole runs of \
                       numbers, and pair compares two neighbours. Connect keeps things joined. \
                       Probe tries a mark and watches it fail.\n\n\
                       Linear and pair each see something that the other misses, yet they nearly \
                       always finish the same puzzles. Touch a cell to learn which rung finds it.",
                emblem: "???./??#./?.../#.##",
                genre: Genre::CAVE,
            },
        }
    }
}
