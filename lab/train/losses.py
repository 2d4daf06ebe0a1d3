"""What each network learns. lab/src/samples.rs describes the rows."""

from dataclasses import dataclass

import jax
import jax.numpy as jnp
import optax
from network import Network


def with_board(board: jax.Array, own: jax.Array) -> jax.Array:
    """Each row's `board` features, put before each of its many `own` ones."""
    board = jnp.expand_dims(board, tuple(range(1, own.ndim - 1)))
    return jnp.concatenate([jnp.broadcast_to(board, (*own.shape[:-1], board.shape[-1])), own], -1)


def misfit(errors: jax.Array) -> jax.Array:
    """The squared errors, apart from what all the seats of a row have in common."""
    return errors.var(axis=1).sum() * errors.shape[1]


@dataclass(frozen=True)
class Villages:
    """Who wins a finished draft, going by the first `seen` of each seat's `width` features."""

    board: int
    width: int
    seen: int

    def seats(self, rows: jax.Array) -> jax.Array:
        return rows[:, self.board :].reshape(len(rows), -1, self.width + 2)

    def features(self, rows: jax.Array) -> jax.Array:
        return with_board(rows[:, : self.board], self.seats(rows)[..., : self.seen])

    def loss(self, network: Network, rows: jax.Array) -> jax.Array:
        predicted, seats = network(self.features(rows)), self.seats(rows)
        entropy = optax.softmax_cross_entropy(predicted[..., 0], seats[..., -2]).sum()
        # Final points tell how near a loser came, so predicting them too steadies the fit.
        return entropy + 0.3 * misfit(predicted[..., 1] - seats[..., -1] / 2)


@dataclass(frozen=True)
class Roads:
    """How much better a seat did in one game than in its twin, as the sum of its two roads."""

    board: int
    width: int

    def games(self, rows: jax.Array) -> jax.Array:
        return rows[:, self.board :].reshape(len(rows), -1, 2, 2 * self.width + 2)

    def features(self, rows: jax.Array) -> jax.Array:
        roads = self.games(rows)[..., :-2].reshape(len(rows), -1, 2, 2, self.width)
        return with_board(rows[:, : self.board], roads)

    def loss(self, network: Network, rows: jax.Array) -> jax.Array:
        games = self.games(rows)
        # A road moves the result so little that the network learns it five times as large.
        predicted = network(self.features(rows))[..., 0].sum(axis=-1) / 5
        errors = predicted - (games[..., -2] + 0.15 * games[..., -1])
        return misfit(errors[..., 0] - errors[..., 1])
