"""The networks of src/model/network.rs, and their weights as they ship."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

# The units of each layer. They must agree with src/model/network.rs.
QUICK_UNITS = 32
PAIR_UNITS = 64
SEAT_UNITS = 48
TOP_UNITS = 16
# How many checkpoints of a game have standings, as in lab/src/table/luck.rs.
CHECKPOINTS = 4


class Inputs(NamedTuple):
    """What the networks see. `table` is by game, and the rest by game and seat."""

    table: jax.Array
    pair: jax.Array
    pace: jax.Array
    context: jax.Array


class Outputs(NamedTuple):
    """By game and seat. The standings are by checkpoint first, and are strengths too."""

    strengths: jax.Array
    points: jax.Array
    standings: jax.Array


class Scale(NamedTuple):
    """Brings features to a mean of 0 and a standard deviation of 1."""

    mean: jax.Array
    factor: jax.Array

    @staticmethod
    def of(features: np.ndarray) -> "Scale":
        """A feature that never varies is ignored, since nothing can be learnt about it."""
        flat = features.astype(np.float64)
        spread = flat.std(axis=0)
        factor = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-6)
        return Scale(jnp.asarray(flat.mean(axis=0)), jnp.asarray(factor))

    @staticmethod
    def unchanged(count: int) -> "Scale":
        return Scale(jnp.zeros(count), jnp.ones(count))

    def then(self, later: "Scale") -> "Scale":
        """The scale of these features followed by `later` ones."""
        return Scale(*(jnp.concatenate(both) for both in zip(self, later, strict=True)))

    def apply(self, features: jax.Array) -> jax.Array:
        return (features - self.mean) * self.factor


class Scales(NamedTuple):
    """A scale for each field of `Inputs`."""

    table: Scale
    pair: Scale
    pace: Scale
    context: Scale

    def apply(self, inputs: Inputs) -> Inputs:
        return Inputs(*(scale.apply(part) for scale, part in zip(self, inputs, strict=True)))


class Layer(NamedTuple):
    """A fully connected layer, whose bias depends on the table."""

    bias: jax.Array
    from_table: jax.Array
    from_inputs: jax.Array

    @staticmethod
    def untrained(table: int, inputs: int, units: int, rng: np.random.Generator) -> "Layer":
        """It starts out blind to the table. A layer without inputs holds an output's weights."""
        rows = rng.normal(0, 0.7 / np.sqrt(max(1, inputs)), (inputs, units))
        bias = np.full(units, 0.2) if inputs else rng.normal(0, 0.3 / np.sqrt(units), units)
        parts = (bias, np.zeros((table, units)), rows)
        return Layer(*(jnp.asarray(part, jnp.float32) for part in parts))

    def biases(self, table: jax.Array) -> jax.Array:
        return (self.bias + table @ self.from_table)[:, None]

    def outputs(self, table: jax.Array, *groups: jax.Array) -> jax.Array:
        """The rectified units for `groups` of inputs, which are taken one after the other."""
        sums, start = self.biases(table), 0
        for group in groups:
            sums += group @ self.from_inputs[start : start + group.shape[-1]]
            start += group.shape[-1]
        return jax.nn.relu(sums)

    def total(self, table: jax.Array, units: jax.Array) -> jax.Array:
        """The output that this layer's biases weigh `units` into."""
        return (units * self.biases(table)).sum(axis=-1)

    def pack(self, table: Scale, inputs: Scale) -> bytes:
        """The layer for unscaled features, in the format of src/model/weights.rs."""
        mean, factor = table.then(inputs)
        rows = np.concatenate([self.from_table, self.from_inputs]) * np.asarray(factor)[:, None]
        steps = np.maximum(np.abs(rows).max(axis=1), 1e-12).astype("<f4") / 127
        rounded = np.round(rows / steps[:, None]).astype("i1")
        bias = np.asarray(self.bias) - np.asarray(mean) @ (rounded * steps[:, None])
        packed = (step.tobytes() + row.tobytes() for step, row in zip(steps, rounded, strict=True))
        return bytes(bias.astype("<f4").tobytes()) + b"".join(packed)


class Quick(NamedTuple):
    """Gives a pair its strength, without its pace or its context."""

    pair: Layer
    top: Layer
    strength: Layer

    @staticmethod
    def untrained(scales: Scales, rng: np.random.Generator) -> "Quick":
        table, pair, _, _ = (len(scale.mean) for scale in scales)
        shapes = [(pair, QUICK_UNITS), (QUICK_UNITS, TOP_UNITS), (0, TOP_UNITS)]
        return Quick(*(Layer.untrained(table, *shape, rng) for shape in shapes))

    def strengths(self, inputs: Inputs) -> jax.Array:
        top = self.top.outputs(inputs.table, self.pair.outputs(inputs.table, inputs.pair))
        return self.strength.total(inputs.table, top)

    def pack(self, scales: Scales) -> bytes:
        return (
            self.pair.pack(scales.table, scales.pair)
            + self.top.pack(scales.table, Scale.unchanged(QUICK_UNITS))
            + self.strength.pack(scales.table, Scale.unchanged(0))
        )


class Full(NamedTuple):
    """Gives each seat its strength. Its other outputs only help the fit, and do not ship."""

    pair: Layer
    seat: Layer
    top: Layer
    strength: Layer
    points: Layer
    standings: tuple[Layer, ...]

    @staticmethod
    def untrained(scales: Scales, rng: np.random.Generator) -> "Full":
        table, pair, pace, context = (len(scale.mean) for scale in scales)
        shapes = [
            (pair + pace, PAIR_UNITS),
            (PAIR_UNITS + context, SEAT_UNITS),
            (2 * SEAT_UNITS, TOP_UNITS),
        ]
        first, seat, top = (Layer.untrained(table, *shape, rng) for shape in shapes)
        # The outputs start out equal, so that they come to rely on the same units.
        output = Layer.untrained(table, 0, TOP_UNITS, rng)
        return Full(first, seat, top, output, output, (output,) * CHECKPOINTS)

    def outputs(self, inputs: Inputs) -> Outputs:
        table = inputs.table
        pair = self.pair.outputs(table, inputs.pair, inputs.pace)
        seat = self.seat.outputs(table, pair, inputs.context)
        top = self.top.outputs(table, seat.mean(axis=1, keepdims=True), seat)
        standings = jnp.stack([layer.total(table, top) for layer in self.standings])
        return Outputs(self.strength.total(table, top), self.points.total(table, top), standings)

    def pack(self, scales: Scales) -> bytes:
        return (
            self.pair.pack(scales.table, scales.pair.then(scales.pace))
            + self.seat.pack(scales.table, Scale.unchanged(PAIR_UNITS).then(scales.context))
            + self.top.pack(scales.table, Scale.unchanged(2 * SEAT_UNITS))
            + self.strength.pack(scales.table, Scale.unchanged(0))
        )
