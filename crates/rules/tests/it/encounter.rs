use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use wordlight_rules::{
    Biome, Budget, Decimal, Encounter, EncounterInput, Party, Ruleset, Terrain, limits,
};

use crate::{dec, rng, seeded};

fn place(cr: &str, biome: Biome, level: u32, size: u32, budget: Budget) -> EncounterInput {
    EncounterInput {
        cr: dec(cr),
        biome,
        party: Party { level, size },
        budget,
    }
}

fn build(rules: &Ruleset, input: EncounterInput, seed: u64) -> Encounter {
    rules.encounter(&input, &mut rng(seed)).unwrap()
}

/// The cost and size of every possible group, found the slow way.
fn every_group(rules: &Ruleset, biome: Biome, budget: Budget) -> Vec<(Decimal, u32)> {
    let price = |cr| {
        if budget == Budget::Xp {
            rules.xp_for(cr).into()
        } else {
            cr
        }
    };
    let prices: Vec<Decimal> = rules
        .natives(biome)
        .map(|(_, kind)| price(kind.cr))
        .collect();
    let mut sums = BTreeSet::from([Decimal::ZERO]);
    let mut groups = Vec::new();
    for size in 1..=10 {
        sums = sums
            .iter()
            .flat_map(|sum| prices.iter().map(move |price| sum + price))
            .collect();
        let row = rules
            .encounters
            .group_multipliers
            .iter()
            .find(|row| size <= row.up_to)
            .unwrap();
        let multiplier = if budget == Budget::Xp {
            Decimal::ONE
        } else {
            row.multiplier
        };
        groups.extend(sums.iter().map(|sum| (sum * multiplier, size)));
    }
    groups
}

fn assert_legal(rules: &Ruleset, input: EncounterInput, seed: u64) {
    let built = build(rules, input, seed);
    let natives: Vec<_> = rules.natives(built.habitat).collect();
    assert!(
        built
            .group
            .enemies
            .iter()
            .all(|name| natives.iter().any(|(native, _)| *native == name))
    );
    assert_eq!(built.group, rules.group(&built.group.enemies).unwrap());

    let cost = if input.budget == Budget::Xp {
        built.group.xp.into()
    } else {
        built.group.effective_cr
    };
    let mut legal = every_group(rules, built.habitat, input.budget);
    legal.retain(|(cost, _)| *cost <= built.max_cost);
    assert_eq!(built.over_budget, legal.is_empty());
    let smallest_fit = legal
        .iter()
        .filter(|(cost, _)| *cost >= built.min_cost)
        .map(|(_, size)| *size)
        .min();
    assert_eq!(
        built.under_budget,
        smallest_fit.is_none() && !legal.is_empty()
    );
    match (smallest_fit, legal.iter().max()) {
        (Some(size), _) => {
            assert!(
                (built.min_cost..=built.max_cost).contains(&cost),
                "{built:?}"
            );
            assert!(built.group.enemies.len() as u32 <= size + 1, "{built:?}");
        }
        (None, Some((dearest, _))) => assert_eq!(cost, *dearest, "{built:?}"),
        (None, None) => assert_eq!(
            built.group.enemy_crs,
            [natives.iter().map(|(_, kind)| kind.cr).min().unwrap()]
        ),
    }
}

/// The default rules with these CRs living in the desert, and a narrow window.
fn desert_of(crs: impl IntoIterator<Item = Decimal>) -> Ruleset {
    let mut tables = (*Ruleset::default()).clone();
    tables.encounters.min_share = dec("1.08");
    let mut kind = tables.enemies["Bandit"].clone();
    kind.biomes = vec![Biome::Desert];
    for (number, cr) in crs.into_iter().enumerate() {
        kind.cr = cr;
        tables
            .enemies
            .insert(format!("Enemy {number}"), kind.clone());
    }
    tables.try_into().unwrap()
}

