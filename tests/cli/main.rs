//! Tests of the `karst-cli` program, one module for each command.

mod check;

mod frame;
mod program;
