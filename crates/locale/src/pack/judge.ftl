### What only a judge reads, in the style of the scenes that it was fitted on.

judge-scene = { $place } with { $props }.
judge-scene-bare = { $place }.
judge-listens = It has remembered who it is. It understands every word, and will listen to an offer of peace.

judge-place-lair = A lair
judge-place-plains = A plain
judge-place-forest = A forest
judge-place-desert = A desert
judge-place-tundra = A tundra
judge-place-swamp = A swamp
judge-place-coastal = A coast
judge-place-mountains = A mountain pass
judge-place-corrupted-lands = A wasteland
judge-place-ruins = A ruin
judge-place-volcanic = A volcano's slope
judge-place-underground = A cave
judge-place-city-of-light = A city street
