"""The strike formula in plain Python with exact decimals: the baseline for `rules.rs`.

Reads a JSON list of strikes on standard input. Prints their totals, and the best time for one.
"""

import json
import sys
import timeit
from decimal import Decimal
from math import ceil, floor

PARITY, PER_POINT, IMPACT = Decimal("1.25"), Decimal("0.5"), 2
FREE_WORDS, BONUS, PENALTY = 2, Decimal("0.1"), Decimal("0.1")


def share(scaled, multiplier):
    return floor(scaled * multiplier) if multiplier < 0 else ceil(scaled * multiplier)


def strike(attack, defense, luck, feasibility, potential, new, overused, multipliers):
    base = max(1, (PARITY + PER_POINT * (attack - defense)) * luck)
    scaled = ceil(base * IMPACT * feasibility * potential)
    creativity = max(0, new - FREE_WORDS) * BONUS - overused * PENALTY
    bonus = sum(share(scaled, multiplier) for multiplier in multipliers)
    return max(0, scaled + share(scaled, creativity) + bonus)


def main():
    strikes = json.load(sys.stdin, parse_float=Decimal)

    def run():
        return [strike(*inputs) for inputs in strikes]

    seconds = min(timeit.repeat(run, number=1, repeat=200))
    json.dump({"totals": run(), "seconds_each": seconds / len(strikes)}, sys.stdout)


if __name__ == "__main__":
    main()
