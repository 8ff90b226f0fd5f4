//! The core against things independent of it: recorded cases, and plain recursive searches.
mod cases;
mod endings;
mod graph_input;
mod graph_layout;
mod graphs;
mod heuristics;
mod input;
mod judge;
mod lists;
mod maps;
mod oracle;
mod reasons;
mod steps;
mod support;
mod timeline;
mod versus;
