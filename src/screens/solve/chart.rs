//! A comparison as bars on a logarithmic scale, in SVG.

use nonet_core::jobs::solve::Timed;
use nonet_core::words::superscript;

use crate::markup::{Markup, html};
use crate::words::{say, text};

const WIDTH: u32 = 360;
/// The names take the left of the drawing, and the last tick's label a little of the right.
const LEFT: u32 = 122;
const PLOT: u32 = WIDTH - LEFT - 12;
const AXIS: u32 = 18;
const ROW: u32 = 28;
const BAR: u32 = 7;

/// The class of each of a row's bars.
const SERIES: [&str; 3] = ["assignments", "guesses", "time"];

pub(super) fn draw(results: &[Timed]) -> Markup {
    let values = |it: &Timed| [it.assignments, it.guesses, it.microseconds];
    let largest = results.iter().flat_map(values).max().unwrap_or(0);
    let decades = largest.saturating_sub(1).checked_ilog10().unwrap_or(0) + 1;
    let height = AXIS + ROW * results.len() as u32;
    let names = [say!("compare-assignments"), say!("compare-guesses"), say!("compare-time-unit")];
    html! {
        figure {
            svg viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label=(say!("compare-chart")) {
                (ticks(decades, height))
                @for (result, top) in results.iter().zip((AXIS..).step_by(ROW as usize)) {
                    text.name x=(LEFT - 6) y=(top + ROW / 2 + 4) { (text(&result.algorithm.phrase())) }
                    @for ((class, value), place) in SERIES.iter().zip(values(result)).zip(0..) {
                        rect class=(class) x=(LEFT) y=(top + 3 + place * (BAR + 1))
                            width=(length(value, decades)) height=(BAR) {}
                    }
                }
            }
            figcaption {
                @for (class, name) in SERIES.iter().zip(names) { span class=(class) { (name) } }
                span { (say!("compare-log-scale")) }
            }
        }
    }
}

fn ticks(decades: u32, height: u32) -> Markup {
    html! {
        @for power in 0..=decades {
            @let x = LEFT + PLOT * power / decades;
            path d={ "M" (x) " " (AXIS) "V" (height) } {}
            text x=(x) y="12" { @if power == 0 { "1" } @else { "10" (superscript(power)) } }
        }
    }
}

/// A sliver for 1, whose logarithm is 0, tells it from nothing at all.
fn length(value: u64, decades: u32) -> u32 {
    match value {
        0 => 0,
        _ => {
            (((value as f64).log10() * f64::from(PLOT) / f64::from(decades)).round() as u32).max(2)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_power_of_ten_adds_the_same_length() {
        assert_eq!([0, 1, 10, 100].map(|value| length(value, 2)), [0, 2, PLOT / 2, PLOT]);
    }
}
