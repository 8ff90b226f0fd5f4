//! An option is declared once, beside the puzzle that reads it. The build asks the core for these,
//! and makes the attributes, the flags, the help and the TypeScript types from them.

use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Choice(&'static [&'static str]),
    Flag,
    Number,
    Numbers,
    Text,
}

#[derive(Clone, Copy, Serialize)]
pub struct PuzzleOption {
    pub name: &'static str,
    pub kind: Kind,
    pub default: &'static str,
    pub help: &'static str,
}

impl PuzzleOption {
    pub const WEIGHT: Self =
        Self { name: "weight", kind: Kind::Number, default: "1", help: "a factor on h, 1 to 10" };

    pub const SKIP_UNDO: Self = Self {
        name: "skipUndo",
        kind: Kind::Flag,
        default: "true",
        help: "false also tries the move that undoes the last",
    };

    pub const fn repeats(default: &'static str) -> Self {
        let help = "skips children on the path, none, or all expanded in the round";
        Self { name: "repeats", kind: Kind::Choice(&["path", "allow", "visited"]), default, help }
    }

    /// `versus` is "off", and then the heuristics from the weakest to the strongest.
    pub const fn heuristics(versus: &'static [&'static str]) -> [Self; 2] {
        let (own, help) =
            (Kind::Choice(versus.split_at(1).1), "a second h, on the weaker one's tree");
        [
            Self { name: "heuristic", kind: own, default: "textbook", help: "the estimate h" },
            Self { name: "versus", kind: Kind::Choice(versus), default: "off", help },
        ]
    }

    /// Empty for free text.
    pub fn choices(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Choice(choices) => choices,
            Kind::Flag => &["true", "false"],
            Kind::Number | Kind::Numbers | Kind::Text => &[],
        }
    }
}
