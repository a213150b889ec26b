//! The whole game, driven by the messages that a window would send.
