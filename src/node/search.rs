//! Finding nodes by tag, by name and by pattern.

use regex_lite::Regex;

use super::Node;
use crate::host::{Counted, Cx, Pinned, deeper};

impl Node {
    /// Valid until the game next runs.
    pub fn name(&self) -> &[u8] {
        (self.engine.class.name)(self).bytes()
    }

    pub fn child_with_tag(&self, tag: i32) -> Option<Pinned<Node>> {
        self.find_child(|child| child.tag.get() == tag)
    }

    pub fn child_named(&self, name: &[u8]) -> Option<Pinned<Node>> {
        self.find_child(|child| child.name() == name)
    }

    pub fn find_child(&self, wanted: impl Fn(&Node) -> bool) -> Option<Pinned<Node>> {
        self.holder().children().as_slice().iter().find(|child| wanted(child)).map(|child| child.pin())
    }

    /// Calls `found` on each node that the path leads to, until it returns true.
    ///
    /// The path is regular expressions for names, joined by `/`. A leading `//` starts it at every node of the
    /// subtree, and a trailing `/..` starts it one level down.
    pub fn enumerate(&self, cx: &mut Cx, path: &str, found: &mut dyn FnMut(&mut Cx, &Node) -> bool) {
        let (anywhere, steps) = path.strip_prefix("//").map_or((false, path), |rest| (true, rest));
        let (first, steps) = steps.strip_suffix("/..").map_or((None, steps), |rest| (Some("[[:alnum:]]+"), rest));
        let steps = first.into_iter().chain(steps.split('/')).map(|step| Regex::new(&format!("^(?:{step})$")));
        match steps.collect::<Result<Vec<_>, _>>() {
            Ok(steps) if anywhere => _ = self.follow_from_anywhere(cx, &steps, found),
            Ok(steps) => _ = self.follow(cx, &steps, found),
            Err(error) => log::error!("enumerateChildren: \"{path}\" is not a valid pattern: {error}"),
        }
    }

    fn follow(&self, cx: &mut Cx, steps: &[Regex], found: &mut dyn FnMut(&mut Cx, &Node) -> bool) -> bool {
        let Some((step, rest)) = steps.split_first() else { return found(cx, self) };
        let holder = self.holder();
        holder.snapshot_children().iter().any(|child| {
            holder.has_child(child)
                && step.is_match(&String::from_utf8_lossy(child.name()))
                && child.follow(cx, rest, found)
        })
    }

    fn follow_from_anywhere(
        &self,
        cx: &mut Cx,
        steps: &[Regex],
        found: &mut dyn FnMut(&mut Cx, &Node) -> bool,
    ) -> bool {
        self.follow(cx, steps, found)
            || self
                .holder()
                .snapshot_children()
                .iter()
                .any(|child| deeper(|| child.follow_from_anywhere(cx, steps, found)))
    }
}
