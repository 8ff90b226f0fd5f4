//! The core against things independent of it: recorded cases, and plain recursive searches.
mod cases;
mod endings;
mod heuristics;
mod input;
mod judge;
mod oracle;
mod reasons;
mod steps;
mod support;
mod timeline;
