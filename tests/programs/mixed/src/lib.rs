//! The Rust half of a game that tells what each language sees of the other.

use cocos_rs::prelude::*;

#[cxx::bridge]
mod ffi {
    #[namespace = "cocos_rs::bridge"]
    extern "C++" {
        include!("cocos_rs/bridge.h");
        type Node = cocos_rs::Node;
        type Layer = cocos_rs::Layer;
        type Sprite = cocos_rs::Sprite;
        type Rect = cocos_rs::Rect;
        type Rgb = cocos_rs::Rgb;
    }

    unsafe extern "C++" {
        include!("programs/mixed/counter.h");
        type Counter;
        fn add(self: Pin<&mut Counter>, amount: i32) -> i32;
        fn fail(self: &Counter);
        #[cxx_name = "fail"]
        fn try_to_fail(self: &Counter) -> Result<()>;

        #[namespace = "cocos_rs::bridge"]
        #[cxx_name = "downcast"]
        fn as_counter(node: &mut Node) -> Result<Pin<&mut Counter>>;
        #[namespace = "cocos_rs::bridge"]
        #[cxx_name = "upcast"]
        fn node_of(counter: &Counter) -> Node;
    }

    extern "Rust" {
        fn new_walker(color: Rgb) -> Sprite;
        fn new_board() -> Layer;
        fn load(file: &str) -> Result<Sprite>;
        fn steps_of(walker: &Sprite) -> u32;
        fn box_of(node: &Node) -> Rect;
        fn drive(counter: &Counter);
        fn decorate(parent: &Node);
        fn hide(node: &Node);
        fn call_failing(counter: &Counter);
    }
}

struct Walker {
    steps: u32,
}

impl Behavior for Walker {
    type Node = Sprite;
    const TAKES_INPUT: bool = true;

    fn init(&mut self, _: &Sprite) {
        println!("init");
    }

    fn enter(&mut self, _: &Sprite) {
        println!("enter");
    }

    fn exit(&mut self, _: &Sprite) {
        println!("exit");
    }

    fn update(&mut self, _: &Sprite, _: f32) {
        self.steps += 1;
    }

    fn touch(&mut self, sprite: &Sprite, touch: &Touch) -> bool {
        println!("touch {:?} {:.0} {:.0}", touch.phase, touch.position.x, touch.position.y);
        sprite.contains(touch.position)
    }
}

impl Drop for Walker {
    fn drop(&mut self) {
        println!("walker dropped");
    }
}

fn new_walker(color: Rgb) -> Sprite {
    Actor::new(Sprite::solid(color, (20.0, 20.0)), Walker { steps: 0 }).into_node()
}

fn new_board() -> Layer {
    Layer::new()
}

fn load(file: &str) -> Result<Sprite> {
    Sprite::load(file)
}

fn steps_of(walker: &Sprite) -> u32 {
    Walker::of(walker).borrow().steps
}

fn box_of(node: &Node) -> Rect {
    node.bounding_box()
}

/// Animates, schedules and finally releases a node of a C++ class.
fn drive(counter: &ffi::Counter) {
    println!("caught {}", counter.try_to_fail().unwrap_err());
    println!("a plain node is a counter: {}", ffi::as_counter(&mut Node::new()).is_ok());
    let node = ffi::node_of(counter);
    node.after(0.15, |node| println!("count {}", ffi::as_counter(&mut node.clone()).unwrap().add(7)));
    let report = Action::call(|node| println!("moved to {:.0}", node.position().x));
    node.run(Action::sequence([Action::move_by(0.3, (30.0, 0.0)), report, Action::remove_self()]));
}

/// A blue square with a hole, and a green one that only a second camera sees.
fn decorate(parent: &Node) {
    let canvas = Canvas::new();
    canvas.fill_rect(Rect::new(200.0, 200.0, 60.0, 60.0), Rgb::new(0, 0, 255));
    let mask = Mask::new(&Sprite::solid(Rgb::WHITE, (20.0, 20.0)).at((230.0, 230.0))).added_to(parent);
    mask.set_inverted(true);
    mask.add_child(&canvas);
    Sprite::solid(Rgb::new(0, 255, 0), (20.0, 20.0)).at((1000.0, 1000.0)).added_to(parent).set_camera_groups(2);
    Director::scene().expect("a scene is running").add_camera(2).center_on((1000.0, 1000.0));
}

fn hide(node: &Node) {
    node.set_visible(false);
}

fn call_failing(counter: &ffi::Counter) {
    counter.fail();
}
