### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

## What an action is for. Each is a short verb, on the button that sends it and on a tag before an idea.

aim-heal = Heal
aim-protect = Protect
# To distract, blind or trip an enemy.
aim-hinder = Hinder
# To talk an enemy into giving up.
aim-parley = Parley
# Before an idea that attacks with something that lies in the scene.
aim-prop = Prop

## Props: things that lie in the scene, such as a barrel

# For screen readers, naming the row of props.
props-label = Props
# A button on a prop's picture.
prop-write = Write “{ $prop }” in your action
prop-used = Used
# These two are shown in the first fights.
hint-props = Things on the stage hit hard, but each works once.
hint-aims = You can also heal, protect, hinder or talk.

## How the action in the box would be taken, shown before it is sent

# A small button that asks the judge.
forecast-check = Check
forecast-offer = See what this would do before you send it.
forecast-waiting = Reading…
# A chat server was asked, and gave no answer.
forecast-failed = No reading this time. You can still send it.
# Between the Heal or Protect button and a list of the heroes' names, of which one is picked.
forecast-friend = For

## What an action did

# Small, under a number in large figures.
report-heal-caption = HP
# Under a percentage of an enemy's next move.
report-protect-caption = stopped
# Under a percentage with a plus sign.
report-hinder-caption = Attack
# Under a number with a minus sign. Will is an enemy's wish to go on fighting.
report-parley-caption = will
# How well an action serves its aim.
strength = Strength
report-strength = Strength { $percent }
report-also-damage = It also deals { $damage } damage.
report-riddle = You have answered the riddle!

## An enemy. Will is its wish to go on fighting.

foe-will = Will { $will }
foe-will-label = Will of { $name }
# Beside its description.
foe-hp-and-will = { $hp } HP, { $will } will
# A small tag over an enemy.
intent-misses = Will miss

## A boss

boss-label = The boss's rule and riddle
# Leads into the question.
riddle-heading = Riddle
riddle-how = To answer, write the answer in any action.

## A word that rises from a fighter. Yielded, Spared and Bribed also stay as a tag over an enemy that gave up.

twist-missed = Missed
twist-yielded = Yielded
twist-spared = Spared
twist-bribed = Bribed
# Its wounds closed.
twist-regrew = Regrew
twist-gathered = Stronger
twist-scattered = Weaker
# Its riddle was answered.
twist-answered = Answered!
fighter-protected = Protected
fighter-hindered = Hindered
# $change has its minus sign.
fighter-swayed = { $change } will
