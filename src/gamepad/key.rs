//! The one layout that every pad is mapped to.

macro_rules! pad_keys {
    ($($name:ident = $number:literal,)*) => {
        /// A button or an axis of a gamepad, by its place on an Xbox pad.
        ///
        /// A stick goes from -1 at the left or the top to 1, a trigger from 0 to 1, and a button is 0 or 1.
        #[allow(missing_docs, reason = "the names say it")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum PadKey {
            $($name,)*
        }

        impl PadKey {
            pub(crate) const ALL: [Self; [$($number),*].len()] = [$(Self::$name),*];

            /// The value of `Controller::Key`.
            pub(crate) fn number(self) -> i32 {
                [$($number),*][self as usize]
            }
        }
    };
}

pad_keys! {
    LeftX = 1000, LeftY = 1001, RightX = 1002, RightY = 1003,
    A = 1004, B = 1005, C = 1006, X = 1007, Y = 1008, Z = 1009,
    Up = 1010, Down = 1011, Left = 1012, Right = 1013,
    LeftShoulder = 1015, RightShoulder = 1016, LeftTrigger = 1017, RightTrigger = 1018,
    LeftStick = 1019, RightStick = 1020, Start = 1021, Select = 1022, Guide = 1023,
}

impl PadKey {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| format!("{key:?}").eq_ignore_ascii_case(name))
    }

    fn is_of_a_stick(self) -> bool {
        matches!(self, Self::LeftX | Self::LeftY | Self::RightX | Self::RightY)
    }

    pub(crate) fn is_axis(self) -> bool {
        self.is_of_a_stick() || matches!(self, Self::LeftTrigger | Self::RightTrigger)
    }

    pub(crate) fn within_range(self, value: f32) -> f32 {
        let value = value.clamp(if self.is_of_a_stick() { -1.0 } else { 0.0 }, 1.0);
        if self.is_axis() { value } else { value.round() }
    }
}
