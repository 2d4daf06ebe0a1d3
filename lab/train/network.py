"""The network of src/model/network.rs, and its weights as they ship."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

# These three must agree with src/model/network.rs and weights.rs.
FIRST_UNITS = 32
HIDDEN_UNITS = 16
STEP = 1 / 1024

Weights = dict[str, jax.Array]


class Scale(NamedTuple):
    """Brings features to a mean of 0 and a spread of 1."""

    mean: jax.Array
    factor: jax.Array

    @staticmethod
    def of(features: np.ndarray) -> "Scale":
        """A feature that never varies is ignored, since nothing can be learnt about it."""
        flat = features.reshape(-1, features.shape[-1]).astype(np.float64)
        spread = flat.std(axis=0)
        factor = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-6)
        return Scale(jnp.asarray(flat.mean(axis=0)), jnp.asarray(factor))

    def apply(self, features: jax.Array) -> jax.Array:
        return (features - self.mean) * self.factor

    def fold(self, rows: jax.Array, bias: jax.Array) -> tuple[jax.Array, jax.Array]:
        """Rounded `rows` for the features as they come, and the `bias` that goes with them."""
        rounded = jnp.round(rows * self.factor[:, None] / STEP) * STEP
        return rounded, bias - self.mean @ rounded


class Network(NamedTuple):
    """Gives each seat a strength, which ships, and its points, which only help the fit."""

    weights: Weights
    table_scale: Scale
    seat_scale: Scale

    @staticmethod
    def untrained(tables: np.ndarray, seats: np.ndarray, rng: np.random.Generator) -> "Network":
        """For features like those of `tables` and `seats`. It starts out blind to the table."""

        def layer(rows: int, columns: int, scale: float) -> jax.Array:
            return jnp.asarray(rng.normal(0, scale / np.sqrt(rows), (rows, columns)), jnp.float32)

        outputs = layer(HIDDEN_UNITS, 2, 0.3).T.ravel()
        weights = {
            "first_bias": jnp.full(FIRST_UNITS, 0.2),
            "table": jnp.zeros((tables.shape[-1], FIRST_UNITS)),
            "seat": layer(seats.shape[-1], FIRST_UNITS, 0.5),
            "hidden": layer(FIRST_UNITS, HIDDEN_UNITS, 1),
            "top_bias": jnp.concatenate([jnp.full(HIDDEN_UNITS, 0.2), outputs]),
            "top": jnp.zeros((tables.shape[-1], 3 * HIDDEN_UNITS)),
        }
        return Network(weights, Scale.of(tables), Scale.of(seats))

    def outputs(self, tables: jax.Array, seats: jax.Array) -> tuple[jax.Array, jax.Array]:
        """Strengths and points by game and seat. Features beyond those that it knows are left out."""
        weights, tables = self.weights, self.table_scale.apply(tables)
        seats = self.seat_scale.apply(seats[..., : len(weights["seat"])])
        start = weights["first_bias"] + tables @ weights["table"]
        top = weights["top_bias"] + tables @ weights["top"]
        bias, to_strength, to_points = jnp.split(top[:, None], 3, axis=-1)
        first = jax.nn.relu(start[:, None] + seats @ weights["seat"])
        hidden = jax.nn.relu(bias + first @ weights["hidden"])
        return (hidden * to_strength).sum(axis=-1), (hidden * to_points).sum(axis=-1)

    def pack(self) -> bytes:
        """The weights in the order that `Weights::read` takes them."""
        weights, shipped = self.weights, slice(2 * HIDDEN_UNITS)
        seat, bias = self.seat_scale.fold(weights["seat"], weights["first_bias"])
        table, bias = self.table_scale.fold(weights["table"], bias)
        top, top_bias = self.table_scale.fold(
            weights["top"][:, shipped], weights["top_bias"][shipped]
        )
        parts = [bias, table, seat, weights["hidden"], top_bias, top]
        steps = np.round(np.concatenate([np.ravel(part) for part in parts]) / STEP)
        if not np.abs(steps).max() < 2**15:
            raise ValueError("a weight does not fit in 16 bits")
        return bytes(steps.astype("<i2").tobytes())
