"""What the shell offers on Tab. Nothing here may print, or import anything slow before it must."""

from collections.abc import Iterable

import click
from click.shell_completion import CompletionItem

from oracle_tui.domain.errors import OracleError


class SessionName(click.types.StringParamType):
    name = "session"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return _sessions(incomplete)


def replayable(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    """Files only where no name fits: bash drops the names once it is told to offer files."""
    from oracle_tui.store.sessions import examples

    names = [*_sessions(typed), *_starting(typed, examples())]
    return names or [CompletionItem(typed, type="file")]


def providers(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    from oracle_tui.store.settings import PROVIDERS

    return _starting(typed, PROVIDERS)


def dimensions(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    from oracle_tui.domain.values import DIMENSIONS

    return _starting(typed, DIMENSIONS)


def files(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def _sessions(typed: str) -> list[CompletionItem]:
    from oracle_tui.domain.words import one_line
    from oracle_tui.store.sessions import list_sessions
    from oracle_tui.store.settings import load_settings

    try:
        found = [s for s in list_sessions(load_settings().sessions) if s.id.startswith(typed)]
    except OracleError:
        return []
    return [CompletionItem(each.id, help=one_line(each.title)) for each in found]


def _starting(typed: str, names: Iterable[str]) -> list[CompletionItem]:
    return [CompletionItem(name) for name in names if name.startswith(typed)]
