//! Which inputs a program is too slow for, learnt from as few time-outs as can be.
//!
//! A brute force may be slow in the length of its input or in the size of its numbers, and nothing says which.

/// An input of fewer items is one of thousands, and not worth a long run.
pub const FEW_ITEMS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    /// Numbers, and the characters of words.
    pub items: usize,
    /// The digits of the longest number.
    pub digits: usize,
}

impl Weight {
    pub fn of(input: &str) -> Self {
        let mut weight = Self { items: 0, digits: 0 };
        for token in input.split_ascii_whitespace() {
            match token.parse::<i64>() {
                Ok(number) => {
                    weight.items += 1;
                    weight.digits = weight.digits.max(number.unsigned_abs().max(1).ilog10() as usize + 1);
                }
                Err(_) => weight.items += token.len(),
            }
        }
        weight
    }

    fn reaches(self, other: Self) -> bool {
        self.items >= other.items && self.digits >= other.digits
    }
}

#[derive(Debug, Default)]
pub struct Frontier {
    /// The heaviest inputs that were answered in good time.
    answered: Vec<Weight>,
    /// Whatever reaches one of these is not tried.
    caps: Vec<Weight>,
}

impl Frontier {
    pub fn has_answered_as_much(&self, weight: Weight) -> bool {
        self.answered.iter().any(|answered| answered.reaches(weight))
    }

    pub fn is_too_heavy(&self, weight: Weight) -> bool {
        self.caps.iter().any(|&cap| weight.reaches(cap)) && !self.has_answered_as_much(weight)
    }

    pub fn note_answer(&mut self, weight: Weight) {
        if !self.has_answered_as_much(weight) {
            self.answered.retain(|&lighter| !weight.reaches(lighter));
            self.answered.push(weight);
        }
    }

    /// The cap is set below `weight`, and further below each time, since every time-out is dear.
    pub fn note_time_out(&mut self, weight: Weight) {
        let is_longest = self.answered.iter().all(|answered| answered.items < weight.items);
        let has_longest_number = self.answered.iter().all(|answered| answered.digits < weight.digits);
        let lowered = |amount: usize| (0..=self.caps.len()).fold(amount, |amount, _| amount * 2 / 3);
        // What it has handled before is not to blame.
        let (items, digits) = match (is_longest, has_longest_number) {
            (true, false) => (lowered(weight.items), 0),
            (false, true) => (0, lowered(weight.digits)),
            _ => (lowered(weight.items), lowered(weight.digits)),
        };
        self.caps.push(Weight { items, digits });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_out_on_large_numbers_leaves_long_inputs_open() {
        let mut frontier = Frontier::default();
        frontier.note_answer(Weight::of("3\n10 20 30\n"));
        frontier.note_time_out(Weight::of("1\n1000000000\n"));
        assert!(frontier.is_too_heavy(Weight::of("1\n99999999\n")));
        assert!(!frontier.is_too_heavy(Weight::of("6\n1 2 3 4 5 6000\n")));
    }

    #[test]
    fn what_was_answered_is_never_capped() {
        let mut frontier = Frontier::default();
        frontier.note_answer(Weight { items: 18, digits: 2 });
        frontier.note_time_out(Weight { items: 21, digits: 2 });
        assert!(!frontier.is_too_heavy(Weight { items: 18, digits: 1 }));
        assert!(frontier.is_too_heavy(Weight { items: 19, digits: 1 }));
    }
}
