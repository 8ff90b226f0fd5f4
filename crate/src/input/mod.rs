//! Reading what people type.

mod scanner;
mod spec;

pub use scanner::{Number, Scanner, narrow};
pub use spec::{Setting, Spec};
