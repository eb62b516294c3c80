"""The dense layers of a large network, as `engine/network/src/head.rs` runs them."""

import torch
from torch import Tensor, nn

from .batches import Sums
from .weights import Stored

HIDDEN = 32
WEIGHT_UNIT = 1024
LOGIT_UNIT = 256


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        # The engine multiplies two inputs at once, so it keeps their weights side by side.
        self.weights = Stored(torch.randn(inputs // 2, outputs, 2) * (0.5 / inputs) ** 0.5, WEIGHT_UNIT)
        self.biases = Stored(torch.zeros(outputs), LOGIT_UNIT)

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.addmm(self.biases(), inputs, self.weights().transpose(1, 2).flatten(0, 1))


class Head(nn.Module):
    def __init__(self, inputs: int, circumstances: int, attended: int) -> None:
        super().__init__()
        self.first = Layer(inputs, HIDDEN)
        self.circumstances = Stored(torch.zeros(circumstances, HIDDEN), LOGIT_UNIT)
        self.second = Layer(HIDDEN, HIDDEN)
        self.value = Stored(torch.randn(HIDDEN) * 0.2, WEIGHT_UNIT)
        self.value_bias = Stored(torch.zeros(1), LOGIT_UNIT)
        self.attention = Layer(HIDDEN, attended)
        self.first.biases.learnt.data.fill_(0.3)

    def forward(self, inputs: Tensor, circumstances: Sums | None = None) -> tuple[Tensor, Tensor]:
        """The logit of winning, and how much each lane of a move's description counts."""
        hidden = (self.first(inputs) + (circumstances.of(self.circumstances()) if circumstances else 0)).relu()
        return self.second(hidden).relu() @ self.value() + self.value_bias(), self.attention(hidden)
