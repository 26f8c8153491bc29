//! Code that has a branch for every platform but Linux.

use crate::cpp::conditions::{self, Branch, Platform};
use crate::cpp::{Code, Edits, Kind};
use crate::disk::has_extension;
use crate::project::resources::{Resources, path_in};

/// A tie goes to the last.
const OTHERS: [Platform; 4] = [Platform::Android, Platform::Ios, Platform::Mac, Platform::Windows];
const PLAYABLE: [&str; 3] = ["mp3", "ogg", "wav"];

/// Switches on, in place of nothing or of an `#error`, the branch that declares the name and finds most of its sounds.
pub fn borrow_branch(edits: &mut Edits, name: &str, resources: &Resources) {
    let code = edits.code;
    for chain in conditions::chains(code) {
        let is_refusal = |branch: &Branch| code.reads(branch.body.start, &["#", "error"]);
        if !chain.branches.iter().all(|branch| branch.holds(code, Platform::Linux) == Some(false) || is_refusal(branch))
        {
            continue;
        }
        let taken_on = |platform| chain.branches.iter().find(|branch| branch.holds(code, platform) == Some(true));
        let playable = |branch: &&Branch| {
            let names = branch.body.clone().filter_map(|index| code.string(index)).map(path_in);
            names.filter(|name| has_extension(name, &PLAYABLE) && resources.has(name)).count()
        };
        let offers = |branch: &&Branch| branch.body.clone().any(|index| declares(code, index, name));
        if let Some(Branch { directive, .. }) =
            OTHERS.into_iter().filter_map(taken_on).filter(offers).max_by_key(playable)
        {
            let keyword = if code.at(directive.start + 1).starts_with("if") { "if" } else { "elif" };
            edits.replace_all(directive.start + 1..directive.end, format!("{keyword} 1"));
        }
    }
}

fn declares(code: &Code, index: usize, name: &str) -> bool {
    let follows_type =
        index > 0 && (code.is(index - 1, Kind::Word) || matches!(code.before(index, 1), "*" | "&" | ">"));
    code.at(index) == name && follows_type && !matches!(code.before(index, 1), "return" | "new" | "else")
}
