//! Reading what people type.

mod scanner;
mod spec;

pub use scanner::{Number, Scanner, narrow};
pub use spec::{Setting, Spec};

/// `join` for anything that prints. The standard one is large, and takes only strings.
pub fn joined(items: &[impl ToString], between: &str) -> String {
    let mut text = String::new();
    for item in items {
        text += if text.is_empty() { "" } else { between };
        text += &item.to_string();
    }
    text
}