prop_compose! {
    fn any_place()(
        hundredths in 1..3000_i64, biome in select(&Biome::ALL), budget in select(&Budget::ALL),
        level in prop_oneof![1..6_u32, 1..=100_u32], size in prop_oneof![1..5_u32, 1..=20_u32],
    ) -> EncounterInput {
        EncounterInput { cr: Decimal::new(hundredths, 2), biome, party: Party { level, size }, budget }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_built_encounter_is_legal(input in any_place(), seed: u64) {
        assert_legal(&Ruleset::default(), input, seed);
    }

    #[test]
    fn so_is_every_encounter_of_a_designers_enemies(
        hundredths in prop::collection::vec(prop_oneof![5..12_i64, 95..105_i64, 5..900_i64], 1..5),
        input in any_place(),
        seed: u64,
    ) {
        let rules = desert_of(hundredths.into_iter().map(|cr| Decimal::new(cr, 2)));
        assert_legal(&rules, EncounterInput { biome: Biome::Desert, ..input }, seed);
    }

    #[test]
    fn adding_an_enemy_never_lowers_effective_cr(
        names in prop::collection::vec(select(Ruleset::default().enemies.keys().cloned().collect::<Vec<_>>()), 2..=10),
    ) {
        let effective_cr = |names| Ruleset::default().group(names).unwrap().effective_cr;
        prop_assert!(effective_cr(&names[..]) > effective_cr(&names[1..]));
    }

    #[test]
    fn farther_is_never_safer(near in 0..1500_u32, further_by in 0..500_u32, input in any_place()) {
        let rules = Ruleset::default();
        let cr = |distance: u32| rules.cell(distance.into(), 997.into()).unwrap().cr;
        prop_assert!(cr(near + further_by) >= cr(near));
        let target = |cr| build(&rules, EncounterInput { cr, budget: Budget::Land, ..input }, 0).target;
        prop_assert!(target(input.cr + cr(near)) >= target(input.cr));
    }
}

#[test]
fn a_target_with_no_decimal_form_admits_a_group_exactly_on_its_bound() {
    // 2500 XP is CR 5⅓, and 1.2 times that is 6.4.
    let fits = |cr| {
        let rules = desert_of([dec(cr)]);
        !build(&rules, place("1", Biome::Desert, 25, 1, Budget::Party), 0).over_budget
    };
    assert!(fits("6.4") && !fits("6.4001"));
}

#[test]
fn clusters_of_near_equal_enemies_do_not_stall_the_search() {
    let cluster = |start: i64| (0..450).map(move |step| Decimal::new(start + step, 4));
    let rules = desert_of(cluster(500).chain(cluster(400_000)));
    for cr in (100..=1000).step_by(7) {
        let built = build(
            &rules,
            place(&cr.to_string(), Biome::Desert, 1, 1, Budget::Land),
            0,
        );
        assert!(built.group.effective_cr <= built.max_cost && !built.over_budget);
    }
}

#[test]
fn the_largest_party_and_budget_get_the_strongest_group() {
    let rules = Ruleset::from_toml(
        "[encounters]\nxp_per_level.deadly = 10000\nxp_per_extra_cr = 1\nmax_share = 10",
    )
    .unwrap();
    for budget in Budget::ALL {
        let input = place(
            "7.9228162514264337593543950335",
            Biome::Ruins,
            limits::PARTY_LEVEL,
            limits::PARTY_SIZE,
            budget,
        );
        assert_eq!(build(&rules, input, 0).group.enemies, ["Hell Knight"; 10]);
    }
}

#[test]
fn groups_are_mixed_where_they_can_be_and_vary_with_the_seed() {
    let input = place("20", Biome::CorruptedLands, 1, 1, Budget::Land);
    let groups: BTreeSet<_> = (0..100)
        .map(|seed| build(&Ruleset::default(), input, seed).group.enemies)
        .collect();
    assert!(groups.len() > 10);
    assert!(
        groups
            .iter()
            .all(|group| group.iter().collect::<BTreeSet<_>>().len() == group.len())
    );
}

#[test]
fn every_enemy_but_the_boss_turns_up() {
    let rules = Ruleset::default();
    let places = Biome::ALL.into_iter().flat_map(|biome| {
        ["0.25", "1", "3", "6", "12"].map(|cr| place(cr, biome, 1, 1, Budget::Land))
    });
    let met: BTreeSet<_> = places
        .flat_map(|input| (0..10).map(move |seed| (input, seed)))
        .flat_map(|(input, seed)| build(&rules, input, seed).group.enemies)
        .collect();
    assert_eq!(
        (met.len(), met.contains("Corrupted Arch-Demon")),
        (16, false)
    );
}

#[test]
fn only_empty_biomes_borrow_from_the_plains() {
    let habitat = |biome| {
        build(
            &Ruleset::default(),
            place("0.5", biome, 1, 1, Budget::Party),
            0,
        )
        .habitat
    };
    let borrowing: Vec<_> = Biome::ALL
        .into_iter()
        .filter(|&biome| habitat(biome) != biome)
        .collect();
    assert_eq!(borrowing, [Biome::Desert, Biome::Tundra, Biome::Coastal]);
    assert_eq!(habitat(Biome::Tundra), Biome::Plains);
}

#[test]
fn every_terrain_is_mapped_and_every_biome_has_a_terrain() {
    let rules = Ruleset::default();
    assert_eq!(rules.terrain.len(), Terrain::ALL.len());
    assert_eq!(
        BTreeSet::from(Terrain::ALL.map(|terrain| rules.biome_of(terrain))),
        Biome::ALL.into()
    );
}

#[test]
fn xp_takes_the_lower_row_and_grows_past_the_table() {
    let xp = ["0.1", "0.75", "7.9", "8", "20", "20.9", "21", "102"]
        .map(|cr| Ruleset::default().xp_for(dec(cr)));
    assert_eq!(xp, [50, 100, 2900, 3900, 25_000, 25_000, 29_000, 353_000]);
}

#[test]
fn party_level_is_the_mean_with_halves_up() {
    assert_eq!(
        [&[1, 2][..], &[1, 1, 2], &[3, 4, 4, 3]].map(|levels| Party::of(levels.to_vec()).level),
        [2, 1, 4]
    );
}
