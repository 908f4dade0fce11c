//! The search's numbers: xoshiro128**, since it takes millions, and SHA-256 would be too slow.

use super::seed::Numbers;

pub struct Dice([u32; 4]);

impl Dice {
    pub fn new(numbers: &mut Numbers) -> Self {
        Dice([(); 4].map(|()| numbers.below(1 << 32) as u32))
    }

    fn next(&mut self) -> u32 {
        let [a, b, c, d] = self.0;
        let (c, d) = (c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ (b << 9), d.rotate_left(11)];
        b.wrapping_mul(5).rotate_left(7).wrapping_mul(9)
    }

    /// One of `0..bound`. Numbers past the last whole multiple of `bound` would bias it.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let number = self.next();
            if (number - number % bound).checked_add(bound - 1).is_some() {
                return (number % bound) as usize;
            }
        }
    }

    /// True with a chance of one in `odds` to the power of `rise`.
    pub fn allow(&mut self, rise: i64, odds: usize) -> bool {
        (0..rise).all(|_| self.below(odds) == 0)
    }
}

/// The first outputs of the authors' reference code for the state 1, 2, 3, 4.
#[test]
fn it_is_the_published_generator() {
    let mut dice = Dice([1, 2, 3, 4]);
    assert_eq!([(); 5].map(|()| dice.next()), [11520, 0, 5927040, 70819200, 2031721883]);
}
