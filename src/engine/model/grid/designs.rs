//! The maps that are made on purpose, so that no array, queue or integer that is too small goes unnoticed.

use std::sync::Arc;

use super::decisive::Decisive;
use super::draft::Aim;
use super::maps::Maps;
use super::recipe::{MapRecipe, Purpose};
use super::simpler::plain_floor;
use super::twist::{Pattern, Twist};
use crate::engine::model::Shape;
use crate::solvers::input::{Field, Format, Meaning, Symbol, SymbolKind};

/// Every side up to this is tried.
const SWEPT: i64 = 128;
/// A few random maps of this side hold between them nearly every pattern of a dozen cells.
const SCATTERED_SIDE: usize = 100;
/// The most cells of a map that any right program gets through at once.
const SMALL_AREA: usize = 60_000;
/// How many characters get a uniform map of the full size. The others get a smaller one.
const UNIFORM: usize = 12;

/// A recipe but for its seed: a shape, an aim, a width, a height and a purpose.
type Design = (Shape, Aim, usize, usize, Purpose);

fn recipes(maps: &Arc<Maps>, seed: u64, first_stream: u64, designs: Vec<Design>) -> Vec<MapRecipe> {
    let recipe = |(stream, (shape, aim, width, height, purpose))| MapRecipe {
        maps: maps.clone(),
        seed,
        stream,
        shape,
        aim,
        width,
        height,
        purpose,
    };
    (first_stream..).zip(designs).map(recipe).collect()
}

/// The legal values among `more`, at the bounds and around the powers of two, in order.
fn edges(field: &Field, more: impl Iterator<Item = i64>) -> Vec<i64> {
    let (least, most) = (*field.legal.start(), *field.legal.end());
    let powers = (1..=16).chain([31, 32, 53]).map(|exponent| 1_i64 << exponent);
    let around = powers.flat_map(|power| [power - 1, power, power + 1, -power, -power - 1]);
    let bounds = [least, least.saturating_add(1), most.saturating_sub(1), most];
    let mut values: Vec<_> =
        more.chain(around).chain(bounds).filter(|value| field.legal.contains(value)).collect();
    values.retain(|value| !field.is_size() || (value - least) % field.step == 0);
    values.sort_unstable();
    values.dedup();
    values
}

/// Each side on the thinnest map that has it, each other number where it decides the answer, and each small
/// pattern of walls.
pub fn sweep(maps: &Arc<Maps>, seed: u64) -> Vec<MapRecipe> {
    let (format, mut designs) = (&maps.format, Vec::new());
    for field in format.fields().filter(|field| field.is_size()) {
        for side in edges(field, 1..=SWEPT).into_iter().map(|side| side as usize) {
            let (width, height) = match field.meaning {
                Meaning::Width => (side, 1),
                Meaning::Height { .. } => (1, side),
                // The largest square is among the stress cases.
                _ if side as i64 == *field.legal.end() => continue,
                _ => (side, side),
            };
            // A ladder needs connectors for its size to matter; a map needs a way from end to end.
            let shape = if maps.generators.has_free_cells { Shape::Open } else { Shape::Random };
            designs.push((shape, Aim::LongRoute, width, height, Purpose::Side));
        }
    }
    for (index, field) in format.fields().filter(|field| !field.is_size()).enumerate() {
        for value in edges(field, std::iter::empty()) {
            let neighbours = [value.checked_sub(1), value.checked_add(1)].into_iter().flatten();
            for neighbour in neighbours.filter(|next| field.legal.contains(next)) {
                let decisive = Decisive { index, value, neighbour };
                let side = decisive.side().min(*format.sides().end());
                designs.push((Shape::Snake, Aim::Chance, side, side, Purpose::Decisive(decisive)));
            }
        }
    }
    let side = SCATTERED_SIDE.min(*format.sides().end());
    let scattered = [Shape::Dense, Shape::Dense, Shape::Random].into_iter().cycle().take(if maps.is_costly {
        6
    } else {
        18
    });
    designs.extend(scattered.map(|shape| (shape, Aim::Chance, side, side, Purpose::Any)));
    let mut recipes = recipes(maps, seed, 1 << 42, designs);
    recipes.sort_by_key(|recipe| format.fit(recipe.width, recipe.height).area());
    recipes
}

