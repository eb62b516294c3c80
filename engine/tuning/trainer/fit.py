"""Fits one set of weights: its judgement to how games went, and its policy to what was played."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy, binary_cross_entropy_with_logits

from . import batches
from .bags import BagNetwork
from .batches import Batch
from .grid import GridNetwork
from .small import SmallModel
from .weights import Network

log = logging.getLogger(__name__)

# A move's loss is some thirty times a judgement's, and would drown it.
MOVE_SHARE = 0.1
# So few steps are only ever taken on so few games that the decay would undo each at once.
LEAST_STEPS_TO_FORGET = 200
WARM_UP_STEPS = 50
REPORTS = 4
# Keeps the exponential of a move's logit finite.
MOST_LOGIT = 60.0

Outputs = tuple[Tensor, Tensor]


@dataclass(frozen=True)
class Fitting:
    engine: Sequence[str]
    model: str
    games: Sequence[Path]
    epochs: int
    rate: float
    # How many times over the decay would undo what has been learnt in one epoch.
    forgetting: float
    earlier: Path | None


def losses(outputs: Outputs, batch: Batch) -> Outputs:
    """The mean divergence of the judgements from their targets, and the mean cross-entropy of the moves played."""
    logits, policies = outputs
    targets, played = batch["targets"], batch["played"]
    judging = binary_cross_entropy_with_logits(logits, targets) - binary_cross_entropy(targets, targets)
    totals = batch.sums("moves_by_position").of(policies.clamp(-MOST_LOGIT, MOST_LOGIT).exp()[:, None])[:, 0]
    is_taught = played >= 0
    surprises = totals[is_taught].log() - policies[played[is_taught]]
    return judging, surprises.sum() / max(len(surprises), 1)


@torch.no_grad()
def mean_losses(outputs: Callable[[Batch], Outputs], held_out: Sequence[Batch]) -> list[float]:
    return torch.stack([torch.stack(losses(outputs(batch), batch)) for batch in held_out]).mean(0).tolist()


def engine_outputs(batch: Batch) -> Outputs:
    """What the weights that the engine has now say of a held-out batch."""
    return batch["engine_logits"], batch["engine_policies"]


def network_for(model: str, layout: Batch) -> Network:
    if model == "large-ultimate":
        return BagNetwork(layout)
    return GridNetwork(layout) if model.startswith("large-") else SmallModel(layout)


def fit(fitting: Fitting) -> bytes:
    """The file of weights. It is fitted on a GPU if there is one."""
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    torch.manual_seed(0)
    command = [*fitting.engine, "batches", fitting.model, *map(str, fitting.games), f"--epochs={fitting.epochs}"]
    stream = batches.read(command, device)
    layout = next(stream)
    held_out_count, steps = layout["batches"].tolist()
    held_out = [batch for batch in islice(stream, held_out_count) if len(batch["targets"])]
    if not held_out:
        raise ValueError(f"these games hold too few positions for {fitting.model}")
    network = network_for(fitting.model, layout).to(device)
    if fitting.earlier:
        network.start_from(fitting.earlier.read_bytes())

    def report(when: str, outputs: Callable[[Batch], Outputs]) -> None:
        log.info("%s: held-out loss %.4f for judgements, %.4f for moves", when, *mean_losses(outputs, held_out))

    report("the engine's weights", engine_outputs)
    decay = fitting.forgetting / fitting.rate / max(steps / fitting.epochs, LEAST_STEPS_TO_FORGET)
    optimiser = torch.optim.AdamW(network.parameters(), fitting.rate, (0.9, 0.99), weight_decay=decay, fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps))
    for step, batch in enumerate(stream, 1):
        optimiser.zero_grad()
        if len(batch["targets"]):
            judging, moving = losses(network(batch), batch)
            torch.autograd.backward(judging + MOVE_SHARE * moving)
        optimiser.step()
        pace.step()
        for part in network.parts():
            part.keep_within_limit()
        if step * REPORTS % steps < REPORTS:
            report(f"step {step} of {steps}", network)
    return network.to_bytes()
