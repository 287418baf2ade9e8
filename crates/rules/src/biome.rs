//! Terrain on the map, and the combat biomes that decide who lives there.

named_enum! {
    /// A kind of land, as far as encounters care.
    Biome {
        /// Open grass.
        Plains = "plains",
        /// Woods of any kind.
        Forest = "forest",
        /// Hot, dry land.
        Desert = "desert",
        /// Cold, bare land.
        Tundra = "tundra",
        /// Waterlogged land.
        Swamp = "swamp",
        /// The sea and its shores.
        Coastal = "coastal",
        /// High ground.
        Mountains = "mountains",
        /// Land that the dark has taken.
        CorruptedLands = "corrupted_lands",
        /// What is left of old cities.
        Ruins = "ruins",
        /// Ash and lava.
        Volcanic = "volcanic",
        /// Caves and dungeons.
        Underground = "underground",
        /// The safe heart of the world.
        CityOfLight = "city_of_light",
    }
}

named_enum! {
    /// A kind of land, as a map shows it.
    Terrain {
        /// Temperate grass.
        Grassland = "grassland",
        /// Tropical grass.
        Savanna = "savanna",
        /// Any forest, from taiga to jungle.
        Forest = "forest",
        /// Sand and bare rock.
        HotDesert = "hot_desert",
        /// Dry steppe and tundra.
        ColdDesert = "cold_desert",
        /// Frozen lowland.
        Ice = "ice",
        /// Flooded ground.
        Wetland = "wetland",
        /// Reeds and bog.
        Marsh = "marsh",
        /// Open water.
        Ocean = "ocean",
        /// The shore.
        Coast = "coast",
        /// Peaks and passes.
        Mountains = "mountains",
        /// High ice.
        Glacier = "glacier",
        /// Corrupted land.
        Corrupted = "corrupted",
        /// Ancient ruins.
        Ruins = "ruins",
        /// A volcano's slopes.
        Volcanic = "volcanic",
        /// A way below ground.
        Underground = "underground",
        /// The City of Light.
        CityOfLight = "city_of_light",
    }
}
