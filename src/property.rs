//! What the property tests share. `PROPTEST_CASES` makes them longer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const EXTREME_NUMBERS: &[&str] = &["0", "-1", "65536", "2147483647", "-2147483648", "4294967295", "1e39", "nan", ""];
const EXTREME_WORDS: &[u32] = &[0, 1, 0xffff, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff, 0x7f80_0000, 0x7fc0_0000];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Copies of the samples, each with a few faults.
pub fn damaged(samples: impl IntoIterator<Item = impl Into<Vec<u8>>>) -> impl Strategy<Value = Vec<u8>> {
    let samples: Vec<Vec<u8>> = samples.into_iter().map(Into::into).collect();
    (select(samples), prop::collection::vec((any::<Index>(), Fault::any()), 1..4)).prop_map(|(mut bytes, faults)| {
        for (place, fault) in faults {
            let tail = bytes.split_off(place.index(bytes.len() + 1));
            bytes.extend(fault.spoil(tail));
        }
        bytes
    })
}

#[derive(Clone, Debug)]
enum Fault {
    Cut,
    Gap(usize),
    Stutter(usize),
    Overwrite(Vec<u8>),
    Number(&'static str),
}

impl Fault {
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            1 => Just(Self::Cut),
            2 => (1..60_usize).prop_map(Self::Gap),
            2 => (1..200_usize).prop_map(Self::Stutter),
            4 => any::<u8>().prop_map(|byte| Self::Overwrite(vec![byte])),
            3 => select(EXTREME_WORDS).prop_map(|word| Self::Overwrite(word.to_le_bytes().into())),
            4 => select(EXTREME_NUMBERS).prop_map(Self::Number),
        ]
    }

    fn spoil(self, tail: Vec<u8>) -> Vec<u8> {
        let split = |length: usize| tail.split_at(length.min(tail.len()));
        match self {
            Self::Cut => Vec::new(),
            Self::Gap(length) => split(length).1.into(),
            Self::Stutter(length) => [split(length).0, &tail].concat(),
            Self::Overwrite(bytes) => [&bytes, split(bytes.len()).1].concat(),
            Self::Number(number) => {
                let (before, rest) = split(tail.iter().take_while(|byte| !byte.is_ascii_digit()).count());
                let digits = rest.iter().take_while(|byte| byte.is_ascii_digit() || **byte == b'.').count();
                [before, number.as_bytes(), &rest[digits..]].concat()
            }
        }
    }
}
