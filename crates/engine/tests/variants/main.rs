//! Variants through the public interface: solving, steps, generating, and their formats.

mod clues;
mod counting;
mod foreign;
mod formats;
mod lists;
mod making;
mod steps;

use nonet_engine::generate::{Generated, Order, generate};
use nonet_engine::grid::{Level, Shape};

fn order(rules: &str, size: usize, level: Level) -> Order {
    let mut order = Order::new(Shape::for_regions(size).unwrap(), level);
    order.rules = rules.parse().unwrap();
    order
}

fn made(rules: &str, size: usize, level: Level, seed: u64) -> Generated {
    generate(&order(rules, size, level), seed, &mut |_| {}).unwrap()
}
