//! The living particles of a system, stored four to a block.
//!
//! A step rewrites only the motion. Colour, size and spin change at steady rates, so they are worked out from the
//! age as the quads are written.

use super::lanes::{LANES, Lanes, pack_colors, sin_cos};
use crate::geometry::{Affine, Mat4, Vec2};
use crate::host::{Dialect, vectorized};
use crate::render::{Quad, TexCoords, Vertex};

/// Of one particle if `T` is a number, and of a block if it is [`Lanes`].
#[derive(Clone, Copy, Default)]
pub struct Motion<T> {
    pub time_left: T,
    pub age: T,
    pub position: [T; 2],
    /// When thrown: the velocity, then the radial and tangential accelerations.
    /// When circling: the angle in turns and the radius, then the rate of each.
    pub course: [T; 4],
}

/// What is settled at birth. Each pair is a first value and its change in a second.
#[derive(Clone, Copy, Default)]
pub struct Look<T> {
    /// Where the system was.
    pub birthplace: [T; 2],
    pub color: [[T; 2]; 4],
    pub size: [T; 2],
    /// In turns, clockwise.
    pub spin: [T; 2],
}

impl<T> Motion<T> {
    #[inline(always)]
    fn fields(&mut self) -> [&mut T; 8] {
        let Self { time_left, age, position: [x, y], course: [a, b, c, d] } = self;
        [time_left, age, x, y, a, b, c, d]
    }
}

impl<T> Look<T> {
    #[inline(always)]
    fn fields(&mut self) -> [&mut T; 14] {
        let [[red, reddening], [green, greening], [blue, bluing], [alpha, fading]] = &mut self.color;
        let ([x, y], [size, growth], [spin, turning]) = (&mut self.birthplace, &mut self.size, &mut self.spin);
        [x, y, red, reddening, green, greening, blue, bluing, alpha, fading, size, growth, spin, turning]
    }
}

#[inline(always)]
fn read_lane<const N: usize>(fields: [&mut Lanes; N], lane: usize) -> [f32; N] {
    fields.map(|field| field[lane % LANES])
}

#[inline(always)]
fn write_lane<const N: usize>(fields: [&mut Lanes; N], lane: usize, values: [f32; N]) {
    fields.into_iter().zip(values).for_each(|(field, value)| field[lane % LANES] = value);
}

/// How particles become quads.
pub struct Brush {
    pub to_world: Mat4,
    /// From a particle's birthplace to how far it is drawn from its position.
    pub drift: Affine,
    pub tex_coords: TexCoords,
    pub premultiplies: bool,
}

/// The last block's spare lanes hold stale numbers, which are computed with and never used.
#[derive(Default)]
pub struct Swarm {
    motions: Vec<Motion<Lanes>>,
    looks: Vec<Look<Lanes>>,
    count: usize,
}

impl Swarm {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn push(&mut self, mut motion: Motion<f32>, mut look: Look<f32>) {
        let (block, lane) = (self.count / LANES, self.count % LANES);
        if block == self.motions.len() {
            self.motions.push(Motion::default());
            self.looks.push(Look::default());
        }
        write_lane(self.motions[block].fields(), lane, motion.fields().map(|value| *value));
        write_lane(self.looks[block].fields(), lane, look.fields().map(|value| *value));
        self.count += 1;
    }

    /// They stay until the next step.
    pub fn expire_all(&mut self) {
        self.motions.iter_mut().for_each(|motion| motion.time_left = Lanes::ZERO);
    }

    /// `y_sign` of -1 mirrors the motion.
    pub fn step_thrown(&mut self, dt: f32, gravity: Vec2, y_sign: f32) {
        self.step(dt, |Motion { position: [x, y], course: [speed_x, speed_y, radial, tangential], .. }| {
            // The small term makes the direction zero at the centre.
            let inverse_distance = (*x * *x + *y * *y + 1e-30).sqrt().recip();
            let (out_x, out_y) = (*x * inverse_distance, *y * inverse_distance);
            *speed_x += (out_x * *radial - out_y * *tangential + gravity.x) * dt;
            *speed_y += (out_y * *radial + out_x * *tangential + gravity.y) * dt;
            *x += *speed_x * (dt * y_sign);
            *y += *speed_y * (dt * y_sign);
        });
    }

    pub fn step_circling(&mut self, dt: f32, y_sign: f32) {
        self.step(dt, |Motion { position, course: [angle, radius, angle_rate, radius_rate], .. }| {
            *angle += *angle_rate * dt;
            *radius += *radius_rate * dt;
            let (sin, cos) = sin_cos(*angle);
            *position = [-cos * *radius, -sin * *radius * y_sign];
        });
    }

