"""A small model, as `engine/ai/src/net.rs` runs it."""

import torch
from torch import Tensor

from .batches import Batch
from .weights import Network, Stored, Table

WIDTH = 16
HIDDEN = 16
VECTOR_UNIT = 128
HEAD_UNIT = 2048
POLICY_UNIT = 64


def _in_head(*shape: int) -> Stored:
    return Stored(torch.randn(shape) * 0.1, HEAD_UNIT)


class SmallModel(Network):
    def __init__(self, layout: Batch) -> None:
        super().__init__()
        self.vectors = Table(layout.sums("traits"), WIDTH, 0.0, VECTOR_UNIT)
        self.input_bias = _in_head(2 * WIDTH)
        self.direct = _in_head(2 * WIDTH)
        self.hidden = _in_head(2 * WIDTH, HIDDEN)
        self.hidden_bias = _in_head(HIDDEN)
        self.output = _in_head(HIDDEN)
        self.output_bias = _in_head(1)
        self.policies = Table(layout.sums("move_traits"), 1, 0.0, POLICY_UNIT)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        sums = batch.sums("features").of(self.vectors()).view(-1, 2 * WIDTH)
        hidden = (sums + self.input_bias()).relu() @ self.hidden() + self.hidden_bias()
        logits = hidden.relu() @ self.output() + sums @ self.direct() + self.output_bias()
        return logits, batch.sums("move_features").of(self.policies())[:, 0]
