"""Parameters that end up in a file of weights, which is little-endian 16-bit numbers and nothing else."""

from abc import ABC, abstractmethod

import numpy
import torch
from torch import Tensor, nn

from .batches import Batch, Sums

MOST_STORED = 2**15 - 1


class Stored(nn.Module):
    """An array of the file, in which 1.0 is stored as `unit`. Training sees it rounded as it will be stored."""

    def __init__(self, initial: Tensor, unit: float, limit: float | None = None) -> None:
        super().__init__()
        self.learnt = nn.Parameter(initial)
        self.unit = unit
        self.limit = MOST_STORED / unit if limit is None else limit

    def exact(self) -> Tensor:
        return self.learnt

    def start_from(self, values: Tensor) -> None:
        self.learnt.data.copy_(values)

    def keep_within_limit(self) -> None:
        self.learnt.data.clamp_(-self.limit, self.limit)

    def forward(self) -> Tensor:
        exact = self.exact()
        with torch.no_grad():
            rounding = (exact * self.unit).round_().div_(self.unit).sub_(exact)
        return exact + rounding


class Table(Stored):
    """A vector for each feature: what an earlier file gave it, plus the vectors learnt for its traits."""

    def __init__(self, traits: Sums, width: int, spread: float, unit: float) -> None:
        super().__init__(torch.randn(traits.table_rows, width) * spread, unit)
        self.traits = traits
        self.base = nn.Buffer(torch.zeros(traits.results, width))

    def exact(self) -> Tensor:
        return self.traits.of(self.learnt) + self.base

    def start_from(self, values: Tensor) -> None:
        self.learnt.data.zero_()
        self.base.copy_(values)


class Network(nn.Module, ABC):
    """Its `Stored` parts lie in the file in the order in which they are made."""

    @abstractmethod
    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each position's logit of winning, and each move's logit of being played."""

    def parts(self) -> list[Stored]:
        return [part for part in self.modules() if isinstance(part, Stored)]

    @torch.no_grad()
    def to_bytes(self) -> bytes:
        numbers = torch.cat([(part.exact() * part.unit).flatten() for part in self.parts()])
        return numbers.round().clamp(-MOST_STORED, MOST_STORED).cpu().numpy().astype("<i2").tobytes()

    @torch.no_grad()
    def start_from(self, file: bytes) -> None:
        shapes = [part.exact().shape for part in self.parts()]
        sizes = [shape.numel() for shape in shapes]
        if len(file) != 2 * sum(sizes):
            raise ValueError("these weights are not of this model's size")
        numbers = torch.from_numpy(numpy.frombuffer(file, "<i2").astype(numpy.float32))
        for part, shape, values in zip(self.parts(), shapes, torch.split(numbers, sizes), strict=True):
            part.start_from(values.view(shape) / part.unit)
