//! Numbers that descend a gradient by Adam, with decoupled weight decay.

const MEMORY: (f32, f32) = (0.9, 0.999);
/// Large enough that a feature seen once or twice does not take full steps.
const DAMPING: f32 = 1e-5;

pub(super) struct Adam {
    pub values: Vec<f32>,
    /// To be filled before each step, which clears it.
    pub gradient: Vec<f32>,
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    pub fn new(values: Vec<f32>) -> Adam {
        Adam {
            gradient: vec![0.0; values.len()],
            moments: vec![(0.0, 0.0); values.len()],
            values,
            steps: 0,
        }
    }

    pub fn step(&mut self, rate: f32, decay: f32) {
        self.steps += 1;
        let warmth = (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        // Denormal numbers are many times slower to work with.
        let flushed = |number: f32| if number.abs() < 1e-20 { 0.0 } else { number };
        for ((value, gradient), (mean, square)) in self.values.iter_mut().zip(&mut self.gradient).zip(&mut self.moments)
        {
            let gradient = std::mem::take(gradient);
            *mean = flushed(MEMORY.0 * *mean + (1.0 - MEMORY.0) * gradient);
            *square = flushed(MEMORY.1 * *square + (1.0 - MEMORY.1) * gradient * gradient);
            *value = flushed(*value - rate * (warmth * *mean / (square.sqrt() + DAMPING) + decay * *value));
        }
    }
}
