//! Tests of the `karst-cli` program, one module for each command.

mod bench;
mod check;
mod count;
mod drill;
mod explain;
mod generate;
mod ladder;
mod levels;
mod print;
mod save;
mod solve;
mod twins;

mod formats;
mod frame;
mod language;
mod program;
