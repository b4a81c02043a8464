//! The colour of each role, on light and on dark paper.
//!
//! The main contrast is blue against orange, which every common kind of colour blindness keeps, and nothing
//! is told by colour alone: each role also has its shape, letter or number.

use std::fmt;

use serde::Serialize;

use crate::engine::trace::{Ink, Role};

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// With a `share` of `other`, from 0 to 1.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.channels().map(f32::from), other.channels().map(f32::from));
        Self::from_channels([0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * share + 0.5) as u8))
    }

    pub fn distance(self, other: Self) -> u32 {
        self.channels().into_iter().zip(other.channels()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

/// Adds up colours, to give their mean.
#[derive(Default)]
pub struct Blend {
    sums: [u64; 3],
    count: u64,
}

impl Blend {
    pub fn add(&mut self, colour: Rgb) {
        self.sums.iter_mut().zip(colour.channels()).for_each(|(sum, channel)| *sum += u64::from(channel));
        self.count += 1;
    }

    pub fn mean(&self) -> Option<Rgb> {
        (self.count > 0).then(|| Rgb::from_channels(self.sums.map(|sum| (sum / self.count) as u8)))
    }
}

pub struct Palette {
    pub paper: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    plain: Rgb,
    series: [Rgb; Ink::SERIES],
    /// Heat maps from their least value to their greatest, all fit to bear `text`.
    danger_heat: [Rgb; 3],
    route_heat: [Rgb; 3],
    search_heat: [Rgb; 3],
}

macro_rules! colours {
    ($($colour:literal),*) => { [$(Rgb($colour)),*] };
}

pub const LIGHT: Palette = Palette {
    paper: Rgb(0xffffff),
    text: Rgb(0x1b2130),
    muted: Rgb(0x667085),
    floor: Rgb(0xeeece6),
    wall: Rgb(0x3d4557),
    plain: Rgb(0x7d8699),
    series: colours![0x0b5cd5, 0xc8420a, 0x00805a, 0xb5338a, 0x96690a, 0x0b8199, 0x6b46d6, 0x7a4a2b],
    danger_heat: colours![0xf0794a, 0xf9b35f, 0xfce7a2],
    route_heat: colours![0xc4dcfd, 0xa3c8fb, 0x82b2f7],
    search_heat: colours![0xc9ebee, 0x8ad1de, 0x5aaedc],
};

pub const DARK: Palette = Palette {
    paper: Rgb(0x12161f),
    text: Rgb(0xf0f3f9),
    muted: Rgb(0x9aa5ba),
    floor: Rgb(0x212836),
    wall: Rgb(0x677189),
    plain: Rgb(0x8590a6),
    series: colours![0x7dbbff, 0xff9a5c, 0x4fd6a3, 0xf590d0, 0xe8c94f, 0x5cd6ea, 0xb7a0ff, 0xd2ab8a],
    danger_heat: colours![0xb83d12, 0x8c4a14, 0x54431d],
    route_heat: colours![0x1d3c6e, 0x204a8c, 0x2458ab],
    search_heat: colours![0x17434e, 0x135c72, 0x1470a3],
};

impl Palette {
    pub fn ink(&self, ink: Ink) -> Rgb {
        match ink {
            Ink::Plain => self.plain,
            Ink::Route => self.series[0],
            Ink::Danger => self.series[1],
            Ink::Goal => self.series[2],
            Ink::Search => self.series[5],
            Ink::Series(index) => self.series[index % Ink::SERIES],
        }
    }

    /// The colour of a heat map at `share` of its greatest value.
    pub fn heat(&self, ink: Ink, share: f32) -> Rgb {
        let [low, middle, high] = match ink {
            Ink::Danger => self.danger_heat,
            Ink::Route => self.route_heat,
            _ => self.search_heat,
        };
        if share < 0.5 { low.mixed(middle, 2.0 * share) } else { middle.mixed(high, 2.0 * share - 1.0) }
    }

    /// A cell too small to be seen by itself. Walls fade, or they would muddy every colour around them.
    pub fn distant_ground(&self, role: Role) -> Rgb {
        if role == Role::Wall { self.wall.mixed(self.paper, 0.55) } else { self.ground(role) }
    }

    /// A cell with nothing on it.
    pub fn ground(&self, role: Role) -> Rgb {
        match role {
            Role::Floor | Role::Start => self.floor,
            Role::Wall => self.wall,
            Role::Outside => self.paper,
            Role::Hazard => self.danger_heat[0],
            Role::Goal | Role::Item => self.floor.mixed(self.ink(ink_of(role)), 0.3),
        }
    }
}

/// The ink of a cell's own letter and badge.
pub fn ink_of(role: Role) -> Ink {
    match role {
        Role::Start => Ink::Route,
        Role::Goal => Ink::Goal,
        Role::Hazard => Ink::Danger,
        Role::Item => Ink::Series(6),
        Role::Floor | Role::Wall | Role::Outside => Ink::Plain,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(one: Rgb, other: Rgb) -> f32 {
        let luminance = |colour: Rgb| {
            let linear = |value: f32| {
                if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
            };
            let [red, green, blue] = colour.channels().map(|channel| linear(f32::from(channel) / 255.0));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn numbers_and_letters_can_be_read_on_every_colour() {
        for palette in [LIGHT, DARK] {
            for heat in [palette.danger_heat, palette.route_heat, palette.search_heat].concat() {
                assert!(contrast(palette.text, heat) >= 4.5, "a number on {heat}");
            }
            for ink in palette.series {
                assert!(contrast(palette.paper, ink) >= 4.5, "a letter on {ink}");
            }
        }
    }
}
