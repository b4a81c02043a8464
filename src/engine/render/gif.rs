//! A trace as a looping GIF, short enough for a forum post.
//!
//! Each frame holds only the pixels that changed, in the 255 colours that they use most.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::palette::Rgb;
use super::raster;
use super::sheet::{Layout, Sheet};
use crate::engine::trace::{Trace, thinned};
use crate::solvers::grid::Grid;
use crate::text::Lang;

const MOST_FRAMES_A_CHAPTER: usize = 32;
const UNCHANGED: u8 = 255;

/// The whole story, or one `step` of it.
pub fn animation(trace: &Trace, step: Option<usize>, lang: Lang) -> Vec<u8> {
    let mut file = Vec::new();
    let schedule = step.map_or_else(|| schedule(trace), |step| vec![(step, 0)]);
    encode(trace, schedule, lang, &mut file).expect("frames fit their sheet, and a vector takes any bytes");
    file
}

fn encode(
    trace: &Trace,
    schedule: Vec<(usize, u16)>,
    lang: Lang,
    file: &mut Vec<u8>,
) -> Result<(), gif::EncodingError> {
    let sizes = schedule.iter().map(|&(step, _)| Layout::of(trace, step, lang).size());
    let mut size = sizes.max_by_key(|size| size.height).unwrap_or_default();
    size.height = size.height.min(u16::MAX.into());

    let mut encoder = gif::Encoder::new(file, size.width as u16, size.height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut previous = None;
    for (step, delay) in schedule {
        let pixels = raster::paint(&Sheet::of(trace, step, lang), size);
        encoder.write_frame(&gif::Frame { delay, ..difference(previous.as_ref(), &pixels) })?;
        previous = Some(pixels);
    }
    Ok(())
}

/// The steps to show, and for how many hundredths of a second.
fn schedule(trace: &Trace) -> Vec<(usize, u16)> {
    let mut schedule = Vec::new();
    for chapter in &trace.chapters {
        let pace = (1000 / chapter.steps.len()).clamp(30, 160) as u16;
        schedule.extend(thinned(chapter.steps.clone(), MOST_FRAMES_A_CHAPTER).map(|step| match step {
            _ if step == trace.last_step() => (step, 600),
            _ if step == chapter.steps.start || step + 1 == chapter.steps.end => (step, 260),
            _ => (step, pace),
        }));
    }
    schedule
}

fn difference(previous: Option<&Grid<Rgb>>, pixels: &Grid<Rgb>) -> gif::Frame<'static> {
    let changed = pixels.values().iter().enumerate();
    let changed =
        changed.map(|(at, &colour)| previous.is_none_or(|old| old.values()[at] != colour).then_some(colour));
    let changed: Vec<_> = changed.collect();
    let runs = || changed.chunk_by(|a, b| a == b);

    let mut uses = HashMap::<Rgb, usize>::new();
    for run in runs() {
        if let Some(colour) = run[0] {
            *uses.entry(colour).or_default() += run.len();
        }
    }
    let mut colours: Vec<Rgb> = uses.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(uses[colour]), *colour));
    let palette = chosen(&colours);
    let nearest = |colour: Rgb| (0..palette.len()).min_by_key(|&index| palette[index].distance(colour));
    let indices: HashMap<Rgb, u8> =
        colours.iter().map(|&colour| (colour, nearest(colour).unwrap_or(0) as u8)).collect();

    let buffer = runs()
        .flat_map(|run| std::iter::repeat_n(run[0].map_or(UNCHANGED, |colour| indices[&colour]), run.len()));
    let mut table: Vec<u8> = palette.iter().flat_map(|colour| colour.channels()).collect();
    table.resize(3 * 256, 0);
    let (width, height) = (pixels.size().width as u16, pixels.size().height as u16);
    let frame =
        gif::Frame::from_palette_pixels(width, height, buffer.collect::<Vec<_>>(), table, Some(UNCHANGED));
    gif::Frame { dispose: gif::DisposalMethod::Keep, ..frame }
}

/// The first of `colours` that fit in a palette, skipping near twins so that a heat map leaves room.
fn chosen(colours: &[Rgb]) -> Vec<Rgb> {
    let room = usize::from(UNCHANGED);
    let mut least_distance = 0;
    loop {
        let mut palette: Vec<Rgb> = Vec::new();
        for &colour in colours {
            if palette.len() <= room && palette.iter().all(|kept| kept.distance(colour) > least_distance) {
                palette.push(colour);
            }
        }
        if palette.len() <= room {
            return palette;
        }
        least_distance = 2 * least_distance + 8;
    }
}
