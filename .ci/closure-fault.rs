//! The fault in rustc that `.ci/platforms` looks for. Optimised, this prints `[1, 2]`, not `[1, 1]`.

use std::hint::black_box;

#[derive(Clone, Copy)]
struct Bits([u64; 7]);

fn main() {
    let bits = black_box(Bits([0; 7]));
    let bump = |mut copy: Bits| {
        copy.0[0] += 1;
        black_box(&mut copy).0[0]
    };
    println!("{:?}", [bump(bits), bump(bits)]);
}
