//! A box in which text is typed.
