"""An Agar bot: it flees from larger cells, and otherwise goes for the nearest food.

To do better, hunt, split and keep off the spikes. docs/reference/bot-messages.md describes the messages.
"""
from __future__ import annotations

import json
import math
import sys

SAFE_GAP = 20  # board units to keep from the rim of a larger cell


def radius(thing: dict) -> float:
    return math.sqrt(thing["size"] / math.pi)


def act(view: dict) -> dict:
    player, camera, side = view["player"], view["camera"], view["boardSize"]
    me = max((cell for cell in view["cells"] if cell["owner"] == player["id"]), key=radius)

    def gap(thing: dict) -> float:
        return math.hypot(thing["x"] - me["x"], thing["y"] - me["y"]) - radius(thing)

    threats = [cell for cell in view["cells"] if cell["team"] != player["team"] and cell["size"] > me["size"]]
    threat = min(threats, key=gap, default=None)
    if threat and gap(threat) < SAFE_GAP:
        return {"dx": me["x"] - threat["x"], "dy": me["y"] - threat["y"]}
    # A large cell does not fit into the corners.
    food = [bit for bit in view["food"] if min(bit["x"], bit["y"], side - bit["x"], side - bit["y"]) > radius(me) / 2]
    goal = min(food, key=gap, default={"x": side / 2, "y": side / 2})
    # An action points from the camera's centre. It may add "split": True or "throw": True.
    return {"dx": goal["x"] - camera["x"], "dy": goal["y"] - camera["y"]}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Standard output is for answers alone. For notes, use print(..., file=sys.stderr).
        print(json.dumps(act(message["view"])), flush=True)
