"""Fits the two networks to the rows that `lab samples` writes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from network import CHECKPOINTS, Full, Inputs, Quick, Scale, Scales

BATCH = 512
RATE = 5e-3
# The weight decay is this over the number of games, since more games need less of it.
DECAY_GAMES = 250_000
# How much the final points count in the loss. They tell how near a loser came.
POINTS_WEIGHT = 5.0
# How much the standing at each checkpoint counts. An earlier one has less noise, and says less.
STANDING_WEIGHTS = (4.0, 4.0, 2.0, 1.0)
# What one unit of luck brings: wins, and the share of the points needed. Luck averages zero, so any
# values leave the means unchanged. These take out the most noise (control variates).
WINS_PER_LUCK = 0.86
POINTS_PER_LUCK = 0.32
# The points' output is divided by this, which gives it about the size of a strength.
POINTS_SCALE = 5.0
# How many games a test compares between these networks and Rust's.
RECORDED_GAMES = 3


class Games(NamedTuple):
    """Games of one number of players, with each seat's win and points, both less their luck."""

    inputs: Inputs
    wins: jax.Array
    points: jax.Array
    standings: jax.Array


class Batch(NamedTuple):
    """Rows of one number of players, and for each whether the model is told the whole table."""

    rows: np.ndarray
    is_told: np.ndarray


@dataclass(frozen=True)
class Features:
    """What `lab features` prints."""

    header: int
    table: int
    pair: int
    pace: int
    context: int

    def split(self, batch: Batch) -> Games:
        """lab/src/training/samples.rs describes the rows."""
        floats = jnp.asarray(batch.rows).astype(jnp.float32)
        as_told, as_played, seats = jnp.split(floats, [self.table, 2 * self.table], axis=1)
        ends = np.cumsum([self.pair, self.pace, self.context])
        pair, pace, context, results = jnp.split(
            seats.reshape(len(floats), -1, ends[-1] + 3 + CHECKPOINTS), ends, axis=2
        )
        won, luck, points, *standings = jnp.unstack(results, axis=2)
        table = jnp.where(batch.is_told[:, None], as_played, as_told)
        wins, points = won - WINS_PER_LUCK * luck, points - POINTS_PER_LUCK * luck
        return Games(Inputs(table, pair, pace, context), wins, points, jnp.stack(standings))


def draw(samples: list[np.ndarray], count: int, rng: np.random.Generator) -> Batch:
    """`count` random rows of one number of players, which is chosen by its share of the games.

    Some games whose table was left open are shown with the table that was played, so that they teach
    both cases.
    """
    sizes = np.array([len(rows) for rows in samples])
    rows = samples[rng.choice(len(samples), p=sizes / sizes.sum())]
    return Batch(rows[rng.integers(len(rows), size=count)], rng.random(count) < 0.4)


def scales_of(features: Features, samples: list[np.ndarray], rng: np.random.Generator) -> Scales:
    total = sum(map(len, samples))
    batches = [draw([rows], 1 + 20_000 * len(rows) // total, rng) for rows in samples]
    some = [features.split(batch).inputs for batch in batches]
    flat = [[np.reshape(part, (-1, part.shape[-1])) for part in inputs] for inputs in some]
    return Scales(*(Scale.of(np.concatenate(parts)) for parts in zip(*flat, strict=True)))


def misfit(errors: jax.Array) -> jax.Array:
    """The squared errors, apart from what all the seats of a game have in common."""
    return errors.var(axis=1).sum() * errors.shape[1]


def outcome_loss(network: Full, games: Games) -> jax.Array:
    strengths, points, standings = network.outputs(games.inputs)
    by_checkpoint = optax.softmax_cross_entropy(standings, games.standings).sum(axis=1)
    return (
        optax.softmax_cross_entropy(strengths, games.wins).sum()
        + POINTS_WEIGHT * misfit(points / POINTS_SCALE - games.points)
        + by_checkpoint @ jnp.asarray(STANDING_WEIGHTS)
    )


@dataclass(frozen=True)
class Trainer:
    """Fits networks to `samples`, which are by number of players."""

    features: Features
    samples: list[np.ndarray]
    scales: Scales
    rng: np.random.Generator

    def games(self, batch: Batch) -> Games:
        """The games of `batch`, with their inputs scaled."""
        games = self.features.split(batch)
        return games._replace(inputs=self.scales.apply(games.inputs))

    def optimizer(self, steps: int) -> optax.GradientTransformation:
        schedule = optax.warmup_cosine_decay_schedule(0, RATE, steps // 20, steps)
        decay = min(1, DECAY_GAMES / sum(map(len, self.samples)))
        return optax.adamw(schedule, weight_decay=decay)

    def fit[N: (Full, Quick)](
        self, network: N, loss: Callable[[N, Games], jax.Array], steps: int
    ) -> N:
        """`network` after so many `steps` down the gradient of `loss`, which sums over games."""
        optimizer = self.optimizer(steps)

        def mean_loss(network: N, batch: Batch) -> jax.Array:
            return loss(network, self.games(batch)) / BATCH

        @jax.jit
        def step(network: N, state: optax.OptState, batch: Batch) -> tuple[N, optax.OptState]:
            updates, state = optimizer.update(jax.grad(mean_loss)(network, batch), state, network)
            return optax.apply_updates(network, updates), state

        state = optimizer.init(network)
        for _ in range(steps):
            network, state = step(network, state, draw(self.samples, BATCH, self.rng))
        return network


def fit_model(
    features: Features, samples: list[np.ndarray], epochs: float, seed: int
) -> tuple[bytes, str]:
    """The weights file, and the record that a test holds Rust's networks against.

    `samples` are by number of players, from two up.
    """
    rng = np.random.default_rng(seed)
    scales = scales_of(features, samples, rng)
    trainer = Trainer(features, samples, scales, rng)
    steps = max(100, int(epochs * sum(map(len, samples)) / BATCH))
    full = trainer.fit(Full.untrained(scales, rng), outcome_loss, steps)

    def imitation_loss(quick: Quick, games: Games) -> jax.Array:
        return misfit(quick.strengths(games.inputs) - full.outputs(games.inputs).strengths)

    quick = trainer.fit(Quick.untrained(scales, rng), imitation_loss, steps // 4)

    duels = draw(samples[:1], RECORDED_GAMES, rng)
    raw, scaled = features.split(duels).inputs, trainer.games(duels).inputs
    seats = jnp.concatenate([raw.pair, raw.pace, raw.context], axis=2).reshape(RECORDED_GAMES, -1)
    record = np.hstack([raw.table, seats, quick.strengths(scaled), full.outputs(scaled).strengths])
    lines = "".join(" ".join(f"{it:.4g}" for it in line) + "\n" for line in record)
    return features.header.to_bytes(8, "little") + quick.pack(scales) + full.pack(scales), lines
