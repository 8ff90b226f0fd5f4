//! A picture as SVG. It uses attributes and no style sheet, so that slides and editors show it too.

use crate::key::picture::{Colour, Picture, Shape};
use crate::puzzles::graph::Point;
use html_escape::encode_text;

pub const FONT: &str = "Inter, Helvetica, Arial, sans-serif";

/// To a tenth of a pixel.
fn short(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn points(points: &[Point]) -> String {
    points
        .iter()
        .map(|&Point(x, y)| format!("{},{}", short(x), short(y)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn shape(shape: &Shape) -> String {
    let outline = |Colour(colour)| format!(r##"fill="none" stroke="#{colour}""##);
    let filled = |Colour(colour)| format!(r##"fill="#{colour}""##);
    let circle = |Point(x, y), radius, paint| {
        format!(r#"<circle cx="{}" cy="{}" r="{radius}" {paint}/>"#, short(x), short(y))
    };
    match *shape {
        Shape::Frame(centre, size, colour) => {
            let (Point(x, y), Point(width, height)) = (centre - size * 0.5, size);
            let [x, y, width, height] = [x, y, width, height].map(short);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" {}/>"#,
                outline(colour)
            )
        }
        Shape::Ring(centre, radius, colour) => circle(centre, radius, outline(colour)),
        Shape::Disc(centre, radius, colour) => circle(centre, radius, filled(colour)),
        Shape::Curve(curve, colour) => {
            format!(
                r#"<path d="M{}C{}" {}/>"#,
                points(&curve[..1]),
                points(&curve[1..]),
                outline(colour)
            )
        }
        Shape::Patch(ref corners, colour) => {
            format!(r#"<polygon points="{}" {}/>"#, points(corners), filled(colour))
        }
        Shape::Text(ref text) => {
            let [x, y, size] = [text.baseline().0, text.baseline().1, text.size].map(short);
            let anchor = if text.is_flush_left { r#" text-anchor="start""# } else { "" };
            let weight = if text.is_bold { r#" font-weight="bold""# } else { "" };
            let (paint, text) = (filled(text.colour), encode_text(&text.text));
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}"{anchor}{weight} {paint}>{text}</text>"#
            )
        }
    }
}

pub fn shapes(picture: &Picture) -> String {
    picture.shapes.iter().map(|each| shape(each) + "\n").collect()
}

pub fn element(origin: Point, size: Point, content: &str) -> String {
    let [x, y, width, height] = [origin.0, origin.1, size.0, size.1].map(short);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}" font-family="{FONT}" text-anchor="middle">
{content}</svg>
"#
    )
}
