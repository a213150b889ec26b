// Compares Karst's links, files and verdicts with those of pzpr, the library behind puzz.link.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";
import pzpr from "pzpr";

/** @typedef {"cave" | "creek"} Genre */
/** @typedef {string[][]} Table Entries as a pzprv3 file has them. */
/** @typedef {{ genre: Genre, width: number, height: number, clues: Table }} Puzzle */

/** @type {Genre[]} */
const GENRES = ["cave", "creek"];

let seed = 1;

/** The same numbers on every run. @param {number} limit */
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(row: number, col: number) => string} entry
 * @returns {Table}
 */
function table(width, height, entry) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => entry(row, col)),
  );
}

/**
 * @param {string[]} args
 * @param {string[]} lines
 * @returns {{ url: string, solved: boolean, answer: string }[]}
 */
function karst(args, lines = []) {
  const program = env.KARST_CLI ?? "target/debug/karst-cli";
  const options = { input: lines.join("\n"), maxBuffer: Infinity };
  const output = execFileSync(program, [...args, "--json"], options);
  return output.toString().trim().split("\n").map((line) => JSON.parse(line));
}

/**
 * Any clues that fit their places, with or without an answer.
 * @param {Genre} genre
 * @param {number} width
 * @param {number} height
 * @returns {Puzzle}
 */
function randomPuzzle(genre, width, height) {
  const sparseness = [1, 2, 5, 40][below(4)];
  const extra = genre === "creek" ? 1 : 0;
  const clues = table(width + extra, height + extra, (row, col) => {
    if (below(sparseness) > 0) return ".";
    if (below(8) === 0) return "-";
    const touching = (row % height === 0 ? 1 : 2) * (col % width === 0 ? 1 : 2);
    return `${genre === "creek" ? below(touching + 1) : 1 + below(width + height - 1)}`;
  });
  return { genre, width, height, clues };
}

/** Making a puzzle takes pzpr far longer than opening one in it. */
const oracle = new pzpr.Puzzle();

/** The result holds until the next call. @param {string} linkOrFile */
function open(linkOrFile) {
  return oracle.open(linkOrFile);
}

/** @param {Table[]} blocks */
function text(...blocks) {
  return blocks.flat().map((row) => `${row.join(" ")} \n`).join("");
}

/** @param {Puzzle} puzzle */
function file({ genre, width, height, clues }) {
  return `pzprv3\n${genre === "cave" ? "bag" : genre}\n${height}\n${width}\n${text(clues)}`;
}

/** The part of a link that the two programs write alike. @param {string} link */
function key(link) {
  return link.split("?")[1].replace("bag", "cave").replace(/\/$/, "");
}

/** @param {Puzzle} puzzle */
function blank({ width, height }) {
  return Array(height).fill("?".repeat(width)).join("/");
}

/**
 * pzpr takes a Cave answer as a fence.
 * @param {Puzzle} puzzle
 * @param {string} board
 */
function pzprAccepts(puzzle, board) {
  const { genre, width, height } = puzzle;
  const rows = board.split("/");
  const isOpen = (/** @type {number} */ row, /** @type {number} */ col) => rows[row]?.[col] === ".";
  const answer =
    genre === "creek"
      ? text(table(width, height, (row, col) => (isOpen(row, col) ? "+" : "#")))
      : text(
          table(width, height, () => "0"),
          table(width + 1, height, (row, col) => `${+(isOpen(row, col - 1) !== isOpen(row, col))}`),
          table(width, height + 1, (row, col) => `${+(isOpen(row - 1, col) !== isOpen(row, col))}`),
        );
  return open(file(puzzle) + answer).check(true).complete;
}

for (const genre of GENRES) {
  test(`${genre}: both write the same links, and read each other's links and files`, (t) => {
    const folder = mkdtempSync(join(tmpdir(), "karst-"));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const [width, height] of [[1, 1], [2, 7], [10, 10], [17, 9], [64, 40]]) {
      const puzzles = Array.from({ length: 40 }, () => randomPuzzle(genre, width, height));
      const links = puzzles.map((puzzle) => open(file(puzzle)).getURL());
      const check = ["check", "-", blank(puzzles[0])];
      const fromLinks = karst(check, links);
      for (const [index, puzzle] of puzzles.entries()) {
        const path = join(folder, "puzzle.txt");
        writeFileSync(path, open(file(puzzle)).getFileData());
        const [{ url }] = karst(check.with(1, path));
        assert.equal(key(url), key(links[index]));
        assert.equal(url, fromLinks[index].url);
        for (const link of [url, `${url}&beat=252`]) {
          assert.ok(open(link).getFileData().startsWith(file(puzzle)), link);
        }
      }
    }
  });

  test(`${genre}: both give the same verdict on every 3x3 board`, () => {
    const puzzles = Array.from({ length: 30 }, () => randomPuzzle(genre, 3, 3));
    const links = puzzles.map((puzzle) => open(file(puzzle)).getURL());
    let accepted = 0;
    // pzpr demands a bank in Creek and allows a board with no water; Karst does the opposite.
    const [first, last] = genre === "creek" ? [1, 510] : [0, 511];
    for (let bits = first; bits <= last; bits++) {
      const cells = table(3, 3, (row, col) => ((bits >> (3 * row + col)) & 1 ? "#" : "."));
      const board = cells.map((row) => row.join("")).join("/");
      for (const [index, { solved }] of karst(["check", "-", board], links).entries()) {
        assert.equal(solved, pzprAccepts(puzzles[index], board), `${links[index]} ${board}`);
        accepted += Number(solved);
      }
    }
    assert.ok(accepted > 500, `only ${accepted} boards were answers`);
  });

  test(`${genre}: pzpr accepts generated answers, and none with one cell changed`, () => {
    const recipe = ["--size", "9x7", "--tier", "hard", "--seed", "1", "--count", "10"];
    for (const { url, answer } of karst(["generate", genre, ...recipe])) {
      const rows = open(url).getFileData().split("\n").slice(4, genre === "creek" ? 12 : 11);
      const puzzle = { genre, width: 9, height: 7, clues: rows.map((row) => row.trim().split(" ")) };
      assert.ok(pzprAccepts(puzzle, answer), url);
      for (const { index, 0: mark } of answer.matchAll(/[#.]/g)) {
        const changed = [...answer].with(index, mark === "#" ? "." : "#").join("");
        assert.ok(!pzprAccepts(puzzle, changed), `${url} ${changed}`);
      }
    }
  });
}
