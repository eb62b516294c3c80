"""A large network that sums each side's features, as `engine/network/src/bags.rs` runs it."""

import torch
from torch import Tensor
from torch.nn.functional import hardtanh

from .batches import Batch
from .head import Head
from .weights import Network, Stored, Table

SIDE_WIDTH = 64
MOVE_WIDTH = 32
SIDE_UNIT = 128
CEILING = 181 / SIDE_UNIT
MOVE_UNIT = 64
POLICY_UNIT = 64


class BagNetwork(Network):
    def __init__(self, layout: Batch) -> None:
        super().__init__()
        self.features = Table(layout.sums("traits"), SIDE_WIDTH, 0.0, SIDE_UNIT)
        self.bias = Stored(torch.full([SIDE_WIDTH], 0.5), SIDE_UNIT)
        self.head = Head(2 * SIDE_WIDTH, 0, MOVE_WIDTH)
        self.move_features = Table(layout.sums("move_traits"), MOVE_WIDTH, 0.03, MOVE_UNIT)
        self.policies = Table(layout.sums("move_traits"), 1, 0.0, POLICY_UNIT)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        sums = hardtanh(batch.sums("features").of(self.features()) + self.bias(), 0, CEILING)
        logits, attention = self.head(sums.square().view(-1, 2 * SIDE_WIDTH))
        moves = batch.sums("move_features")
        wanted = batch.sums("moves_by_position").reversed().of(attention)
        return logits, (moves.of(self.move_features()).relu() * wanted).sum(1) + moves.of(self.policies())[:, 0]
