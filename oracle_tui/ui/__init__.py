"""The app. Panes draw a `Desk`, commands send actions, and neither holds a rule."""

import os

# A key that scrolls needs two frames, and at Textual's usual 60 a second the second comes 33 ms
# late. Textual reads this as it is imported. An idle screen is not painted at any rate.
os.environ.setdefault("TEXTUAL_FPS", "240")
