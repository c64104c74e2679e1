/// Time played. The caller supplies the present, in milliseconds on a steady clock.
#[derive(Clone, Copy)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(elapsed_ms: u64) -> Self {
        Self { banked_ms: elapsed_ms, running_since: None }
    }

    pub fn elapsed_ms(self, now: f64) -> u64 {
        self.banked_ms.saturating_add(self.running_since.map_or(0, |since| (now - since) as u64))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Sets the time, and runs on from it or stops.
    pub fn set(&mut self, elapsed_ms: u64, running: bool, now: f64) {
        *self = Self { banked_ms: elapsed_ms, running_since: running.then_some(now) };
    }
}
