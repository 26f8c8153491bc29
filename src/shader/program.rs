//! A program object, and the uniforms that the engine sets in it.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use glam::Mat3;

use super::source;
use crate::files::{self, FileName};
use crate::geometry::Mat4;
use crate::gl::{self, Gl, Numbers, ProgramName, Stage, Variable};
use crate::host::{Cx, c_random};
use crate::hosting::with_director;
use crate::matrix_stack::MatrixStacks;

/// A game may bind them elsewhere.
const ATTRIBUTES: [(&str, u32); 8] = [
    ("a_position", 0),
    ("a_color", 1),
    ("a_texCoord", 2),
    ("a_texcoord", 2),
    ("a_texCoord1", 3),
    ("a_texCoord2", 4),
    ("a_texCoord3", 5),
    ("a_normal", 6),
];

#[derive(Default)]
pub struct GameProgram {
    /// The object lasts only as long as the context that made it.
    object: RefCell<Option<(Weak<Gl>, ProgramName)>>,
    /// What errors call it: its files, or else its sources' first lines.
    labels: RefCell<[String; 2]>,
    /// The driver's, for the two stages and the link.
    pub logs: RefCell<[String; 3]>,
    pub uniforms: RefCell<Vec<Variable>>,
    pub attributes: RefCell<Vec<Variable>>,
    engine_uniforms: RefCell<Vec<Variable>>,
    is_linked: Cell<bool>,
    /// Its key, if it is one of the stock programs.
    pub stock: Cell<Option<&'static str>>,
}

/// An error names the shader, and has the driver's log.
impl GameProgram {
    pub fn compile_files(
        &self,
        cx: &mut Cx,
        names: [impl FileName; 2],
        header: &str,
        defines: &str,
    ) -> Result<(), String> {
        let [vertex, fragment] = names.map(|name| files::read(name).map_err(|error| error.to_string()));
        let files = [vertex?, fragment?];
        let labels = files.each_ref().map(|file| format!("\"{}\"", file.path.display()));
        self.compile_as(cx, labels, files.each_ref().map(|file| &file.bytes[..]), header, defines)
    }

    /// An empty source leaves its stage to the fixed pipeline.
    pub fn compile(&self, cx: &mut Cx, sources: [&[u8]; 2], header: &str, defines: &str) -> Result<(), String> {
        let labels = sources.map(|text| {
            let words: Vec<_> = String::from_utf8_lossy(text).split_whitespace().take(12).map(str::to_owned).collect();
            format!("that starts \"{}\"", words.join(" "))
        });
        self.compile_as(cx, labels, sources, header, defines)
    }

    fn compile_as(
        &self,
        cx: &mut Cx,
        labels: [String; 2],
        sources: [&[u8]; 2],
        header: &str,
        defines: &str,
    ) -> Result<(), String> {
        self.reset();
        let gl = gl::current(cx).ok_or("cannot compile a shader before there is a view")?;
        let name = gl.create_program().map_err(|error| error.to_string())?;
        self.object.replace(Some((Rc::downgrade(&gl), name)));
        ATTRIBUTES.iter().for_each(|&(attribute, location)| gl.bind_attribute(name, attribute, location));
        for (index, stage, noun) in [(0, Stage::Vertex, "vertex"), (1, Stage::Fragment, "fragment")] {
            if !sources[index].is_empty()
                && let Err(log) = gl.attach(name, stage, &source::complete(header, defines, sources[index]))
            {
                let message = format!("the {noun} shader {} does not compile:\n{}", labels[index], log.trim_end());
                self.logs.borrow_mut()[index] = log;
                self.object.take().inspect(|_| gl.delete_program(name));
                return Err(message);
            }
        }
        self.labels.replace(labels);
        Ok(())
    }

