//! The whole game, driven by the messages that a window would send.

mod feedback;
mod hints;
mod journey;
mod monkey;
mod notes;
mod player;
mod playing;
mod progress;
mod screens;
mod touch;
