"""The projector. A frame is a pure function of the show and the time."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
