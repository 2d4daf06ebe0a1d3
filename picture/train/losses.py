"""How each network is shown a batch, and how far off it is. src/nets/mod.rs scales colours alike."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as binary
from torch.nn.functional import cross_entropy, smooth_l1_loss

Loss = Callable[[nn.Sequential, Tensor, Tensor], Tensor]


def coin() -> bool:
    return bool(torch.rand(1) < 0.5)


def recolored(crops: Tensor) -> Tensor:
    count = len(crops)
    gains = 1 + 0.08 * torch.randn(count, 1, 1, 1) + 0.03 * torch.randn(count, 3, 1, 1)
    return (crops * gains).clamp_(max=255)


def plain(crops: Tensor) -> Tensor:
    return crops / 64 - 2


def levelled(crops: Tensor) -> Tensor:
    centred = crops - crops.mean((1, 2, 3), keepdim=True)
    return centred / (centred.square().mean((1, 2, 3), keepdim=True).sqrt() + 4)


def finder(net: nn.Sequential, crops: Tensor, maps: Tensor) -> Tensor:
    maps = maps.permute(0, 3, 1, 2) / 255
    if coin():
        crops, maps = crops.flip(3), maps.flip(3)
    return binary(net(plain(recolored(crops))), maps)


def tokens(net: nn.Sequential, crops: Tensor, answers: Tensor) -> Tensor:
    upright = answers[:, 1].bool()
    spun = crops.rot90(int(torch.randint(4, [1])), (2, 3))
    said = net(levelled(recolored(torch.where(upright.view(-1, 1, 1, 1), crops, spun)))).flatten(1)
    number = cross_entropy(said[:, :-1], answers[:, 0].long(), label_smoothing=0.002)
    return number + 0.2 * binary(said[:, -1], upright.float())


def with_relative(crops: Tensor, answers: Tensor) -> Tensor:
    """Each colour as it is, and relative to the whole board, whose light `answers` give."""
    mean, spread = answers[:, 1:4, None, None], answers[:, 4:7, None, None]
    return torch.cat([plain(recolored(crops)), (crops - mean) / (spread + 4)], 1)


def terrain(net: nn.Sequential, crops: Tensor, answers: Tensor) -> Tensor:
    crops = crops.flip([axis for axis in (2, 3) if coin()])
    said = net(with_relative(crops, answers)).flatten(1)
    return cross_entropy(said, answers[:, 0].long(), label_smoothing=0.01)


def pieces(net: nn.Sequential, crops: Tensor, answers: Tensor) -> Tensor:
    crops = crops.flip(3) if coin() else crops
    # A lamp or a shadow lights one part of the board unlike the rest.
    said = net(with_relative(recolored(crops), answers)).flatten(1)
    color = cross_entropy(said[:, :-1], answers[:, 0].long(), label_smoothing=0.002)
    city = answers[:, 7]
    return color + binary(said[:, -1], city.clamp(min=0), weight=(city >= 0).float())


def coast(net: nn.Sequential, crops: Tensor, answers: Tensor) -> Tensor:
    if coin():
        crops, answers = crops.flip(3), answers * torch.tensor([1, -1, 1])
    said = net(plain(recolored(crops))).flatten(1)
    off = smooth_l1_loss(said[:, 1:], answers[:, 1:] * 10, reduction="none", beta=0.2)
    return binary(said[:, 0], answers[:, 0]) + (off * answers[:, :1]).mean()


def signs(net: nn.Sequential, crops: Tensor, answers: Tensor) -> Tensor:
    said = net(levelled(recolored(crops))).flatten(1)
    kind = cross_entropy(said[:, :-2], answers[:, 0].long(), label_smoothing=0.01)
    return kind + 0.5 * smooth_l1_loss(said[:, -2:], answers[:, 1:] * 10, beta=0.2)
