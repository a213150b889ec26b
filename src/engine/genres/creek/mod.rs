//! Creek: connected water, and numbers on corners that count the banks they touch.

pub mod closed_form;
pub mod flow;
pub mod model;
pub mod notation;
pub mod rules;
pub mod techniques;
pub mod twins;
