"""Commands that make or change a session, and then print it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from oracle_tui.cli.group import flags, oracle, shared_flags, warn
from oracle_tui.domain.errors import InputError, OracleError


@oracle.command()
@click.argument("brief", type=click.Path(path_type=Path))
@shared_flags
def run(brief: Path) -> None:
    """Run a whole interview and map from a TOML or JSON file."""
    from oracle_tui.cli.output import print_session
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.actions import Action, Confirm, Start
    from oracle_tui.domain.reading import dollar_meant
    from oracle_tui.store.briefs import read_brief

    settings = flags().settings()
    given = read_brief(brief, dollar=dollar_meant([settings.currency or ""]))
    for warning in given.warnings:
        warn(warning)
    with changing(None) as recorder:

        def actions() -> Iterator[Action]:
            yield Start(given.problem, given.options, given.answers)
            if approval := recorder.session.approval:
                yield Confirm(approval.id)

        try:
            perform(
                recorder, actions(), replace(settings, currency=given.currency or settings.currency)
            )
        except OracleError:
            if recorder.history.steps:
                warn(f"The answers are saved: `oracle resume {recorder.history.id}` goes on.")
            raise
        print_session(recorder.history)


@oracle.command()
@click.argument("session")
@click.argument("node")
@shared_flags
def expand(session: str, node: str) -> None:
    """Add three to five children to a node, named by its id or label."""
    from oracle_tui.cli.output import print_session
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.actions import Expand
    from oracle_tui.domain.board import Board

    with changing(session) as recorder:
        perform(recorder, [Expand(Board(recorder.session).find(node).id)])
        print_session(recorder.history)


@oracle.command()
@click.argument("session")
@click.argument("which", metavar="N")
@click.argument("answer", nargs=-1, required=True)
@shared_flags
def fork(session: str, which: str, answer: tuple[str, ...]) -> None:
    """Ask "what if": change answer N on a new branch.

    N is an answer's number or its dimension, or "new" to add a constraint.
    """
    from oracle_tui.cli.output import print_session
    from oracle_tui.cli.readings import dimension_named
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.actions import WhatIf
    from oracle_tui.domain.board import Board
    from oracle_tui.domain.diff import difference
    from oracle_tui.drawing import compare

    target = int(which) if which.isdecimal() else None if which == "new" else dimension_named(which)
    with changing(session) as recorder:
        history = recorder.history
        before, parent = Board(recorder.session), history.branches[history.current].name
        perform(recorder, [WhatIf(target, " ".join(answer))])
        after, names = Board(recorder.session), (parent, history.branches[history.current].name)
        print_session(history, also=lambda w, look: compare.branches(before, after, names, w, look))
        if warning := difference(before, after).warning:
            warn(warning)


@oracle.command()
@click.argument("session")
@click.argument("nodes", metavar="[NODE[@MONTH]]...", nargs=-1)
@click.option("--only", is_flag=True, help="Make these the whole plan.")
@click.option("--drop", is_flag=True, help="Take these out of the plan.")
@shared_flags
def pick(session: str, nodes: tuple[str, ...], only: bool, drop: bool) -> None:
    """Pick options into the plan, and show its checks and odds.

    NODE@3 starts in month 3. With no NODE, suggests plans.
    """
    from oracle_tui.cli.output import print_session
    from oracle_tui.cli.working import changing, perform
    from oracle_tui.domain.actions import SetPlan
    from oracle_tui.domain.board import Board
    from oracle_tui.domain.session import Pick
    from oracle_tui.drawing.plan_card import plan_card, suggestions

    if only and drop:
        raise InputError("Give either --only or --drop.")
    with changing(session) as recorder:
        board, picks = Board(recorder.session), {}
        for typed in nodes:
            name, at, month = typed.rpartition("@")
            name, month = (name, month) if at and month.isdecimal() else (typed, "0")
            id_ = board.find(name).id
            picks[id_] = Pick(node=id_, start_month=int(month))
        if picks or only:
            kept = [] if only else [old for old in board.session.plan if old.node not in picks]
            perform(recorder, [SetPlan((*kept, *(() if drop else picks.values())))])
        board = Board(recorder.session)
        print_session(
            recorder.history,
            also=lambda width, look: (
                plan_card(board, board.session.plan, width, look)
                if picks
                else suggestions(board, width, look)
            ),
        )


@oracle.command()
@click.argument("session")
@click.argument("branch", required=False)
@click.option("--rename", metavar="NAME", help="Give BRANCH another name.")
@click.option("--hide/--unhide", default=None, help="Keep BRANCH off the timeline, or put it back.")
@shared_flags
def branch(session: str, branch: str | None, rename: str | None, hide: bool | None) -> None:
    """List the branches, or switch to BRANCH."""
    from oracle_tui.cli.output import print_drawing, print_json
    from oracle_tui.cli.working import changing, read
    from oracle_tui.domain import branching
    from oracle_tui.drawing.sessions import branch_line

    if branch is None:
        if rename is not None or hide is not None:
            raise InputError("Name the branch to change.")
        history = read(session)
    else:
        with changing(session) as recorder:
            history = recorder.history
            found = history.find_branch(branch)
            changes = [] if rename is None else [branching.rename(history, found, rename)]
            changes += [] if hide is None else [branching.hide(history, found, hide)]
            recorder.write(changes or branching.switch(found))
    branches = history.branches.values()
    if flags().json:
        print_json(
            [
                {
                    "name": b.name,
                    "step": b.head,
                    "current": b.id == history.current,
                    "hidden": b.hidden,
                }
                for b in branches
            ]
        )
    else:
        print_drawing(lambda width, look: (branch_line(history, b, look) for b in branches))
