"""The library's encoder, with NumPy's arrays."""

import ctypes

import numpy as np
from numpy.typing import NDArray

from faro import _c as c
from faro._errors import Report, decode
from faro._library import Handle
from faro._registry import Registry


class Encoder(Handle):
    """A faro_encoder, and the draft of the move that is being put together."""

    __slots__ = ("feature_names", "action_names", "low", "high", "draft")

    def __init__(self, registry: Registry, scenario: int, rows: int, free_moves: bool) -> None:
        report = Report()
        options = c.EncoderOptions(scenario, rows or -1, free_moves)
        pointer = c.encoder_create(registry, options, report)
        if not pointer:
            report.refuse_arguments()
        super().__init__(pointer, c.encoder_destroy, registry)
        indices = range(c.encoder_feature_count(self))
        features = [c.encoder_feature(self, index).contents for index in indices]
        self.feature_names = tuple(decode(feature.name) for feature in features)
        self.low = np.array([feature.low for feature in features], np.float32)
        self.high = np.array([feature.high for feature in features], np.float32)
        actions = range(c.encoder_action_count(self))
        self.action_names = tuple(decode(c.encoder_action_name(self, each)) for each in actions)
        self.draft = c.Draft()

    def observe(self, game: Handle, seat: int) -> NDArray[np.float32]:
        features = np.empty(len(self.feature_names), np.float32)
        c.encoder_observe(self, game, seat, self.draft, ctypes.c_float.from_buffer(features.data))
        return features

    def mask(self, game: Handle) -> NDArray[np.bool_] | None:
        """None if there is no action to take."""
        mask = np.empty(len(self.action_names), np.bool_)
        count = c.encoder_mask(self, game, self.draft, ctypes.c_bool.from_buffer(mask.data))
        return mask if count else None
