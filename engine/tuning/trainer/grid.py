"""A large network for flat boards, as `engine/network/src/grid` runs it."""

import torch
from torch import Tensor
from torch.nn.functional import hardtanh

from .batches import Batch
from .head import Head
from .weights import Network, Stored, Table

BLOCK = 16
LANE_UNIT = 64
CEILING = 255 / LANE_UNIT
BLEND_UNIT = 32
POLICY_UNIT = 64
# The head's inputs count 1,024ths.
SUM_SCALE = LANE_UNIT / 1024


class SiteTable(Table):
    """Its traits give X's two blocks and then O's, but the file has a block of each in turn."""

    def exact(self) -> Tensor:
        return _regrouped(super().exact()).reshape(-1, 4 * BLOCK)

    def start_from(self, values: Tensor) -> None:
        super().start_from(_regrouped(values).reshape(-1, 2 * BLOCK))


def _regrouped(vectors: Tensor) -> Tensor:
    return vectors.view(-1, 2, 2, BLOCK).transpose(1, 2)


class ForBothSides(Stored):
    """A block of the blend, which X's lanes and O's share."""

    def __init__(self, mean: float, spread: float, unit: float, limit: float) -> None:
        super().__init__(mean + torch.randn(BLOCK) * spread, unit, limit)

    def exact(self) -> Tensor:
        return self.learnt.repeat(2)

    def start_from(self, values: Tensor) -> None:
        super().start_from(values[:BLOCK])


class GridNetwork(Network):
    def __init__(self, layout: Batch) -> None:
        super().__init__()
        self.features = SiteTable(layout.sums("traits"), 2 * BLOCK, 0.03, LANE_UNIT)
        # Within these limits, no blend overflows 16 bits.
        self.own = ForBothSides(0.5, 0.2, BLEND_UNIT, 1.0)
        self.orthogonal = ForBothSides(0.05, 0.15, BLEND_UNIT, 10 / BLEND_UNIT)
        self.diagonal = ForBothSides(0.05, 0.15, BLEND_UNIT, 10 / BLEND_UNIT)
        self.bias = ForBothSides(-0.1, 0.0, BLEND_UNIT * LANE_UNIT, 2.0)
        self.head = Head(4 * BLOCK, int(layout["circumstances"]), 4 * BLOCK)
        self.policies = Table(layout.sums("move_traits"), 1, 0.0, POLICY_UNIT)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        features, sites = batch.sums("features"), batch.sums("sites")
        unblended, plain = (hardtanh(features.of(pair), 0, CEILING) for pair in self.features().chunk(2, 1))
        # The engine's shift rounds down, which takes off half a unit on average.
        blended = torch.addcmul(self.bias() - 0.5 / LANE_UNIT, unblended, self.own())
        for ring, weights in (("orthogonal", self.orthogonal), ("diagonal", self.diagonal)):
            blended = torch.addcmul(blended, batch.sums(ring).of(unblended), weights())
        pairs = (blended.relu(), plain)

        def mover_first(vectors: Tensor) -> Tensor:
            blocks = vectors.view(-1, 2, 2, BLOCK)
            return torch.where(batch["sides"].bool().view(-1, 1, 1, 1), blocks.flip(2), blocks).flatten(1)

        sums = torch.cat([sites.of(pair) for pair in pairs], 1)
        logits, attention = self.head(mover_first(sums) * SUM_SCALE, batch.sums("circumstances"))
        wanted = mover_first(attention).chunk(2, 1)
        blended_ratings, plain_ratings = (
            (pair * sites.reversed().of(lanes)).sum(1, keepdim=True) for pair, lanes in zip(pairs, wanted, strict=True)
        )
        ratings = batch.sums("move_sites").of(blended_ratings + plain_ratings)
        return logits, (ratings + batch.sums("move_features").of(self.policies()))[:, 0]
