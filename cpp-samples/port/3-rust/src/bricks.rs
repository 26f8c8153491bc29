use cocos_rs::prelude::*;

const COLUMNS: u8 = 10;
const ROW_COLORS: [Rgb; 6] = [
    Rgb::new(255, 94, 120),
    Rgb::new(255, 150, 84),
    Rgb::new(255, 214, 92),
    Rgb::new(110, 226, 140),
    Rgb::new(84, 196, 255),
    Rgb::new(170, 134, 255),
];
const SHARD_FLIGHTS: [(f32, f32); 6] =
    [(-46.0, 18.0), (-24.0, -34.0), (-8.0, 40.0), (12.0, -46.0), (30.0, 30.0), (48.0, -14.0)];

pub struct Bricks {
    standing: Vec<Sprite>,
    picture: Texture,
}

impl Behavior for Bricks {
    type Node = Node;
}

impl Bricks {
    pub fn new() -> Result<Actor<Self>> {
        Ok(Actor::new(Node::new(), Self { standing: Vec::new(), picture: Texture::load("brick.png")? }))
    }

    pub fn build(&mut self, wall: &Node) {
        self.standing.clear();
        wall.remove_children();
        for (row, color) in (0u8..).map(f32::from).zip(ROW_COLORS) {
            for column in (0..COLUMNS).map(f32::from) {
                let place = (58.0 + 76.0 * column, 490.0 - 30.0 * row);
                let brick = Sprite::with_texture(&self.picture).at(place).with_color(color).with_scale(0.0);
                let pop = Action::scale_to(0.3, 1.0).ease(Ease::BackOut);
                brick.run(Action::wait(0.02 * (row + column)).then(pop));
                self.standing.push(brick.added_to(wall));
            }
        }
    }

    /// Breaks one brick that the box touches, and gives its bounds.
    pub fn break_touching(&mut self, wall: &Node, ball: Rect) -> Option<Rect> {
        let index = self.standing.iter().position(|brick| brick.bounding_box().intersects(ball))?;
        let brick = self.standing.remove(index);
        for (x, y) in SHARD_FLIGHTS {
            let shard = Sprite::with_texture(&self.picture).at(brick.position()).with_color(brick.color());
            let fly = Action::move_by(0.6, (x, y)).ease(Ease::SineOut);
            let scatter = Action::spawn([fly, Action::rotate_by(0.6, 6.0 * x), Action::fade_out(0.6)]);
            shard.with_scale(0.25).added_to(wall).run(scatter.then(Action::remove_self()));
        }
        brick.remove();
        Some(brick.bounding_box())
    }

    pub fn is_cleared(&self) -> bool {
        self.standing.is_empty()
    }
}
