use std::cell::RefCell;
use std::rc::Rc;

use super::{Body, ContactPhase, Shape, Tie};
use crate::api::*;

fn placed(stage: &Node, position: (f32, f32), body: Body) -> Node {
    let node = Node::new().at(position).added_to(stage);
    node.set_body(&body);
    node
}

#[test]
fn a_listener_may_remove_the_node_that_it_hears_of() {
    testing::run(|stage| {
        let world = stage.physics();
        world.set_gravity(Vec2::ZERO);
        let coin = Body::fixed(&Shape::circle(5.0)?.sensing(true).reporting(!0));
        let coin = placed(stage, (50.0, 0.0), coin).downgrade();
        let runner = placed(stage, (0.0, 0.0), Body::new(&Shape::rectangle((10.0, 10.0))?.reporting(!0)));
        runner.body().unwrap().set_velocity((100.0, 0.0));
        let phases = Rc::new(RefCell::new(Vec::new()));
        let heard = phases.clone();
        runner.on_contact(move |runner, contact| {
            heard.borrow_mut().push(contact.phase());
            contact.other(runner).and_then(|shape| shape.body()?.node()).inspect(|coin| coin.remove());
        });
        stage.advance(1.0);
        assert_eq!(*phases.borrow(), [ContactPhase::Begin, ContactPhase::PreSolve, ContactPhase::Separate]);
        assert_eq!((coin.upgrade(), world.bodies().len()), (None, 1));
        assert!((runner.position().x - 100.0).abs() < 2.0);
        Ok(())
    });
}

#[test]
fn a_rope_holds_until_it_is_retuned_or_its_body_leaves() {
    testing::run(|stage| {
        let world = stage.physics();
        world.set_gravity((0.0, -500.0));
        let hook = placed(stage, (100.0, 200.0), Body::fixed(&Shape::circle(1.0)?));
        let bob = placed(stage, (100.0, 180.0), Body::new(&Shape::circle(5.0)?));
        let rope = |max| Tie::Rope { anchors: [Vec2::ZERO; 2], min: 0.0, max };
        let joint = world.join(&hook.body().unwrap(), &bob.body().unwrap(), rope(50.0))?;
        stage.advance(1.5);
        assert!((bob.position().y - 150.0).abs() < 0.1);
        joint.retune(rope(80.0))?;
        assert!(joint.retune(Tie::Motor { rate: 1.0 }).is_err());
        stage.advance(1.5);
        let hits = world.cast_ray((100.0, 0.0), (100.0, 300.0));
        assert_eq!(hits.iter().map(|hit| hit.point.y.round()).collect::<Vec<_>>(), [115.0, 199.0]);
        hook.remove();
        assert_eq!((joint.bodies(), bob.body().unwrap().joints()), (None, vec![]));
        Ok(())
    });
}
