"""Fits the two networks to the games that `lab samples` writes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from network import Network, Weights

BATCH = 1024
RATE = 5e-3
# The weight decay is this over the number of games, since more games need less of it.
DECAY_GAMES = 250_000
# How much the final points count in the loss. They tell how near a loser came.
POINTS = 5.0


class Games(NamedTuple):
    """Games of one number of players. All but `tables` are by game and seat."""

    tables: jax.Array
    seats: jax.Array
    wins: jax.Array
    points: jax.Array


@dataclass(frozen=True)
class Features:
    """What `lab features` prints."""

    header: int
    table: int
    pair: int
    context: int

    def split(self, rows: np.ndarray) -> Games:
        """lab/src/samples.rs describes the rows."""
        floats = jnp.asarray(rows).astype(jnp.float32)
        seats = floats[:, self.table :].reshape(len(rows), -1, self.pair + self.context + 2)
        return Games(floats[:, : self.table], seats[..., :-2], seats[..., -2], seats[..., -1])


# A network's loss, summed over games.
Loss = Callable[[Network, Games], jax.Array]


def misfit(errors: jax.Array) -> jax.Array:
    """The squared errors, apart from what all the seats of a game have in common."""
    return errors.var(axis=1).sum() * errors.shape[1]


def surprise(network: Network, games: Games) -> jax.Array:
    strengths, _ = network.outputs(games.tables, games.seats)
    return optax.softmax_cross_entropy(strengths, games.wins).sum()


def outcome_loss(network: Network, games: Games) -> jax.Array:
    _, points = network.outputs(games.tables, games.seats)
    return surprise(network, games) + POINTS * misfit(points / 5 - games.points)


def imitation_loss(teacher: Network) -> Loss:
    def loss(network: Network, games: Games) -> jax.Array:
        ours, theirs = (it.outputs(games.tables, games.seats)[0] for it in (network, teacher))
        return misfit(ours - theirs)

    return loss


def draw(samples: list[np.ndarray], count: int, rng: np.random.Generator) -> list[np.ndarray]:
    """About `count` random rows, from each number of players by its share."""
    total = sum(map(len, samples))
    return [
        rows[rng.integers(len(rows), size=max(1, count * len(rows) // total))] for rows in samples
    ]


def fit(
    features: Features,
    seen: int,
    loss: Loss,
    samples: list[np.ndarray],
    steps: int,
    rng: np.random.Generator,
) -> Network:
    """A network that sees the first `seen` features of a seat."""
    some = [features.split(rows) for rows in draw(samples, 30_000, rng)]
    tables = np.concatenate([games.tables for games in some])
    seats = np.concatenate([np.reshape(games.seats[..., :seen], (-1, seen)) for games in some])
    network = Network.untrained(tables, seats, rng)
    schedule = optax.warmup_cosine_decay_schedule(0, RATE, steps // 20, steps)
    optimizer = optax.adamw(schedule, weight_decay=min(1, DECAY_GAMES / sum(map(len, samples))))

    def mean_loss(weights: Weights, batch: list[np.ndarray]) -> jax.Array:
        sums = [loss(network._replace(weights=weights), features.split(rows)) for rows in batch]
        return jnp.stack(sums).sum() / BATCH

    @jax.jit
    def step(
        weights: Weights, state: optax.OptState, batch: list[np.ndarray]
    ) -> tuple[Weights, optax.OptState]:
        updates, state = optimizer.update(jax.grad(mean_loss)(weights, batch), state, weights)
        return optax.apply_updates(weights, updates), state

    weights, state = network.weights, optimizer.init(network.weights)
    for _ in range(steps):
        weights, state = step(weights, state, draw(samples, BATCH, rng))
    return network._replace(weights=weights)


def fit_model(
    features: Features, samples: list[np.ndarray], epochs: int, seed: int
) -> tuple[bytes, str]:
    """The weights file, and the lines of recorded.txt. `samples` are by number of players."""
    rng = np.random.default_rng(seed)
    held_out = [features.split(rows[: len(rows) // 50 + 1]) for rows in samples]
    samples = [rows[len(rows) // 50 + 1 :] for rows in samples]
    steps = max(100, epochs * sum(map(len, samples)) // BATCH)
    full = fit(features, features.pair + features.context, outcome_loss, samples, steps, rng)
    quick = fit(features, features.pair, imitation_loss(full), samples, steps // 4, rng)

    total = sum(float(jax.jit(surprise)(full, games)) for games in held_out)
    print(f"held-out surprise {total / sum(len(it.wins) for it in held_out):.4f}", flush=True)
    lines = []
    for games in held_out:
        table, seat = games.tables[:1], games.seats[:1, :1]
        parts = [table, seat, quick.outputs(table, seat)[0], full.outputs(table, seat)[0]]
        lines.append(" ".join(f"{it:.4g}" for part in parts for it in np.ravel(part)) + "\n")
    return features.header.to_bytes(8, "little") + quick.pack() + full.pack(), "".join(lines)
