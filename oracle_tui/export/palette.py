"""The colours of every export, as six hex digits. All can be read on white, and in grey."""

from oracle_tui.domain.checks import Status
from oracle_tui.domain.meeting.records import Result

INK, MUTED, RULE, WASH = "1B2430", "5B6675", "D5DAE1", "F4F6F9"
ACCENT, BAND = "1F4E79", "D3E1F0"

STATUS_COLOURS: dict[Status, str] = {
    "fits": "1E7145",
    "tight": "9A5B00",
    "unchecked": MUTED,
    "conflict": "B3261E",
}
RESULT_STATUS: dict[Result | None, Status] = {
    "go": "fits",
    "go_if": "tight",
    "no_go": "conflict",
    None: "unchecked",
}
NAMED = {
    "ink": INK,
    "muted": MUTED,
    "rule": RULE,
    "wash": WASH,
    "accent": ACCENT,
    **{str(status): colour for status, colour in STATUS_COLOURS.items()},
}
"""For templates."""
