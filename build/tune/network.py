"""The network while it learns: NumPy, backpropagation and Adam."""

from itertools import pairwise

import numpy as np

from .selfplay import Array


class Learner:
    def __init__(self, random: np.random.Generator, sizes: tuple[int, ...]) -> None:
        # Each layer is a matrix whose last row is the bias.
        self.layers = [
            (random.standard_normal((wide + 1, narrow)) * np.sqrt(1 / wide)).astype("f4")
            for wide, narrow in pairwise(sizes)
        ]
        self.layers[-1] *= 0.1
        self._speed = [np.zeros_like(layer) for layer in self.layers]
        self._square = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0
        # Inputs are brought to a common scale, which `folded` builds into the first layer.
        self.centre, self.scale = np.zeros(sizes[0], "f4"), np.ones(sizes[0], "f4")

    def standardise(self, inputs: Array) -> None:
        self.centre = inputs.mean(axis=0)
        self.scale = 1 / np.maximum(inputs.std(axis=0), np.abs(inputs).max(axis=0) / 12 + 1e-3)
        self.scale[~inputs.any(axis=0)] = 0.1  # too rare to have come up yet

    def adopt(self, layers: list[Array]) -> None:
        """Start from a folded network that is no wider. The neurons that it lacks have no say at first."""
        for own, known in zip(self.layers, layers, strict=True):
            own[:, : known.shape[1]] = 0
            own[: len(known) - 1, : known.shape[1]], own[-1, : known.shape[1]] = known[:-1], known[-1]
        first = self.layers[0][:, : layers[0].shape[1]]
        first[-1] += self.centre @ first[:-1]
        first[:-1] /= self.scale[:, None]

    def folded(self) -> list[Array]:
        first = self.layers[0].copy()
        first[:-1] *= self.scale[:, None]
        first[-1] -= self.centre @ first[:-1]
        return [first, *self.layers[1:]]

    def activity(self, inputs: Array) -> list[Array]:
        return activity(self.layers, (inputs - self.centre) * self.scale)

    def learn(self, found: list[Array], error: Array, rate: float) -> None:
        """One step against `error`, the loss's gradient at the outputs of `found`."""
        self._steps += 1
        for index in reversed(range(len(self.layers))):
            layer = self.layers[index]
            gradient = np.vstack([found[index].T @ error, error.sum(axis=0)])
            if index:
                error = (error @ layer[:-1].T) * (found[index] > 0)
            self._speed[index] += 0.1 * (gradient - self._speed[index])
            layer -= rate * (self._direction(index, gradient) + 0.01 * layer)

    def _direction(self, index: int, gradient: Array) -> Array:
        square = self._square[index]
        square += 0.005 * (gradient * gradient + 1e-8 - square)
        return min(1, self._steps / 300) * self._speed[index] / np.sqrt(square)


class FineLearner(Learner):
    """Adam along the principal axes of each layer's gradients, the method known as SOAP.

    The inputs are much alike, and what tells two discards apart lies in directions in which they hardly vary.
    """

    def __init__(self, random: np.random.Generator, sizes: tuple[int, ...]) -> None:
        super().__init__(random, sizes)
        self._spreads = [[np.zeros((size, size), "f4") for size in layer.shape] for layer in self.layers]
        self._axes: list[list[Array]] = [[] for _ in self.layers]

    def _direction(self, index: int, gradient: Array) -> Array:
        steps, spreads, square = self._steps, self._spreads[index], self._square[index]
        if steps < 20 or steps % 2 == 0:
            for spread, seen in zip(spreads, (gradient @ gradient.T, gradient.T @ gradient), strict=True):
                spread += 0.01 * (seen - spread)
        if steps in {1, 10, 20} or steps % 50 == 0:
            self._axes[index] = [np.linalg.eigh(spread)[1] for spread in spreads]
        rows, columns = self._axes[index]
        square += max(0.02, 1 / steps) * ((rows.T @ gradient @ columns) ** 2 - square)
        step = rows.T @ self._speed[index] @ columns / np.sqrt(square + 1e-3 * square.mean() + 1e-12)
        return min(1, max(0, steps - 20) / 60) * (rows @ step @ columns.T)


def activity(layers: list[Array], inputs: Array) -> list[Array]:
    """The inputs and what each layer makes of them."""
    found = [inputs]
    for layer in layers:
        values = found[-1] @ layer[:-1]
        values += layer[-1]
        found.append(values if layer is layers[-1] else np.maximum(values, 0, out=values))
    return found


def sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(logits / 2)
