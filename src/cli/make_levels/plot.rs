//! The journey's effort, level by level, as an SVG picture.

use super::read_link;
use crate::cli::{Failure, Outcome};
use crate::engine::hints::effort::effort;
use crate::engine::{Genre, Tier};
use crate::play::content::levels::file::{ChapterPlan, taught};

const LEFT: f64 = 56.0;
const LEVEL_WIDTH: f64 = 8.0;
const PANEL_HEIGHT: f64 = 330.0;
/// From the top of a panel down to its horizontal axis.
const AXIS: f64 = 280.0;
/// The effort at each line of the grid. The scale is logarithmic, from the first.
const GRID: [usize; 7] = [20, 50, 100, 200, 500, 1000, 2000];
const DOUBLING_HEIGHT: f64 = 36.0;

pub fn draw(journeys: &[(Genre, Vec<ChapterPlan>)]) -> Outcome<String> {
    let widths = journeys.iter().map(|(_, plans)| width_of(plans));
    let width = LEFT + widths.fold(0.0, f64::max) + 20.0;
    let height = PANEL_HEIGHT * journeys.len() as f64;
    let mut svg = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="#444">"##
        ),
        format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#),
    ];
    for (index, (genre, plans)) in journeys.iter().enumerate() {
        let top = PANEL_HEIGHT * index as f64;
        svg.push(format!(r#"<g transform="translate({LEFT} {top})">"#));
        svg.extend(frame(*genre, plans));
        svg.extend(dots(plans)?);
        svg.push("</g>".into());
    }
    Ok(svg.join("\n") + "\n</svg>\n")
}

fn frame(genre: Genre, plans: &[ChapterPlan]) -> Vec<String> {
    let width = width_of(plans);
    let mut svg = vec![format!(
        r#"<text y="26" font-size="15" font-weight="bold">{genre}: effort by chapter and level</text>"#
    )];
    for points in GRID {
        let y = height_of(points);
        svg.push(format!(r##"<path d="M0 {y:.1}h{width}" stroke="#ddd"/>"##));
        svg.push(label(-22.0, y + 4.0, &points.to_string()));
    }
    for (index, plan) in plans.iter().enumerate() {
        let left = width_of(&plans[..index]);
        let middle = left + width_of(&plans[index..=index]) / 2.0;
        svg.push(format!(r##"<path d="M{left} 40V{AXIS}" stroke="#ddd"/>"##));
        svg.push(label(middle, AXIS + 18.0, &(index + 1).to_string()));
        if index == 0 || plans[index - 1].tier != plan.tier {
            let (y, colour, tier) = (AXIS + 34.0, colour(plan.tier), plan.tier.id());
            svg.push(format!(
                r#"<text x="{left}" y="{y}" fill="{colour}">{tier}</text>"#
            ));
        }
    }
    svg
}

fn dots(plans: &[ChapterPlan]) -> Outcome<Vec<String>> {
    let mut svg = Vec::new();
    for (chapter, plan) in plans.iter().enumerate() {
        for (index, entry) in plan.levels.iter().enumerate() {
            let too_hard = || Failure::input(format!("{} needs a later technique", entry.id));
            let puzzle = read_link(&entry.link)?;
            let effort = effort(&puzzle, taught(&plans[..=chapter])).ok_or_else(too_hard)?;
            let x = width_of(&plans[..chapter]) + LEVEL_WIDTH * (index as f64 + 0.5);
            let (y, colour) = (height_of(effort.points), colour(plan.tier));
            svg.push(format!(
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.8" fill="{colour}"/>"#
            ));
        }
    }
    Ok(svg)
}

fn width_of(plans: &[ChapterPlan]) -> f64 {
    LEVEL_WIDTH * plans.iter().map(|plan| plan.length).sum::<usize>() as f64
}

fn height_of(points: usize) -> f64 {
    AXIS - DOUBLING_HEIGHT * (points as f64 / GRID[0] as f64).log2()
}

fn label(x: f64, y: f64, text: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="middle">{text}</text>"#)
}

const fn colour(tier: Tier) -> &'static str {
    match tier {
        Tier::Easy => "#15803d",
        Tier::Medium => "#0e7490",
        Tier::Hard => "#7c3aed",
        Tier::Expert => "#c2410c",
        Tier::Master => "#1f2937",
    }
}
