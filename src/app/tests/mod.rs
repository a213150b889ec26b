//! The whole game, driven by the messages that a window would send.

mod aim;
mod corral;
mod feedback;
mod figures;
mod hardware;
mod hints;
mod journey;
mod lists;
mod menus;
mod messages;
mod missteps;
mod monkey;
mod navigation;
mod newcomer;
mod notes;
mod player;
mod playing;
mod progress;
mod reading;
mod roles;
mod safekeeping;
mod screens;
mod sharing;
mod touch;
mod winning;
mod wishes;
