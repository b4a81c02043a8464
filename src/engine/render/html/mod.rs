//! The HTML player, as a page of its own or as a part of another.
//!
//! A page that holds players puts [`STYLE`] in a `<style>` and [`SCRIPT`] in a `<script>`, once each.

mod payload;

use askama::Template;

use crate::engine::trace::Trace;
use crate::text::{Lang, printable};

/// The base style sheet, with light and dark variables, then the player's.
pub const STYLE: &str = concat!(include_str!("base.css"), include_str!("player.css"));

/// Brings every player of the page to life, wherever in the page it is put.
pub const SCRIPT: &str = concat!(
    "(() => {\n'use strict';\n",
    include_str!("trace.js"),
    include_str!("painter.js"),
    include_str!("gestures.js"),
    include_str!("stage.js"),
    include_str!("player.js"),
    "})();\n",
);

#[derive(Template)]
#[template(path = "engine/render/html/player.html")]
struct Player<'a> {
    trace: &'a Trace,
    lang: Lang,
    /// The step shown first.
    step: usize,
}

#[derive(Template)]
#[template(path = "engine/render/html/page.html")]
struct Page<'a> {
    player: Player<'a>,
    lang: Lang,
}

impl Page<'_> {
    /// Whether the map leaves room for the words beside it, on a wide screen.
    fn is_upright(&self) -> bool {
        let size = self.player.trace.scene.size();
        2 * size.width <= 3 * size.height
    }
}

impl Player<'_> {
    fn title(&self) -> String {
        printable(self.trace.title.get(self.lang))
    }

    fn payload(&self) -> String {
        payload::encode(self.trace, self.lang)
    }
}

/// A fragment that opens on the key step. A page may hold any number of them.
pub fn player(trace: &Trace, lang: Lang) -> String {
    Player { trace, lang, step: trace.key_step }.to_string()
}

/// A whole page that needs no network, and opens on `step`.
pub fn page(trace: &Trace, step: usize, lang: Lang) -> String {
    Page { player: Player { trace, lang, step }, lang }.to_string()
}