    pub fn link(&self) -> Result<(), String> {
        let (gl, name) = self.object().ok_or("cannot link a program that has not compiled")?;
        let result = gl.link(name);
        self.is_linked.set(result.is_ok());
        if let Err(log) = result {
            let [vertex, fragment] = &*self.labels.borrow();
            let message = format!("the shader {vertex} does not link with the shader {fragment}:\n{}", log.trim_end());
            self.logs.borrow_mut()[2] = log;
            return Err(message);
        }
        let (engine, own): (Vec<_>, _) =
            gl.uniforms(name).into_iter().partition(|uniform| uniform.name.starts_with("CC_"));
        for uniform in &engine {
            if let Some(Ok(unit)) = uniform.name.strip_prefix("CC_Texture").map(str::parse) {
                self.set(uniform.location, Numbers::Integers(1, &[unit]));
            }
        }
        self.engine_uniforms.replace(engine);
        self.uniforms.replace(own);
        self.attributes.replace(gl.attributes(name));
        Ok(())
    }

    pub fn reset(&self) {
        self.object().inspect(|(gl, name)| gl.delete_program(*name));
        self.object.take();
        self.is_linked.set(false);
        self.stock.set(None);
        self.logs.take();
        [&self.uniforms, &self.attributes, &self.engine_uniforms].iter().for_each(|list| drop(list.take()));
    }

    fn object(&self) -> Option<(Rc<Gl>, ProgramName)> {
        self.object.borrow().as_ref().and_then(|(gl, name)| Some((gl.upgrade()?, *name)))
    }

    /// Zero if it has none.
    pub fn name(&self) -> u32 {
        self.object().map_or(0, |(_, name)| name.get())
    }

    /// Puts it in use, if it is linked.
    pub fn select(&self) -> Option<Rc<Gl>> {
        self.object().filter(|_| self.is_linked.get()).inspect(|(gl, name)| gl.use_program(*name)).map(|(gl, _)| gl)
    }

    /// It leaves the program in use.
    pub fn set(&self, location: i32, numbers: Numbers<'_>) {
        self.select().inspect(|gl| gl.set_uniform(location, numbers));
    }

    pub fn location(&self, name: &str) -> Option<i32> {
        let (own, engine) = (self.uniforms.borrow(), self.engine_uniforms.borrow());
        own.iter().chain(&*engine).find(|uniform| uniform.name == name).map(|uniform| uniform.location)
    }

    pub fn reads_model_view(&self) -> bool {
        self.engine_uniforms
            .borrow()
            .iter()
            .any(|uniform| uniform.name.starts_with("CC_MV") || uniform.name == "CC_NormalMatrix")
    }

    /// Puts it in use, and sets the `CC_` uniforms that it reads.
    pub fn set_engine_uniforms(&self, cx: &mut Cx, model_view: &Mat4) -> Option<Rc<Gl>> {
        let time = with_director(cx, |_, director| {
            director.total_frames.get() as f32 * director.animation_interval.get() as f32
        });
        let (gl, projection) = (self.select()?, cx.state::<MatrixStacks>().projection.top);
        for Variable { name, location, .. } in &*self.engine_uniforms.borrow() {
            let matrix = |matrix: Mat4| gl.set_uniform(*location, Numbers::Matrices(4, &matrix.to_cols_array()));
            let vector = |vector: [f32; 4]| gl.set_uniform(*location, Numbers::Floats(4, &vector));
            match name.as_str() {
                "CC_PMatrix" => matrix(projection),
                "CC_MVMatrix" => matrix(*model_view),
                "CC_MVPMatrix" => matrix(projection * *model_view),
                "CC_NormalMatrix" => {
                    let normal = Mat3::from_mat4(*model_view).inverse().transpose();
                    gl.set_uniform(*location, Numbers::Matrices(3, &normal.to_cols_array()));
                }
                "CC_Time" => vector([time / 10.0, time, time * 2.0, time * 4.0]),
                // In cocos2d-x only the last of these is a wave.
                "CC_SinTime" => vector([time / 8.0, time / 4.0, time / 2.0, time.sin()]),
                "CC_CosTime" => vector([time / 8.0, time / 4.0, time / 2.0, time.cos()]),
                "CC_Random01" => vector([(); 4].map(|()| c_random())),
                _ => {}
            }
        }
        Some(gl)
    }
}

impl Drop for GameProgram {
    fn drop(&mut self) {
        self.reset();
    }
}
