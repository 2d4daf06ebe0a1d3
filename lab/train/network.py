"""A network of src/model/network.rs, and the loop that fits it."""

from collections.abc import Callable
from typing import Protocol

import jax
import jax.numpy as jnp
import numpy as np
import optax

# These three must agree with src/model/network.rs.
FIRST_UNITS = 32
HIDDEN_UNITS = 16
STEP = 1 / 1024

BATCH = 2048

Weights = dict[str, jax.Array]
# From features to two outputs. The first one ships, and the second only helps the fit.
Network = Callable[[jax.Array], jax.Array]


class Subject(Protocol):
    """What a network learns from the rows that `lab samples` writes."""

    def features(self, rows: jax.Array) -> jax.Array:
        """The network's inputs, along the last axis."""

    def loss(self, network: Network, rows: jax.Array) -> jax.Array:
        """The loss, summed over the rows."""


def outputs(weights: Weights, features: jax.Array) -> jax.Array:
    flat = features.reshape(-1, features.shape[-1])
    first = jax.nn.relu(flat @ weights["first"] + weights["first_bias"])
    hidden = jax.nn.relu(first @ weights["hidden"] + weights["hidden_bias"])
    return (hidden @ weights["output"]).reshape(*features.shape[:-1], 2)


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


def fit(subject: Subject, tables: list[np.ndarray], epochs: int, seed: int) -> bytes:
    """Fits to `tables`, one for each number of players, and gives the weights as they ship."""
    rng = np.random.default_rng(seed)
    held_out = [table[-len(table) // 40 :] for table in tables]
    tables = [table[: -len(table) // 40] for table in tables]
    drafts = sum(map(len, tables))

    def draw(count: int) -> list[np.ndarray]:
        return [
            table[rng.integers(len(table), size=count * len(table) // drafts)] for table in tables
        ]

    samples = [subject.features(jnp.asarray(rows, jnp.float32)) for rows in draw(50_000)]
    seen = jnp.concatenate([sample.reshape(-1, sample.shape[-1]) for sample in samples])
    mean, spread = seen.mean(axis=0), seen.std(axis=0)

    def loss(weights: Weights, batch: list[jax.Array]) -> jax.Array:
        def network(features: jax.Array) -> jax.Array:
            return outputs(weights, (features - mean) / spread)

        sums = [subject.loss(network, rows.astype(jnp.float32)) for rows in batch]
        return jnp.stack(sums).sum() / sum(map(len, batch))

    steps = epochs * drafts // BATCH
    rate = optax.warmup_cosine_decay_schedule(0, 6e-3, steps // 20, steps)
    optimizer = optax.adamw(rate, weight_decay=0.02)

    @jax.jit
    def step(
        weights: Weights, state: optax.OptState, batch: list[jax.Array]
    ) -> tuple[Weights, optax.OptState]:
        updates, state = optimizer.update(jax.grad(loss)(weights, batch), state, weights)
        return optax.apply_updates(weights, updates), state

    weights = start(len(mean), rng)
    state = optimizer.init(weights)
    for _ in range(steps):
        weights, state = step(weights, state, draw(BATCH))
    print(f"held-out loss {jax.jit(loss)(weights, held_out):.4f}, from {drafts} drafts", flush=True)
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
