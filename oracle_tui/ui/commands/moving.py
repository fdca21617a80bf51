"""Moving about the map."""

from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.actions import Expand
from oracle_tui.domain.nodes import Node
from oracle_tui.ui.commands.obstacles import a_map, node_of, writable
from oracle_tui.ui.keys import Section
from oracle_tui.ui.panes.question import Prompt

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Map", "map")


@command("up k", "Up", a_map)
def up(bench: "Workbench") -> None:
    _along_column(bench, -1)


@command("down j", "Down", a_map)
def down(bench: "Workbench") -> None:
    _along_column(bench, 1)


@command("left h", "To the parent", a_map)
def left(bench: "Workbench") -> None:
    node = node_of(bench)
    bench.desk.point_at(node.parent or node.id)


@command("right l", "To the first child", a_map)
def right(bench: "Workbench") -> None:
    if children := bench.desk.board.children(node_of(bench).id):
        bench.desk.point_at(children[0].id)


@command("home", "To the root", a_map)
def root(bench: "Workbench") -> None:
    bench.desk.point_at(None)


@command(
    "enter", "Expand: add three to five children", a_map, writable, hint="expand", where="node"
)
def expand(bench: "Workbench") -> None:
    desk, node = bench.desk, node_of(bench)
    if node.id in desk.folded and desk.board.children(node.id):
        desk.folded -= {node.id}
    elif Expand(node.id) in bench.work.pending:
        desk.say("That node is already being expanded.")
    else:
        desk.folded -= {node.id}
        bench.work.do(Expand(node.id))


@command("space", "Fold or unfold", a_map)
def fold(bench: "Workbench") -> None:
    desk, node = bench.desk, node_of(bench)
    if desk.board.children(node.id):
        desk.folded ^= {node.id}
    else:
        desk.say("There is nothing under this node to fold.")


def _depth(depth: int) -> None:
    def show(bench: "Workbench") -> None:
        desk = bench.desk
        level = [desk.board.nodes.get(desk.focus or "") or desk.board.path(node_of(bench))[0]]
        for _ in range(depth):
            level = [child for node in level for child in desk.board.children(node.id)]
        desk.folded = frozenset(node.id for node in level if desk.board.children(node.id))
        path = desk.board.path(node_of(bench))
        desk.cursor = next((node.id for node in path if node.id in desk.folded), path[-1].id)

    title = "Show the map to this depth (1 to 9)"
    command(str(depth), title, a_map, name=f"depth_{depth}", listed=depth == 1)(show)


for _each in range(1, 10):
    _depth(_each)


@command("f", "Focus on this node, or show the whole map again", a_map)
def focus(bench: "Workbench") -> None:
    desk, node = bench.desk, node_of(bench)
    desk.focus = None if desk.focus == node.id or node.kind == "root" else node.id
    if desk.focus:
        desk.say(f"Showing only “{node.label}”. {bench.keymap.key('back')} shows all.", "dim")


@command("/", "Search the labels and summaries", a_map, where="node")
def search(bench: "Workbench") -> None:
    desk = bench.desk
    before = desk.cursor, desk.folded, desk.focus

    def typed(text: str) -> str:
        desk.search = text
        found = _matches(bench)
        if found:
            desk.point_at(found[0].id)
        more = f"; after Enter, {bench.keymap.key('next_match')} goes to the next" * (
            len(found) > 1
        )
        return f"{len(found)} found{more}" if text.strip() else ""

    def cancelled() -> None:
        desk.cursor, desk.folded, desk.focus = before

    bench.panes.bring(bench.panes.map)
    bench.ask(Prompt("Search the map", typed, typed=typed, cancelled=cancelled))


@command("n", "Next match", a_map, where="node")
def next_match(bench: "Workbench") -> None:
    if not (found := _matches(bench)):
        return bench.desk.say(f"Nothing matches. {bench.keymap.key('search')} searches.")
    here = found.index(node) + 1 if (node := node_of(bench)) in found else 0
    return bench.desk.point_at(found[here % len(found)].id)


def _matches(bench: "Workbench") -> list[Node]:
    wanted, nodes = words.gist(bench.desk.search), list(bench.desk.board.walk())
    by_label = [n for n in nodes if wanted in words.gist(n.label) or wanted == n.id]
    named = {node.id for node in by_label}
    by_summary = [n for n in nodes if n.id not in named and wanted in words.gist(n.summary)]
    return by_label + by_summary if wanted else []


def _along_column(bench: "Workbench", by: int) -> None:
    """To the nearest node at this depth or, where a row has none so deep, the last in its row."""
    desk, node = bench.desk, node_of(bench)
    board, layout = desk.board, bench.panes.map.layout_of_map
    if node.id not in layout.spots:
        return
    at_top = node.id == (desk.focus or board.path(node)[0].id)
    depth, y = desk.column or board.depth(node) + at_top, layout.spots[node.id].y + by
    while 0 <= y < len(layout.rows):
        ids = {piece.node for piece in layout.rows[y] if piece.node in board.nodes}
        for other in (board.nodes[id_] for id_ in ids if id_ and layout.spots[id_].y == y):
            ends_row = other.id in desk.folded or not board.children(other.id)
            deep = board.depth(other)
            if layout.stacked or deep == depth or (deep < depth and ends_row):
                desk.point_at(other.id)
                desk.column = depth
                return
        y += by