    #[inline(always)]
    fn step(&mut self, dt: f32, travel: impl Fn(&mut Motion<Lanes>)) {
        for motion in &mut self.motions[..self.count.div_ceil(LANES)] {
            motion.time_left -= dt;
            motion.age += dt;
            travel(motion);
        }
    }

    /// Fills the place of each dead particle with the last living one, which decides the order of drawing.
    pub fn bury_dead(&mut self, dialect: Dialect) {
        let mut index = 0;
        while let Some(dead) = self.first_dead_from(index) {
            let Some(survivor) = (dead + 1..self.count).rfind(|&later| self.is_alive(later)) else {
                // When the last particles die, 3.x takes the one before them too.
                self.count = dead.saturating_sub(usize::from(dialect == Dialect::V3));
                return;
            };
            self.copy(survivor, dead);
            (self.count, index) = (survivor, dead + 1);
        }
    }

    fn is_alive(&self, index: usize) -> bool {
        self.motions[index / LANES].time_left[index % LANES] > 0.0
    }

    /// Those before `index` are alive.
    fn first_dead_from(&self, index: usize) -> Option<usize> {
        let mut blocks = self.motions[..self.count.div_ceil(LANES)].iter().enumerate().skip(index / LANES);
        let dead = blocks.find_map(|(block, motion)| {
            let living = motion.time_left.cmpgt(Lanes::ZERO).bitmask().trailing_ones() as usize;
            (living < LANES).then_some(block * LANES + living)
        });
        dead.filter(|&dead| dead < self.count)
    }

    fn copy(&mut self, from: usize, to: usize) {
        let motion = read_lane(self.motions[from / LANES].fields(), from);
        let look = read_lane(self.looks[from / LANES].fields(), from);
        write_lane(self.motions[to / LANES].fields(), to, motion);
        write_lane(self.looks[to / LANES].fields(), to, look);
    }

    pub fn write_quads(&self, brush: &Brush, out: &mut impl Extend<Quad>) {
        let (full, rest) = (self.count / LANES, self.count % LANES);
        vectorized(
            #[inline(always)]
            || {
                for (motion, look) in self.motions[..full].iter().zip(&self.looks) {
                    brush.write_block(motion, look, LANES, out);
                }
            },
        );
        if rest > 0 {
            brush.write_block(&self.motions[full], &self.looks[full], rest, out);
        }
    }
}

impl Brush {
    #[inline(always)]
    fn write_block(&self, motion: &Motion<Lanes>, look: &Look<Lanes>, count: usize, out: &mut impl Extend<Quad>) {
        let now = |[first, rate]: [Lanes; 2]| first + rate * motion.age;
        let alpha = now(look.color[3]);
        let fade = if self.premultiplies { alpha } else { Lanes::ONE };
        let channel = |index: usize| now(look.color[index]) * fade;
        let colors = pack_colors([channel(0), channel(1), channel(2), alpha]);

        let (Affine { a, b, c, d, tx, ty }, [born_x, born_y]) = (self.drift, look.birthplace);
        let x = motion.position[0] + born_x * a + born_y * c + tx;
        let y = motion.position[1] + born_x * b + born_y * d + ty;

        // From the centre to the top right corner. A quarter turn of that leads to the top left.
        let (half, spin) = (now(look.size).max(Lanes::ZERO) * 0.5, now(look.spin));
        let (reach_x, reach_y) = if spin == Lanes::ZERO {
            (half, half)
        } else {
            let (sin, cos) = sin_cos(spin);
            (half * (cos + sin), half * (cos - sin))
        };

        let Mat4 { x_axis, y_axis, w_axis, .. } = self.to_world;
        out.extend((0..count).map(|lane| {
            let center = x_axis * x[lane] + y_axis * y[lane] + w_axis;
            let rising = x_axis * reach_x[lane] + y_axis * reach_y[lane];
            let falling = x_axis * reach_y[lane] - y_axis * reach_x[lane];
            let corner = |index: usize, point: Lanes| Vertex {
                position: point.truncate().into(),
                color: colors[lane],
                tex_coord: self.tex_coords.0[index],
            };
            let (left, right) = ([center - falling, center - rising], [center + rising, center + falling]);
            Quad { corners: [corner(0, left[0]), corner(1, left[1]), corner(2, right[0]), corner(3, right[1])] }
        }));
    }
}
