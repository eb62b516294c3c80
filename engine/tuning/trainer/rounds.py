"""Rounds of self-play, fitting and a sequential test. Each round plays with the best weights so far."""

import json
import logging
import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .fit import Fitting, fit

log = logging.getLogger(__name__)

BUILT_IN = Path(__file__).parents[2] / "ai" / "data"
GOMOKU = ["gomoku-15", "gomoku-15,exact=true"]
# What each model plays. Its tests are on the first.
SETUPS = {
    "large-gomoku": GOMOKU,
    "large-renju": ["renju"],
    "large-pente": ["pente"],
    "large-ultimate": ["ultimate"],
    "lines": [*GOMOKU, "gomoku-13", "grid-9", "obstacles"],
    "short-lines": ["grid-6", "grid-6,size=5", "grid-6,size=7"],
    "renju": ["renju"],
    "caro": ["caro"],
    "pente": ["pente"],
    "falling": ["gravity", "connect-four"],
    "rectangles": [f"gravity,size={size}" for size in ("9x7", "8x7", "5x9", "10x8", "12x12", "9x6,run=5")],
    "pop-out": ["pop-out", "pop-out,size=6x5", "pop-out", "pop-out,size=8x7", "pop-out", "pop-out,size=9x7"],
    "ultimate": ["ultimate"],
    "qubic": ["qubic"],
    "order-chaos": ["order-chaos"],
}
# In Elo: new weights must show that they gain the second rather than the first.
SPRT_BOUNDS = "0,30"
TEST_NODES = 3_000


@dataclass(frozen=True)
class Training:
    engine: str
    model: str
    folder: Path
    rounds: int
    games: int
    branches: int
    nodes: int
    epochs: int
    rate: float
    forgetting: float
    pairs: int
    cores: int
    first: Path | None
    afresh: bool

    @property
    def level(self) -> int:
        """The strongest that judges by this model. Master would use a large network in place of a small one."""
        return 6 if self.model.startswith("large-") else 5

    def weights(self, stage: str) -> Path:
        return self.folder / stage / f"{self.model}.net"

    def engine_with(self, stage: str) -> list[str]:
        return [self.engine, "--weights", str(self.folder / stage)]

    def all_games(self) -> list[Path]:
        """The latest first, since those are the ones held out."""
        return sorted((self.folder / self.model).glob("*.games"), reverse=True)


def train(training: Training) -> None:
    for part in (training.model, "kept", "candidate"):
        (training.folder / part).mkdir(parents=True, exist_ok=True)
    kept, candidate = training.weights("kept"), training.weights("candidate")
    # Every round fits from the same start, so that what one learnt by chance is not handed on to the next.
    earlier = None if training.afresh else training.first or BUILT_IN / kept.name
    for _ in range(training.rounds):
        is_blank = training.afresh and not kept.exists()
        play(training, is_blank)
        engine = training.engine_with("kept")
        games = training.all_games()
        fitting = Fitting(engine, training.model, games, training.epochs, training.rate, training.forgetting, earlier)
        candidate.write_bytes(fit(fitting))
        if is_blank or passes_test(training):
            shutil.copyfile(candidate, kept)
            log.info("Kept %s. To build it in, copy it to engine/ai/data.", kept)


def play(training: Training, is_blank: bool) -> None:
    # Level 2 needs no weights, and level 5 needs no large network.
    level = {6: 5, 5: 2}[training.level] if is_blank else training.level

    def play_share(seed: int) -> None:
        path = training.folder / training.model / f"{seed:06}.games"
        unfinished = path.with_suffix(".unfinished")
        games = training.games // training.cores
        options = {"level": level, "nodes": training.nodes, "games": games, "branches": training.branches, "seed": seed}
        flags = [f"--{name}={value}" for name, value in options.items()]
        with unfinished.open("w") as file:
            command = [*training.engine_with("kept"), "self-play", *SETUPS[training.model], *flags]
            subprocess.run(command, stdout=file, check=True)
        unfinished.replace(path)

    first_seed = 1 + max((int(path.stem) for path in training.all_games() if path.stem.isdigit()), default=0)
    log.info("Playing %d games", training.games)
    with ThreadPoolExecutor(training.cores) as pool:
        list(pool.map(play_share, range(first_seed, first_seed + training.cores)))


def passes_test(training: Training) -> bool:
    best = ["best", f"--level={training.level}", f"--nodes={TEST_NODES}"]
    players = [f"best:{shlex.join([*training.engine_with(stage), *best])}" for stage in ("candidate", "kept")]
    options = [f"--setup={SETUPS[training.model][0]}", f"--sprt={SPRT_BOUNDS}", f"--pairs={training.pairs}"]
    # Each test has openings of its own, so that no weights are kept for suiting a few.
    seed = f"--seed={len(training.all_games())}"
    result = subprocess.check_output([training.engine, "match", *players, *options, seed], text=True)
    log.info("Against the weights kept so far: %s", result.strip())
    verdict: str = json.loads(result)["sprt"]["verdict"]
    return verdict == "passed"
