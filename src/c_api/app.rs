//! The window, the loop and the scenes.

use super::pointers::{Node, Text};
use super::status::attempt;
use crate::api::{App, Director, Error, Game, Result, Rgb, Size, assets};
use crate::host::engine_state;

/// It is out of here while a frame runs.
#[derive(Default)]
struct OpenGame(Option<Game>);
engine_state!(OpenGame);

fn take_game() -> Result<Game> {
    let game = crate::api::enter(|cx| cx.state::<OpenGame>().0.take());
    game.ok_or_else(|| Error::Invalid("the application is not open, or is in the middle of a frame".into()))
}

fn keep_game(game: Game) {
    crate::api::enter(|cx| cx.state::<OpenGame>().0 = Some(game));
}

/// Opens a window of this design size. It obeys COCOS_RS_HEADLESS, COCOS_RS_FRAMES and COCOS_RS_SCREENSHOT.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_app_open(title: Text, width: f32, height: f32) -> bool {
    attempt(|| {
        keep_game(App::new(title.get()?, (width, height)).open()?);
        Ok(true)
    })
}

/// Runs frames in the engine's own loop until the game ends or the window is closed, and then closes it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_app_run() {
    attempt(|| take_game().map(Game::run));
}

/// Takes input and runs one frame of this length, without waiting, for a loop of your own. It returns false once
/// the game has ended or the window has been closed.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_app_step(seconds: f32) -> bool {
    attempt(|| {
        let mut game = take_game()?;
        let goes_on = game.step(seconds);
        keep_game(game);
        Ok(goes_on)
    })
}

/// Ends the scenes and closes the window, after a loop of your own.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_app_close() {
    attempt(|| take_game().map(drop));
}

/// Has files looked for in this folder, before `Resources` beside the executable.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_add_resource_folder(folder: Text) {
    attempt(|| folder.get().map(assets::add_folder));
}

/// The scene that is being shown, or null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_scene() -> Node {
    Director::scene().map(|scene| Node::borrowed(&scene)).unwrap_or_default()
}

/// Shows a scene from the next frame on, in place of the present one or as the first.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_replace_scene(scene: Node) {
    attempt(|| scene.get_as().map(|scene| Director::replace_scene(&scene)));
}

/// Shows a scene, and keeps the present one paused beneath it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_push_scene(scene: Node) {
    attempt(|| scene.get_as().map(|scene| Director::push_scene(&scene)));
}

/// Goes back to the scene beneath. Popping the last one ends the game.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_pop_scene() {
    Director::pop_scene();
}

/// Ends the game in place of the next frame.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_end() {
    Director::end();
}

/// Holds every action and timer, or lets them go on.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_set_paused(paused: bool) {
    if paused { Director::pause() } else { Director::resume() }
}

/// The design size.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_size() -> Size {
    Director::size()
}

/// How many frames have been drawn.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_frame_count() -> u32 {
    Director::frame_count()
}

/// How many frames a second the engine's own loop aims for. It starts at 60.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_set_frame_rate(frames_per_second: u16) {
    Director::set_frame_rate(frames_per_second);
}

/// The colour behind the scene. It starts black.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_director_set_background(color: Rgb) {
    Director::set_background(color);
}
