//! A figure that has changed over time.

use crate::t;

#[derive(Clone, Debug, PartialEq)]
pub struct LineChart {
    /// For a screen reader.
    pub label: String,
    /// An SVG polyline's, in a box of 100 by 100.
    pub points: String,
    /// The values at the top and the bottom of that box.
    pub scale: [String; 2],
}

impl LineChart {
    /// `points` are each a time and a value, the earliest first. A single one is a level line. The scale begins and ends at
    /// multiples of `step`.
    pub fn new(label: String, points: &[(u64, u32)], step: u32) -> Option<LineChart> {
        let (first, last) = (*points.first()?, *points.last()?);
        let values = points.iter().map(|&(_, value)| value);
        let low = (values.clone().min()?.max(1) - 1) / step * step;
        let high = values.max()?.next_multiple_of(step).max(low + step);
        let height = |value: u32| 100 * (high - value) / (high - low);
        let across = |at: u64| 100 * (at - first.0) / (last.0 - first.0).max(1);
        let corners = points
            .iter()
            .map(|&(at, value)| (across(at), value))
            .chain([(100, last.1)]);
        Some(LineChart {
            label,
            points: Vec::from_iter(corners.map(|(x, value)| format!("{x},{}", height(value)))).join(" "),
            scale: [high, low].map(|value| t!("number", number = value)),
        })
    }
}
