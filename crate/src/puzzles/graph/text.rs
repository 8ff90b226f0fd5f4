//! What the fields of a graph share: their characters, numbers and headings.

use crate::input::{hundredths, narrow};
use crate::search::Cost;

/// The largest cost or h, in hundredths.
pub const MOST: Cost = 10_000_000;

/// Words that head a column of costs, and a table of h. They are not data.
pub const COST_WORDS: &str = "cost weight distance length 代价 权 权值 权重 距离 长度";
pub const H_WORDS: &str =
    "h n node state vertex city name heuristic value 结点 节点 顶点 状态 城市 估价 启发值";

pub fn string(text: &[char]) -> String {
    text.iter().collect()
}

/// With ASCII for full-width forms, one kind of line break, and no comments.
pub fn cleaned(text: &str) -> Vec<char> {
    let (mut clean, mut in_comment) = (Vec::new(), false);
    let mut typed = text.chars().peekable();
    while let Some(c) = typed.next() {
        let next = typed.peek().copied().unwrap_or(' ');
        let c = match c {
            '\r' if next == '\n' => continue,
            '\r' => '\n',
            // A prime or an apostrophe is part of a name.
            '’' => '\'',
            '\n' | '\t' => c,
            _ if c.is_whitespace() || c.is_control() => ' ',
            _ => narrow(c),
        };
        let starts_a_word = clean.last().is_none_or(|before: &char| before.is_whitespace());
        in_comment =
            c != '\n' && (in_comment || c == '#' && starts_a_word && !next.is_ascii_digit());
        if !in_comment {
            clean.push(c);
        }
    }
    clean
}

pub fn trimmed(mut text: &[char], is_filler: fn(char) -> bool) -> &[char] {
    loop {
        match text {
            [first, rest @ ..] if is_filler(*first) => text = rest,
            [rest @ .., last] if is_filler(*last) => text = rest,
            _ => return text,
        }
    }
}

/// Whatever its case.
pub fn is_one_of(word: &[char], words: &str) -> bool {
    let lower = || word.iter().map(char::to_ascii_lowercase);
    words.split_ascii_whitespace().any(|each| each.chars().eq(lower()))
}

/// Whether it is meant as a number, good or bad.
pub fn is_numeric(word: &[char]) -> bool {
    word.iter().any(char::is_ascii_digit)
        && word[0] != ','
        && word.iter().all(|c| matches!(c, '0'..='9' | ','..='.'))
}

pub fn is_negative(word: &[char]) -> bool {
    matches!(word, ['-', rest @ ..] if is_numeric(rest))
}

/// A cost or an h. 1,200 and 1.200 are refused, since each may be 1200 or 1.2.
pub fn amount(word: &[char]) -> Option<Cost> {
    let is_clear = is_numeric(word) && !matches!(word, [.., ',' | '.', _, _, _]);
    hundredths(&string(word)).filter(|&value| is_clear && value <= MOST)
}

/// Hundredths as people write them.
pub fn decimal(cost: Cost) -> String {
    let (mut text, mut rest) = ((cost / 100).to_string(), cost % 100);
    if rest > 0 {
        text.push('.');
    }
    while rest > 0 {
        text.push(char::from(b'0' + (rest / 10) as u8));
        rest = rest % 10 * 10;
    }
    text
}

/// Sorts names alphabetically, whatever their case, and with numbers by value.
pub fn sort_key(name: &[char]) -> Vec<u32> {
    let mut key = Vec::new();
    for run in name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let zeros = run.iter().take_while(|&&c| c == '0').count();
        if run[0].is_ascii_digit() {
            key.extend(['0'.into(), (run.len() - zeros) as u32]);
        }
        key.extend(run[zeros..].iter().map(|c| u32::from(c.to_ascii_lowercase())));
    }
    key
}

/// About how wide text is, without laying it out.
pub fn ems(text: &str) -> f64 {
    let width = |c| match c {
        '\u{2e80}'.. | 'M' | 'W' | 'm' | 'w' => 1.0,
        ' ' | '.' | ',' | 'i' | 'j' | 'l' | 'I' => 0.35,
        'A'..='Z' | '+' | '=' | '<' | '>' => 0.8,
        _ => 0.66,
    };
    text.chars().map(width).sum()
}
