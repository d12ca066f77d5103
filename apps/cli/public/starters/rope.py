"""A coach for the Game of the Rope: it sends the weakest three who are sure to win, and else rests the best.

To do better, look at the mark and the trials that are left. docs/reference/bot-messages.md describes the messages.
"""
from __future__ import annotations

import json
import sys
from itertools import combinations


def pull(trio: tuple[dict, ...]) -> int:
    return sum(member["strength"] for member in trio)


def pick(view: dict) -> list[int]:
    to_beat = max(pull(trio) for trio in combinations(view["opponents"], 3))
    trios = sorted(combinations(view["team"], 3), key=pull)
    winning = [trio for trio in trios if pull(trio) > to_beat]
    return [member["number"] for member in (winning or trios)[0]]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Standard output is for answers alone. For notes, use print(..., file=sys.stderr).
        print(json.dumps(pick(message["view"])), flush=True)
