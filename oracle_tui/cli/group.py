"""What all commands share: their flags, how a first word is understood, and how they fail."""

import io
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, TypeVar

import click

from oracle_tui import __version__
from oracle_tui.cli import completion
from oracle_tui.domain.errors import InputError, OracleError

if TYPE_CHECKING:
    from oracle_tui.store.settings import Settings

_Decorated = TypeVar("_Decorated", bound=Callable[..., object])
APP = "start"


@dataclass
class Flags:
    """They may stand before the command or after it."""

    json: bool = False
    ascii: bool = False
    debug: bool = False
    chosen: dict[str, str | None] = field(default_factory=dict)

    def settings(self) -> "Settings":
        from oracle_tui.store.settings import load_settings

        settings = load_settings(self.chosen)
        if self.debug:
            from oracle_tui.store.debug_log import start_debug_log

            start_debug_log(settings.home)
        return settings


def flags() -> Flags:
    return click.get_current_context().find_root().ensure_object(Flags)


def _remember(context: click.Context, option: click.Parameter, value: str | bool | None) -> None:
    if value is True:
        setattr(flags(), str(option.name), True)
    elif value:
        flags().chosen[str(option.name)] = value


def shared_flags(command: _Decorated) -> _Decorated:
    for name, metavar, about in (
        ("--debug", None, "Show tracebacks, and log every call to debug.log."),
        ("--model", "NAME", "The model to use."),
        ("--provider", "NAME", "anthropic, vertex, bedrock, openai, embedded or playbook."),
        ("--ascii", None, "Draw with ASCII alone."),
        ("--json", None, "Print JSON alone on stdout."),
    ):
        option = click.option(
            name,
            is_flag=not metavar,
            metavar=metavar,
            help=about,
            expose_value=False,
            callback=_remember,
            shell_complete=completion.providers if name == "--provider" else None,
        )
        command = option(command)
    return command


class Oracle(click.Group):
    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        for parameter in cmd.params:
            if parameter.name == "session":
                parameter.type = completion.SessionName()
        super().add_command(cmd, name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A sentence is a problem to start on. A word or two is far more likely a typing slip."""
        first, words = args[0], " ".join(a for a in args if not a.startswith("-")).split()
        if first in self.commands or first.startswith("-") or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        known = [name for name, command in self.commands.items() if not command.hidden]
        close = get_close_matches(first.lower(), known, n=1, cutoff=0.6 if len(words) < 3 else 0.72)
        if (close and " " not in first) or (len(words) == 1 and first.isascii()):
            hint = f"Did you mean `oracle {close[0]}`? " if close else ""
            example = 'oracle "Should I open a bakery?"'
            raise click.UsageError(f"No such command {first!r}. {hint}To start: {example}", ctx)
        return super().resolve_command(ctx, [APP, *args])

    def invoke(self, ctx: click.Context) -> Any:
        _write_utf8()
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except Exception as error:  # noqa: BLE001 - the last stop before a traceback
            if flags().debug:
                import traceback

                warn(traceback.format_exc())
            unexpected = f"{type(error).__name__}: {error}."
            unexpected += "" if flags().debug else " Add --debug to see where."
            warn(f"Error: {error if isinstance(error, OracleError) else unexpected}")
            ctx.exit(2 if isinstance(error, InputError) else 1)


@click.group(
    cls=Oracle,
    invoke_without_command=True,
    subcommand_metavar="[PROBLEM | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="oracle %(version)s")
@shared_flags
@click.pass_context
def oracle(context: click.Context) -> None:
    """Decide about a venture: the model proposes, code checks.

    With no command, opens the app, on PROBLEM if one is given.
    """
    if context.invoked_subcommand is None:
        context.invoke(oracle.commands[APP])


def warn(message: str) -> None:
    from oracle_tui.domain.words import literal
    from oracle_tui.drawing.look import Look, to_ascii

    click.echo(
        to_ascii(Look(ascii=True).say(message)) if flags().ascii else literal(message), err=True
    )


def _write_utf8() -> None:
    """JSON and files are UTF-8 whatever the locale; a terminal that is not gets no crash."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
