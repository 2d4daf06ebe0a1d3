"""Fits a network: Muon for the inner convolutions, which halves the steps, and Adam for the rest."""

import time

import torch
from torch import Tensor, nn

from losses import Loss
from nets import Lesson

RATE = 0.02
DECAY = 0.02
MOMENTUM = 0.9


def orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps towards the nearest matrix whose singular values are all 1."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def fit(net: nn.Sequential, lesson: Lesson, loss_of: Loss, steps: int, batch: int) -> None:
    inner = [net[at].weight for at in range(0, len(net) - 1, 3)]
    rest = [weights for weights in net.parameters() if all(weights is not it for it in inner)]
    adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)
    speeds = [torch.zeros_like(weights) for weights in inner]
    start, recent = time.process_time(), []
    for step in range(steps):
        pace = min((step + 1) / 30, 1, 1.4 * (1 - step / steps))
        chosen = torch.randint(len(lesson.crops), [batch]).numpy()
        crops = torch.from_numpy(lesson.crops[chosen]).permute(0, 3, 1, 2).float()
        loss = loss_of(net, crops, torch.from_numpy(lesson.answers[chosen]))
        net.zero_grad()
        loss.backward()
        adam.param_groups[0]["lr"] = 0.01 * pace
        adam.step()
        with torch.no_grad():
            for weights, speed in zip(inner, speeds, strict=True):
                speed.mul_(MOMENTUM).add_(weights.grad)
                way = orthogonal((weights.grad + MOMENTUM * speed).flatten(1)).view(weights.shape)
                weights.mul_(1 - RATE * pace * DECAY).sub_(way, alpha=RATE * pace)
        recent.append(loss.item())
        if len(recent) == steps // 5:
            seconds = time.process_time() - start
            print(
                f"  step {step + 1}: loss {sum(recent) / len(recent):.4f}, {seconds:.0f} s",
                flush=True,
            )
            recent = []
