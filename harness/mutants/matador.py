"""Matador is monopoly on another board: solutions/matador.py is a link to the same source, so the edits are too."""
from .monopoly import EXCLUSIVE, LISTED, UNLISTED, WORDINGS

__all__ = ["EXCLUSIVE", "LISTED", "UNLISTED", "WORDINGS"]
