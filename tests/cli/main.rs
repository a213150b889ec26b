//! Tests of the `karst-cli` program, one module for each command.

mod bench;
mod check;
mod count;
mod ladder;
mod save;
mod solve;
mod twins;

mod frame;
mod program;
