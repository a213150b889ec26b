//! Tests of the `karst-cli` program, one module for each command.

mod check;
mod save;

mod frame;
mod program;
