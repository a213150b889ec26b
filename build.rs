//! Link options.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Bevy's type registrations keep most of it in karst-cli, which uses none of it. Relocating
    // that at each start would take longer than solving twenty puzzles.
    let is = |name, value| env::var(name).is_ok_and(|set| set == value);
    if is("CARGO_FEATURE_GAME", "1") && is("TARGET", "x86_64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bin=karst-cli=-no-pie");
    }
}
