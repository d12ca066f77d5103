"""Agar and Racetrack as Gymnasium environments. Copy this file beside your agent; docs/programmers/learning.md has the rest.

    python3 examples/arcade_gym.py    # plays an episode of each at random
"""

import json
import math
import operator
import os
import select
import shutil
import subprocess
import time
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

Json = dict[str, Any]
Observation = NDArray[np.float32]

FLOAT32 = np.dtype(np.float32)
BUILT = Path(__file__).resolve().parent.parent / "apps/cli/dist/arcade.js"
# The checkout's own build while this file is in it, and else the installed command.
ARCADE = ["node", str(BUILT)] if BUILT.exists() else [shutil.which("arcade") or "arcade"]
decode = json.JSONDecoder().raw_decode  # json.loads, less its search for spaces


def stay_awake(pipe: int) -> None:
    """Waits up to a millisecond for an answer without sleeping: waking an idle core can take longer than a step."""
    if os.name != "posix":
        return
    answer, deadline = select.poll(), time.perf_counter() + 0.001
    answer.register(pipe, select.POLLIN)
    while not answer.poll(0) and time.perf_counter() < deadline:
        os.sched_yield()


class ArcadeEnv(gym.Env[Observation, Any]):
    """Drives `arcade GAME env`, a JSON line each way."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self.process = subprocess.Popen([*ARCADE, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.description = self.ask({"do": "describe"})
        shape = self.description["observation"]
        low, high = (np.full(shape["size"], shape[bound], np.float32) for bound in ("low", "high"))
        self.observation_space = gym.spaces.Box(low, high)

    def ask(self, request: Json | str) -> Json:
        """Sends a line, and returns its answer. A refusal is a ValueError, which changes nothing."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(f"{request if isinstance(request, str) else json.dumps(request)}\n".encode())
        self.process.stdin.flush()
        stay_awake(self.process.stdout.fileno())
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError(f"arcade ended with {self.process.wait()}; its standard error says why")
        answer: Json = decode(line.decode())[0]
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def encode(self, action: Any) -> str:
        """An action of `action_space` as JSON. Written out, since `json.dumps` would add a tenth to a step's time."""
        raise NotImplementedError

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        # Drawn here, so that the episodes after a seeded one follow from it, and differ between parallel workers.
        seed = int(self.np_random.integers(2**32)) if seed is None else seed % 2**32
        return observe(self.ask({"do": "reset", "seed": seed, "hex": True}))

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        answer = self.ask(f'{{"do":"step","hex":true,"action":{self.encode(action)}}}')
        observation, info = observe(answer)
        return observation, float(answer["reward"]), answer["terminated"], answer["truncated"], info

    def save(self) -> int:
        """Takes a snapshot, for `restore` until `drop`."""
        return int(self.ask({"do": "save"})["snapshot"])

    def restore(self, snapshot: int) -> tuple[Observation, Json]:
        return observe(self.ask({"do": "restore", "snapshot": snapshot, "hex": True}))

    def drop(self, snapshot: int) -> None:
        self.ask({"do": "drop", "snapshot": snapshot})

    def record(self, file: str | os.PathLike[str]) -> None:
        """Writes the episode so far, to watch. Warns if it will not look quite as it was played."""
        if warning := self.ask({"do": "record", "file": os.path.abspath(file)}).get("warning"):
            warnings.warn(warning, stacklevel=2)

    def close(self) -> None:
        # Not by ending its input, which a forked worker may hold open too.
        self.process.terminate()
        with self.process:
            pass


def observe(answer: Json) -> tuple[Observation, Json]:
    return np.frombuffer(bytearray.fromhex(answer["observation"]), FLOAT32), answer["info"]


class AgarEnv(ArcadeEnv):
    """An action is [dx, dy, split, throw], each from -1 to 1. A button is pressed above 0.5."""

    REACH = 100  # board units from the camera's centre to the pointer, at 1

    def __init__(self, flags: Sequence[str] = ()) -> None:
        super().__init__(["agar", "env", *flags])
        self.action_space = gym.spaces.Box(-1, 1, (4,), np.float32)

    def encode(self, action: Any) -> str:
        dx, dy, split, throw = map(float, action)
        if not math.isfinite(dx + dy):
            raise ValueError(f"an action's dx and dy must be finite numbers, not {dx} and {dy}")
        buttons = (',"split":true' if split > 0.5 else "") + (',"throw":true' if throw > 0.5 else "")
        return '{"dx":%.3f,"dy":%.3f%s}' % (dx * self.REACH, dy * self.REACH, buttons)


class RaceEnv(ArcadeEnv):
    """An action is the index of a move in `moves`."""

    def __init__(self, track: str = "oval", flags: Sequence[str] = ()) -> None:
        super().__init__(["race", "env", track, *flags])
        self.moves: list[str] = self.description["action"]["choices"]
        self.action_space = gym.spaces.Discrete(len(self.moves))

    def encode(self, action: Any) -> str:
        if not 0 <= operator.index(action) < len(self.moves):
            raise ValueError(f"an action is a whole number from 0 to {len(self.moves) - 1}, not {action!r}")
        return f'"{self.moves[int(action)]}"'


gym.register("arcade/Agar-v0", AgarEnv)
gym.register("arcade/Race-v0", RaceEnv)

if __name__ == "__main__":
    for name in ("arcade/Agar-v0", "arcade/Race-v0"):
        with gym.make(name) as env:
            env.reset(seed=1)
            total, over = 0.0, False
            while not over:
                _, reward, terminated, truncated, _ = env.step(env.action_space.sample())
                total, over = total + float(reward), terminated or truncated
            print(f"{name}: a random agent earns {total:.0f}")
