"""`./dev train` runs this."""

import argparse
import logging
import os
import subprocess
import sys
from pathlib import Path

import torch

from .rounds import SETUPS, Training, train


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="./dev train",
        description="Trains a model in rounds of self-play, fitting and a sequential test. "
        "The best weights so far are in FOLDER/kept. Run it again to go on from there.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("model", choices=SETUPS, metavar="MODEL", help=", ".join(SETUPS))
    parser.add_argument("--engine", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, default=Path("training"), help="for the games and the weights")
    parser.add_argument("--rounds", type=int, default=3, help="how many more to run")
    parser.add_argument("--games", type=int, default=40_000, help="new games in each round")
    parser.add_argument("--branches", type=int, default=4, help="games that leave each fresh one midway")
    parser.add_argument("--nodes", type=int, default=500, help="for each move of self-play")
    parser.add_argument("--epochs", type=int, default=2, help="passes over all the folder's games in each round")
    parser.add_argument("--rate", type=float, default=0.004, help="the learning rate")
    parser.add_argument("--forgetting", type=float, default=3.0, help="the weight decay, in undoings of an epoch")
    parser.add_argument("--pairs", type=int, default=1_000, help="the most that a sequential test may play")
    parser.add_argument("--cores", type=int, default=os.process_cpu_count(), help="for self-play")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--from", dest="first", type=Path, metavar="FILE", help="weights to fit from, in place of those built in"
    )
    start.add_argument("--afresh", action="store_true", help="start from no weights, in self-play too")
    training = Training(**vars(parser.parse_args()))

    logging.basicConfig(level=logging.INFO, format="%(message)s")
    # Numbers that decay towards nothing would otherwise slow a processor many times over.
    torch.set_flush_denormal(True)
    try:
        train(training)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"train: {error}")


main()
