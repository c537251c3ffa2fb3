"""Faro's deckbuilder engine: load a game, play it, and let bots play it. See docs/python.md."""

from faro._batch import BatchResult, Metric
from faro._content import Bot, Content, load
from faro._errors import DataError, Diagnostic, Error, FaultError, IllegalMoveError, StateError
from faro._game import Choice, Game, Move, Result
from faro._version import VERSION as __version__  # noqa: F401
from faro._view import Entity, Event, View

__all__ = [
    "BatchResult",
    "Bot",
    "Choice",
    "Content",
    "DataError",
    "Diagnostic",
    "Entity",
    "Error",
    "Event",
    "FaultError",
    "Game",
    "IllegalMoveError",
    "Metric",
    "Move",
    "Result",
    "StateError",
    "View",
    "load",
]
