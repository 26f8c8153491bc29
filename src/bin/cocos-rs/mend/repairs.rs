//! Answers to the errors that GCC gives for code that MSVC, or an older engine's headers, accepted.

use std::collections::BTreeSet;

use super::platforms;
use crate::build::diagnostics::Diagnostic;
use crate::cpp::Edits;
use crate::cpp::declarations::end_of_function;
use crate::project::Project;

pub struct Repairs<'a> {
    pub project: &'a Project,
}

impl Repairs<'_> {
    /// What an error calls for in the file that it is in.
    pub fn at_place(&self, edits: &mut Edits, error: &Diagnostic) -> Option<()> {
        let code = edits.code;
        let (token, says) = (code.token_at(error.line, error.column)?, |words| error.message.contains(words));
        let expression = code.expression_around(token);
        if says("return-type]") {
            // When it optimises, GCC points at the last statement instead, if that has temporaries to destroy.
            let end = if code.at(token) == "}" { token } else { end_of_function(code, token)? };
            edits.insert_before(end, " return cocos_rs::legacy::Anything(); ");
        } else if says("return-statement with no value") && code.reads(token, &["return", ";"]) {
            edits.insert_after(token, " cocos_rs::legacy::Anything()");
        } else if says("cannot bind non-const lvalue reference") && says("to an rvalue") {
            edits.wrap(expression, "cocos_rs::legacy::lvalue");
        } else if says("cannot convert 'bool' to") && says("*'") && code.at(token) == "false" {
            edits.replace(token, "nullptr");
        } else if says("ordered comparison of pointer with integer zero") {
            edits.replace(token, [(">", "!="), ("<=", "==")].iter().find(|(written, _)| *written == code.at(token))?.1);
        } else if says("no matching function for call to 'std::exception::exception(") {
            edits.replace(expression.into_iter().find(|&index| code.at(index) == "exception")?, "runtime_error");
        } else if says("no matching function for call to") {
            // A template over one type, given two. On 32 bits, or as a macro of Windows', they passed.
            let takes_two =
                |&index: &usize| ["max", "min", "random", "random_int", "random_real"].contains(&code.at(index));
            let name =
                [token.checked_sub(1)?, token].into_iter().find(takes_two).filter(|name| code.at(name + 1) == "(")?;
            let [first, second] =
                code.arguments(name + 1).try_into().ok().map(|pair: [_; 2]| pair.map(|tokens| code.text_of(tokens)))?;
            edits.insert_after(name, format!("<decltype(({first}) + ({second}))>").replace('\n', " "));
        } else if says("was not declared") && matches!(code.at(token), "min" | "max") {
            edits.replace(token, code.at(token).to_uppercase());
        }
        Some(())
    }

    /// GCC tells of a missing name only once, so every file is searched for a branch that declares it.
    pub fn everywhere(&self, edits: &mut Edits, errors: &[&Diagnostic]) {
        let is_missing =
            |message: &str| message.contains("was not declared") || message.contains("does not name a type");
        let missing: BTreeSet<_> =
            errors.iter().filter(|error| is_missing(&error.message)).filter_map(|error| error.name()).collect();
        for name in missing {
            platforms::borrow_branch(edits, name, &self.project.resources);
        }
    }
}
