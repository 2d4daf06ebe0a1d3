"""Fits one network of src/best/model.rs to simulated games."""

from dataclasses import dataclass

import jax
import jax.numpy as jnp
import numpy as np
import optax

# These three must agree with src/best/model.rs.
FIRST_UNITS = 32
HIDDEN_UNITS = 16
STEP = 1 / 1024

BATCH = 2048
# Final points tell how near a loser came, so predicting them too steadies the fit.
POINTS_WEIGHT = 0.3

Weights = dict[str, jax.Array]


@dataclass(frozen=True)
class Layout:
    """The rows that `lab samples` writes, and how much of them a network sees."""

    board: int
    pair: int
    context: int
    sees_context: bool

    def split(self, rows: jax.Array) -> tuple[jax.Array, jax.Array, jax.Array]:
        """Each seat's features, share of the wins, and points."""
        rows = rows.astype(jnp.float32)
        seats = rows[:, self.board :].reshape(len(rows), -1, self.pair + self.context + 2)
        board = jnp.broadcast_to(rows[:, None, : self.board], (*seats.shape[:2], self.board))
        own = seats[..., : self.pair + self.context * self.sees_context]
        return jnp.concatenate([board, own], axis=-1), seats[..., -2], seats[..., -1]


def outputs(weights: Weights, features: jax.Array) -> jax.Array:
    """Each seat's strength, and its points."""
    first = jax.nn.relu(features @ weights["first"] + weights["first_bias"])
    return jax.nn.relu(first @ weights["hidden"] + weights["hidden_bias"]) @ weights["output"]


def start(inputs: int, rng: np.random.Generator) -> Weights:
    def layer(rows: int, columns: int, scale: float) -> jax.Array:
        return jnp.asarray(rng.normal(0, scale / np.sqrt(rows), (rows, columns)), jnp.float32)

    return {
        "first": layer(inputs, FIRST_UNITS, 0.5),
        "first_bias": jnp.full(FIRST_UNITS, 0.2),
        "hidden": layer(FIRST_UNITS, HIDDEN_UNITS, 1),
        "hidden_bias": jnp.full(HIDDEN_UNITS, 0.2),
        "output": layer(HIDDEN_UNITS, 2, 0.3),
    }


def fit(tables: list[np.ndarray], layout: Layout, epochs: int, seed: int) -> bytes:
    """Fits to `tables`, one for each number of players, and gives the weights as they ship."""
    rng = np.random.default_rng(seed)
    held_out = [table[-len(table) // 40 :] for table in tables]
    tables = [table[: -len(table) // 40] for table in tables]
    drafts = sum(map(len, tables))

    def draw(count: int) -> list[np.ndarray]:
        return [
            table[rng.integers(len(table), size=count * len(table) // drafts)] for table in tables
        ]

    seen = jnp.concatenate(
        [
            jnp.concatenate(layout.split(jnp.asarray(rows))[0].swapaxes(0, 1))
            for rows in draw(50_000)
        ]
    )
    mean, spread = seen.mean(axis=0), seen.std(axis=0)

    def losses(weights: Weights, batch: list[jax.Array]) -> jax.Array:
        """The mean cross-entropy of the winner, and the mean squared error of the points."""
        sums = jnp.zeros(2)
        for rows in batch:
            features, wins, points = layout.split(rows)
            predicted = outputs(weights, (features - mean) / spread)
            entropy = optax.softmax_cross_entropy(predicted[..., 0], wins)
            error = (predicted[..., 1] - points / 2).var(axis=1)
            sums += jnp.stack([entropy.sum(), error.sum() * wins.shape[1]])
        return sums / sum(map(len, batch))

    steps = epochs * drafts // BATCH
    rate = optax.warmup_cosine_decay_schedule(0, 6e-3, steps // 20, steps)
    optimizer = optax.adamw(rate, weight_decay=0.02)

    @jax.jit
    def step(
        weights: Weights, state: optax.OptState, batch: list[jax.Array]
    ) -> tuple[Weights, optax.OptState]:
        slopes = jax.grad(lambda it: losses(it, batch) @ jnp.array([1, POINTS_WEIGHT]))(weights)
        updates, state = optimizer.update(slopes, state, weights)
        return optax.apply_updates(weights, updates), state

    weights = start(len(mean), rng)
    state = optimizer.init(weights)
    for _ in range(steps):
        weights, state = step(weights, state, draw(BATCH))
    entropy = jax.jit(losses)(weights, held_out)[0]
    print(f"held-out cross-entropy {entropy:.4f}, from {drafts} drafts", flush=True)
    return pack(weights, mean, spread)


def pack(weights: Weights, mean: jax.Array, spread: jax.Array) -> bytes:
    """The weights for features as they come, in the order that `Network::read` takes them."""
    first = np.round(weights["first"] / spread[:, None] / STEP) * STEP
    bias = weights["first_bias"] - mean @ first
    parts: list[jax.typing.ArrayLike] = [
        bias,
        first,
        weights["hidden_bias"],
        weights["hidden"],
        weights["output"][:, 0],
    ]
    steps = np.round(np.concatenate([np.ravel(part) for part in parts]) / STEP)
    if not np.abs(steps).max() < 2**15:
        raise ValueError("a weight does not fit in 16 bits")
    return bytes(steps.astype("<i2").tobytes())
