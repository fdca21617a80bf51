"""News of work under way. It is shown and never stored."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    job: str
    """A node's id when its children are being written, else the name of a task."""
    note: str = ""
    """What the user is waiting for. Empty once the job has ended."""
    drafts: tuple[str, ...] = ()
    """Text as it streams in: not validated, and liable to be withdrawn."""
    trouble: str = ""
    """Why the wait is longer than usual, which the note says too. Show such news first."""
