### What traits, conditions, classes and items do. Every $percent is a whole number.

trait-pack-hunter = Pack hunter
trait-pack-hunter-text = +{ $attack } Attack while an ally stands.
trait-rage = Rage
trait-rage-text = +{ $attack } Attack once it is down to { $percent }% health.
trait-coward = Coward
trait-coward-text = Runs off with its coin once it is down to { $percent }% health.
trait-slow = Slow
trait-slow-text = Acts last, and only every other round.
trait-resilient = Resilient
trait-resilient-text = Gets up once, unless its weakness fells it.
trait-spellcaster = Spellcaster
trait-spellcaster-text = Its spells ignore { $percent }% of your Defense.
trait-armoured = Armour
trait-armoured-text = +{ $defense } Defense against blades and missiles, until its weakness is hit.
trait-multiattack = Multiple attacks
trait-multiattack-text = Strikes { $attacks } times a turn.
trait-disease = Disease
trait-disease-text = An unguarded bite costs { $damage } HP a turn for { $turns } turns.
trait-life-drain = Life drain
trait-life-drain-text = Heals by { $percent }% of the damage that it deals.
trait-flying = Flight
trait-flying-text = Hard to reach with blows and blades, until a missile or trap downs it.
trait-reckless = Reckless
trait-reckless-text = +{ $attack } Attack and −{ $defense } Defense.

## An enemy's conditions.

condition-enraged = Enraged
condition-enraged-text = It hits harder.
condition-grounded = Grounded
condition-grounded-text = It can no longer fly.
condition-exposed = Exposed
condition-exposed-text = Its weakness has been hit, and any armour is broken.
condition-shaken = Shaken
condition-shaken-text = Its next move is weaker.
condition-risen = Risen
condition-risen-text = It will not get up again.

## A hero's conditions.

condition-assist = Assist
condition-assist-text = In duels, a boss has { $hp }% of its health and hits { $attack }% as hard. In skirmishes, enemies hit { $moves }% as hard.
condition-resolve = Resolve
condition-resolve-text = +{ $defense } Defense until you win a skirmish.
condition-guarding = Guarding
condition-guarding-text = Takes { $percent }% of each blow.
condition-riposte = Riposte
condition-riposte-text = +{ $attack } Attack on the next hit.
condition-fever = Fever
condition-fever-text = Loses { $damage } HP a turn, { $turns } more times.
condition-fallen = Fallen
condition-fallen-text = Gets up after the fight, or with a potion.

## A class's talent. $harms is a list.

talent-overpower = +{ $attack } Attack with { $harms }, which also ignore armour and resistance.
talent-shake = +{ $attack } Attack with { $harms }, which also weaken the enemy's next move.
talent-snare = +{ $attack } Attack with { $harms }, which also cost each enemy one move.
talent-guards-party = { $talent } Defending guards the whole party.

## An item's effects, and what changed a blow. Each $by has its sign.

effect-stat = { $by } { $stat }
effect-feasibility = { $by } feasibility
effect-potential-damage = { $by } potential damage
effect-answered-within = { $by }% damage when written within { $count } s
effect-answered-after = { $by }% damage when writing takes over { $count } s
effect-new-words-at-least = { $by }% damage with { $count } or more new words
effect-new-words-at-most =
    { $count ->
        [0] { $by }% damage with no new word
       *[other] { $by }% damage with { $count } or fewer new words
    }
effect-overused-words-at-least = { $by }% damage with { $count } or more overused words
effect-overused-words-at-most =
    { $count ->
        [0] { $by }% damage with no overused word
       *[other] { $by }% damage with { $count } or fewer overused words
    }
effect-deck-word = { $by }% damage with a word from your deck
change-feasibility = feasibility × { $share }
change-potential-damage = potential damage × { $share }
cause-resistance = Resistance
cause-guard = Guard

use-potion = Heals { $percent }% of a hero's health, and cures fever
use-attack-regular = Regular duel attack: base { $base }
use-attack-special = Special duel attack: base { $base }
use-defense-regular = Regular duel defence
use-defense-special = Special duel defence: good speech blocks more
use-weapon = Write "{ $noun }" to fight with { $harms }

## The arithmetic of a blow or a card.

step-base-damage = Base damage
step-judged-damage = Judged damage
step-creativity = Creativity
step-creativity-damage = Creativity damage
step-item-bonus = Item bonus
step-total = Total
step-rating = Rating
step-multiplier = Multiplier
step-damage-dealt = Damage dealt
step-damage-taken = Damage taken
formula-rounded-up = { $product }, rounded up
formula-rounded-down = { $product }, rounded down
formula-new = { $count } new
formula-overused = { $count } overused
formula-score = score { $score }
formula-level = level { $level }
formula-reveal = reveal
formula-needs-improvement = needs improvement
formula-okay = okay
formula-good = good
formula-excellent = excellent
