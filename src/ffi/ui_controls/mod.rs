//! The widgets that show something or take input. Each export is for a method of the class whose kind it names.

mod check;
mod pictures;
mod rich;
mod text;
