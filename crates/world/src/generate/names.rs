//! Names for lands and towns: short compounds that a learner of English can say.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

const ROOTS: &str = "Alder Amber Apple Ash Aspen Badger Barley Bell Birch Black Bramble Briar Candle \
    Cedar Cinder Clover Copper Crane Crow Dove Dun Elder Elm Ember Fair Falcon Fallow Fern Finch Flint \
    Fox Glass Grey Hart Hawk Hazel Heather Heron Holly Honey Iron Ivy Lark Linden Long Maple Marl Mist \
    Moss Nettle Oak Otter Penny Pine Quill Raven Reed Robin Rook Rose Rowan Rush Sable Silver Slate \
    Sorrel Sparrow Stone Swan Tallow Thistle Thorn Whit Willow Wren Yarrow";
const CITIES: &str = "Aurelia Brightspire Candlemere Clarion Dawnhold Daybreak Everglow Halcyon \
    Highlantern Lucerna Lumen Morningstar Solace Sunspire";
const LAND_STEMS: &str = "Aer Bel Cal Cor Eld Esk Gal Hal Ith Lor Mer Nor Or Sel Tal Thes Val Ver";
const LAND_ENDINGS: &str = "adia amar ander avia edon enne eria essa imar ion ora oway";

/// What a town is named after.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    Shore,
    River,
    Hills,
    Woods,
    Fields,
}

impl Setting {
    fn endings(self) -> &'static str {
        match self {
            Self::Shore => "haven mouth port strand wick cove quay sound",
            Self::River => "ford bridge brook mill weir water beck",
            Self::Hills => "fell crag ridge scar tor cliff watch",
            Self::Woods => "wood holt glade grove shaw hollow den",
            Self::Fields => "field stead ton mead bury cross well",
        }
    }
}

/// Hands out town names, none of them twice, and uses every root before it repeats one.
pub(super) struct Namer {
    roots: Vec<&'static str>,
    taken: HashSet<String>,
}

impl Namer {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut roots: Vec<_> = ROOTS.split(' ').collect();
        roots.shuffle(rng);
        Self {
            roots,
            taken: HashSet::new(),
        }
    }

    pub fn land(rng: &mut impl Rng) -> String {
        [pick(LAND_STEMS, rng), pick(LAND_ENDINGS, rng)].concat()
    }

    pub fn city(rng: &mut impl Rng) -> String {
        pick(CITIES, rng).to_owned()
    }

    pub fn town(&mut self, setting: Setting, rng: &mut impl Rng) -> String {
        loop {
            self.roots.rotate_left(1);
            let (root, ending) = (self.roots[0], pick(setting.endings(), rng));
            let stutters = root.ends_with(&ending[..1]);
            let name = [root, ending].concat();
            if !stutters && self.taken.insert(name.clone()) {
                return name;
            }
        }
    }
}

fn pick(words: &'static str, rng: &mut impl Rng) -> &'static str {
    let words: Vec<_> = words.split(' ').collect();
    words.choose(rng).copied().unwrap_or_default()
}
