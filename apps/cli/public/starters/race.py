"""A Racetrack bot: it takes the move after which, by braking, it would stop nearest to the finish.

To do better, look further ahead, or plan a whole route. docs/reference/bot-messages.md describes the messages.
"""
from __future__ import annotations

import json
import sys

MOVES = {
    "UP_LEFT": (-1, -1), "UP": (0, -1), "UP_RIGHT": (1, -1),
    "LEFT": (-1, 0), "NONE": (0, 0), "RIGHT": (1, 0),
    "DOWN_LEFT": (-1, 1), "DOWN": (0, 1), "DOWN_RIGHT": (1, 1),
}
ARROWS = {">": (1, 0), "<": (-1, 0), "v": (0, 1), "^": (0, -1)}  # the cells of the finish line
LAP = 10**6  # more than any distance


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


class Driver:
    def __init__(self, track: list[str]) -> None:
        cells = {(x, y): cell for y, row in enumerate(track) for x, cell in enumerate(row)}
        self.line = {place: ARROWS[cell] for place, cell in cells.items() if cell in ARROWS}
        self.road = {place for place, cell in cells.items() if cell != "#"}
        # Each cell's distance to the finish, by walking the lap backwards from the line.
        self.distance: dict[tuple[int, int], int] = {}
        queue = [(x - dx, y - dy, 1) for (x, y), (dx, dy) in self.line.items()]
        for x, y, steps in queue:
            if (x, y) in self.road and (x, y) not in self.line and (x, y) not in self.distance:
                self.distance[x, y] = steps
                queue += [(x + dx, y + dy, steps + 1) for dx, dy in MOVES.values()]

    def cost(self, view: dict, move: str) -> int:
        """Makes the move in thought, and then brakes. Less is better."""
        you = view["you"]
        others = {(car["x"], car["y"]) for car in view["cars"] if car["id"] != you["id"]}
        x, y, crossings = you["x"], you["y"], you["crossings"]
        vx, vy = you["vx"] + MOVES[move][0], you["vy"] + MOVES[move][1]
        turns = 0
        while vx or vy:
            length, start = max(abs(vx), abs(vy)), (x, y)
            for step in range(1, length + 1):  # the cells on the way
                was = (x, y)
                x, y = (at + sign(v) * ((step * abs(v) + (length - 1) // 2) // length) for at, v in zip(start, (vx, vy)))
                if (x, y) not in self.road or (x, y) in others:
                    return 9 * LAP - turns
                if (was in self.line) != ((x, y) in self.line):
                    dx, dy = self.line.get(was) or self.line[x, y]
                    way = sign((x - was[0]) * dx + (y - was[1]) * dy)
                    crossings += min(way, 0) if was in self.line else max(way, 0)
                if crossings == 1:
                    return turns - LAP
            vx, vy, turns = vx - sign(vx), vy - sign(vy), turns + 1
        return self.distance.get((x, y), LAP) - crossings * LAP


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        driver = Driver(message["track"])
    elif message["type"] == "turn":
        # Standard output is for answers alone. For notes, use print(..., file=sys.stderr).
        print(min(MOVES, key=lambda move: driver.cost(message["view"], move)), flush=True)
