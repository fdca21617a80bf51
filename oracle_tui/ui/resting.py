"""Noticing that the cursor has come to rest on a node, whose children may then be prefetched."""

from typing import TYPE_CHECKING

from textual.timer import Timer

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

SECONDS = 1.0


class Resting:
    def __init__(self, bench: "Workbench") -> None:
        self._bench = bench
        self._node: str | None = None
        self._timer: Timer | None = None
        self._spared: str | None = None

    def spare(self) -> None:
        """The user has cancelled here, so the same call must not start again behind their back."""
        node = self._bench.desk.node
        self._spared = node.id if node else None

    def notice(self) -> None:
        bench, desk = self._bench, self._bench.desk
        browsing = "map" in bench.places and not (desk.at or desk.recorder.read_only)
        node = desk.node.id if desk.node and browsing and not bench.work.pending else None
        if node == self._node:
            return
        if self._timer:
            self._timer.stop()
        self._node = node
        if node and node != self._spared:
            self._timer = bench.set_timer(SECONDS, lambda: bench.run_worker(self._prefetch(node)))

    async def _prefetch(self, node: str) -> None:
        await (await self._bench.work.runner()).prefetch(node)