/// A few maps on the way to the largest size, then the thin ones, the twisted ones, and the winding ones.
pub fn stress_cases(maps: &Arc<Maps>, seed: u64) -> Vec<MapRecipe> {
    use Aim::{Chance, LargeAnswer, LongRoute};
    use Shape::{Dense, Maze, Open, Random, Snake, Sparse, Spiral, Zigzag};
    let (side, any) = (*maps.format.sides().end(), Purpose::Any);
    let mut designs = Vec::new();
    for side in [side / 16, side / 4].into_iter().filter(|&side| side > 12) {
        designs.extend([(Random, Chance, side, side, any), (Zigzag, LargeAnswer, side, side, any)]);
    }
    if maps.format.squares().is_none() {
        let thin = [(1, side), (side, 1), (3, side), (side, 3)];
        designs.extend(thin.map(|(width, height)| (Sparse, Chance, width, height, any)));
    }
    let cheap = designs.len();
    let full = [
        (Open, LongRoute),
        (Open, LargeAnswer),
        (Sparse, LargeAnswer),
        (Random, Chance),
        (Random, LongRoute),
        (Dense, Chance),
        (Maze, LongRoute),
        (Spiral, LargeAnswer),
        (Snake, LongRoute),
        (Snake, LargeAnswer),
        (Zigzag, LongRoute),
        (Zigzag, LargeAnswer),
    ];
    designs.extend(full.map(|(shape, aim)| (shape, aim, side, side, any)));
    let mut all = recipes(maps, seed, 1 << 40, designs);
    if maps.generators.has_free_cells {
        let twisted = twists(&maps.format, side).into_iter();
        let twisted = twisted.map(|(twist, side)| (Open, LargeAnswer, side, side, Purpose::Twist(twist)));
        all.splice(cheap..cheap, recipes(maps, seed, 1 << 43, twisted.collect()));
    }
    all
}

/// Each with the side to make it at.
fn twists(format: &Format, side: usize) -> Vec<(Twist, usize)> {
    let area = format.fit(side, side).area();
    let plentiful = || format.symbols.iter().filter(|symbol| *symbol.legal.end() >= area);
    let characters = plentiful().flat_map(|symbol| symbol.characters.iter().copied());
    let uniform = characters.enumerate().map(|(index, floor)| {
        let twist = Twist::Paint { pattern: Pattern::Shape(Shape::Open), floor, wall: floor };
        (twist, if index < UNIFORM { side } else { side.min(40) })
    });

    let mut others = Vec::new();
    for (symbol, own) in format.symbols.iter().enumerate() {
        // A marker with a small bound reaches it in one map.
        let is_scarce = *own.legal.end() < area;
        if *own.legal.end() > 1 && (own.kind == SymbolKind::Marker || is_scarce) {
            let shares = if is_scarce { &[100][..] } else { &[2, 25, 100] };
            others.extend(shares.iter().map(|&percent| Twist::Crowd { symbol, percent }));
        }
    }
    let floor = plain_floor(format);
    let walls =
        plentiful().filter(|symbol| symbol.kind == SymbolKind::Wall).map(|symbol| symbol.characters[0]);
    let mut pairs: Vec<_> = walls.take(1).map(|wall| (floor, wall)).collect();
    // Among digits, any may be the one that stops a walk.
    if let Some(&[first, second, ref rest @ ..]) = format.symbol(floor).map(|symbol| &symbol.characters[..]) {
        pairs.extend([(second, first), (first, *rest.last().unwrap_or(&second))]);
    }
    let is_optional = |symbol: &Symbol| {
        symbol.kind == SymbolKind::Marker && symbol.legal.contains(&0) && symbol.legal.contains(&1)
    };
    // The usual winding maps have optional markers and random digits in the way.
    let needs_bare = format.symbols.iter().any(is_optional) || pairs.len() > 1;
    let trees = (0..format.required_cells().clamp(1, 3)).map(|root| Pattern::Tree { root });
    let forks = (0..3).filter(|_| format.required_cells() >= 3).map(|aside| Pattern::Fork { aside });
    let framed = [Pattern::Framed].into_iter().filter(|_| area <= SMALL_AREA);
    let bare = [Shape::Snake, Shape::Zigzag].map(Pattern::Shape).into_iter().filter(|_| needs_bare);
    for pattern in
        [Pattern::Checkerboard, Pattern::Cut].into_iter().chain(trees).chain(forks).chain(framed).chain(bare)
    {
        others.extend(pairs.iter().map(|&(floor, wall)| Twist::Paint { pattern, floor, wall }));
    }
    uniform.chain(others.into_iter().map(|twist| (twist, side))).collect()
}
