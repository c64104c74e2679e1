//! Tells the tail of a double tap from a tap that is meant.

const DOUBLE_TAP_MS: f64 = 450.0;

/// How far apart the two halves may land.
const FINGER_DRIFT_PX: f64 = 32.0;
const MOUSE_DRIFT_PX: f64 = 6.0;

#[derive(Clone, Copy)]
pub struct Tap {
    pub point: (f64, f64),
    /// On a steady clock.
    pub at_ms: f64,
    pub is_mouse: bool,
}

/// Follows the taps on a page whose controls are told apart by a `C`.
pub struct Taps<C> {
    last: Option<(Tap, C)>,
}

impl<C> Default for Taps<C> {
    fn default() -> Self {
        Self { last: None }
    }
}

impl<C: PartialEq> Taps<C> {
    /// Whether `tap` comes on the heels of the last, and lands on a control that has taken the
    /// place of that one's. Tapping one control twice, or its neighbour, is meant.
    pub fn is_stray(&mut self, tap: Tap, control_at: impl Fn((f64, f64)) -> C) -> bool {
        let control = control_at(tap.point);
        let is_stray = self.last.as_ref().is_some_and(|(first, tapped)| {
            let drift = (tap.point.0 - first.point.0).hypot(tap.point.1 - first.point.1);
            tap.at_ms - first.at_ms < DOUBLE_TAP_MS
                && drift < if tap.is_mouse { MOUSE_DRIFT_PX } else { FINGER_DRIFT_PX }
                && control != *tapped
                && control_at(first.point) != *tapped
        });
        if !is_stray {
            self.last = Some((tap, control));
        }
        is_stray
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Taps at 95 px on a row of keys 100 px wide, which may then be replaced, and taps again.
    fn is_stray(x: f64, at_ms: f64, is_replaced: bool) -> bool {
        let mut taps = Taps::default();
        let mut tap = |x: f64, at_ms: f64, row: bool| {
            taps.is_stray(Tap { point: (x, 0.0), at_ms, is_mouse: false }, |(x, _)| {
                (row, x as u32 / 100)
            })
        };
        assert!(!tap(95.0, 0.0, false));
        tap(x, at_ms, is_replaced)
    }

    #[test]
    fn only_a_prompt_tap_nearby_on_something_new_is_stray() {
        assert!(is_stray(95.0, 200.0, true) && is_stray(110.0, 200.0, true));
        assert!(!is_stray(95.0, 600.0, true) && !is_stray(150.0, 200.0, true));
        assert!(!is_stray(95.0, 200.0, false) && !is_stray(110.0, 200.0, false));
    }
}
