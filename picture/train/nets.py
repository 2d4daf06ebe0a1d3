"""The six networks: what each sees and says, and the file that the reader loads."""

import struct
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from art.chance import Array


class Lesson(NamedTuple):
    """A network's training set."""

    crops: Array
    answers: Array


class Layer(NamedTuple):
    """A convolution. All but a network's last are followed by a rectifier."""

    width: int
    kernel: int = 3
    stride: int = 1
    padding: int = 1
    dilation: int = 1


@dataclass(frozen=True)
class Design:
    name: str
    # A crop has `side` pixels each way, and covers `span` hex widths.
    side: int
    span: float
    outputs: list[str]
    hidden: list[Layer]
    channels: int = 3

    def layers(self) -> list[Layer]:
        return [*self.hidden, Layer(len(self.outputs), 1, 1, 0)]


def halving(width: int) -> Layer:
    return Layer(width, 4, 2)


def closing(width: int) -> Layer:
    return Layer(width, padding=0)


def dilated(width: int, by: int) -> Layer:
    return Layer(width, padding=by, dilation=by)


RESOURCES = ["wood", "brick", "sheep", "wheat", "ore"]
COLORS = ["red", "blue", "orange", "white", "green", "brown", "black", "purple", "pink", "yellow"]

FINDER = Design(
    "finder",
    96,
    0,
    ["hex", "corner", "token"],
    [halving(16), halving(32), Layer(32), dilated(32, 2), dilated(24, 3), Layer(24)],
)
TOKENS = Design(
    "tokens",
    40,
    0.44,
    ["2", "3", "4", "5", "6", "8", "9", "10", "11", "12", "none", "upright"],
    [halving(24), Layer(48, 3, 2), Layer(48), Layer(64, 3, 2), closing(80), closing(96)],
)
TERRAIN = Design(
    "terrain",
    24,
    0.96,
    [*RESOURCES, "desert"],
    [halving(24), Layer(32, 3, 2), Layer(32), Layer(48, 3, 2), closing(48)],
    channels=6,
)
PIECES = Design(
    "pieces",
    32,
    0.72,
    [*COLORS, "none", "city"],
    [halving(16), Layer(32, 3, 2), Layer(32), Layer(48, 3, 2), Layer(48), Layer(80, 4, 1, 0)],
    channels=6,
)
COAST = Design(
    "coast",
    40,
    1.3,
    ["harbor", "x", "y"],
    [halving(16), Layer(24, 3, 2), Layer(32, 3, 2), closing(48), closing(48)],
)
SIGNS = Design(
    "signs",
    40,
    0.42,
    [*RESOURCES, "any", "none", "x", "y"],
    [halving(24), Layer(32, 3, 2), Layer(40), Layer(48, 3, 2), closing(64), closing(64)],
)


def build(design: Design) -> nn.Sequential:
    modules, inputs = [], design.channels
    for width, kernel, stride, padding, dilation in design.hidden:
        convolution = nn.Conv2d(inputs, width, kernel, stride, padding, dilation, bias=False)
        modules += [convolution, nn.BatchNorm2d(width), nn.ReLU(inplace=True)]
        inputs = width
    net = nn.Sequential(*modules, nn.Conv2d(inputs, len(design.outputs), 1))
    return net.to(memory_format=torch.channels_last)


def folded(net: nn.Sequential) -> list[tuple[Tensor, Tensor]]:
    """The weights and biases of each convolution, with its normalisation worked in."""
    fuse = nn.utils.fuse_conv_bn_eval
    layers = [fuse(net[at], net[at + 1]) for at in range(0, len(net) - 1, 3)] + [net[-1]]
    return [(layer.weight.detach(), layer.bias.detach()) for layer in layers]


def export(design: Design, net: nn.Sequential) -> bytes:
    """The format is described in src/nets/network.rs."""
    file = f"{design.name} {design.side} {design.span}: {' '.join(design.outputs)}\n".encode()
    file += bytes([len(design.layers())])
    ramp = torch.arange(design.side**2 * design.channels) * 37 % 101 / 50 - 1
    probe = ramp.reshape(1, design.side, design.side, -1).permute(0, 3, 1, 2)
    for index, (layer, (weights, biases)) in enumerate(
        zip(design.layers(), folded(net.eval()), strict=True)
    ):
        scales = weights.abs().amax((1, 2, 3), keepdim=True) / 127
        steps = (weights / scales).round()
        file += struct.pack("6B", weights.shape[1], *layer) + floats(scales) + floats(biases)
        file += steps.permute(2, 3, 1, 0).numpy().astype(np.int8).tobytes()
        probe = torch.conv2d(probe.relu() if index else probe, steps * scales, biases, *layer[2:])
    return file + floats(probe[0, :, 0, 0])


def floats(values: Tensor) -> bytes:
    return values.numpy().astype("<f4").tobytes()
