"""A rig on a real data folder."""

from contextlib import contextmanager

from narrator.status import StatusBoard
from narrator.store.folder import DataFolder
from tests.support.rig import Rig


@contextmanager
def opened(path):
    board = StatusBoard()
    folder = DataFolder(path, board)
    rig = Rig(folder.journal)
    rig.folder, rig.storage = folder, lambda: board.get("storage")
    try:
        yield rig
    finally:
        rig.intake.close()
        folder.close()
