"""Reads what `throughline batches` writes."""

import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import safetensors.torch
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


@dataclass(frozen=True)
class Sums:
    """Which rows of a table each row of a result sums, and the same the other way round."""

    forward: tuple[Tensor, Tensor]
    backward: tuple[Tensor, Tensor]

    @property
    def results(self) -> int:
        return len(self.forward[1])

    @property
    def table_rows(self) -> int:
        return len(self.backward[1])

    def of(self, table: Tensor) -> Tensor:
        result: Tensor = _Summing.apply(table, self)
        return result

    def reversed(self) -> "Sums":
        return Sums(self.backward, self.forward)


class _Summing(torch.autograd.Function):
    """PyTorch's own gradient for these sums sorts their terms on every step, which takes longer than all the rest."""

    @staticmethod
    def forward(context: Any, table: Tensor, sums: Sums) -> Tensor:
        context.sums = sums
        terms, starts = sums.forward
        return embedding_bag(terms, table.detach().contiguous(), starts, mode="sum")

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return context.sums.reversed().of(gradients[0]), None


@dataclass(frozen=True)
class Batch:
    tensors: dict[str, Tensor]

    def __getitem__(self, name: str) -> Tensor:
        return self.tensors[name]

    def sums(self, name: str) -> Sums:
        forward, backward = ((self[f"{name}.{way}.terms"], self[f"{name}.{way}.starts"]) for way in WAYS)
        return Sums(forward, backward)


WAYS = ("forward", "backward")


def read(command: Sequence[str], device: torch.device) -> Iterator[Batch]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, pipesize=1 << 20) as engine:
        assert engine.stdout is not None
        while length := engine.stdout.read(8):
            tensors = safetensors.torch.load(engine.stdout.read(int.from_bytes(length, "little")))
            yield Batch({name: tensor.to(device) for name, tensor in tensors.items()})
    if engine.returncode != 0:
        raise subprocess.CalledProcessError(engine.returncode, command)
