"""`oracle doctor`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from oracle_tui.cli.group import flags, oracle, shared_flags

if TYPE_CHECKING:
    from rich.text import Text

    from oracle_tui.drawing.look import Look
    from oracle_tui.workflows.doctor import Report


@oracle.command()
@shared_flags
@click.pass_context
def doctor(context: click.Context) -> None:
    """Report what is configured, what works, and the cure for what does not.

    Makes one tiny call to each service that is set up.
    """
    import asyncio
    from dataclasses import asdict

    from oracle_tui.cli.output import print_drawing, print_json
    from oracle_tui.workflows.doctor import examine

    report = asyncio.run(examine(flags().settings))
    if flags().json:
        print_json({"healthy": report.healthy, **asdict(report)})
    else:
        print_drawing(lambda width, look: _drawn(report, width, look))
    context.exit(0 if report.healthy else 1)


def _drawn(report: "Report", width: int, look: "Look") -> "Iterator[Text]":
    from oracle_tui.drawing.lines import hung, plain

    for row in report.configured:
        yield look.text(f"{row.name:<16}{row.value}", (f"  ({row.source})", "dim"))
    if report.configured:
        yield look.text()
    for finding in report.findings:
        marker = look.text((f"{finding.status:<6}", finding.role), f"{finding.subject:<10}")
        cure = [plain(look, finding.cure, "accent", marker.cell_len)] if finding.cure else []
        yield from hung([(marker, look.text(finding.message)), *cure], width)
