"""python -m evals.meeting: uses whichever model and search ORACLE is set up with."""

import asyncio
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import click

from evals.meeting.trial import PLANS, Trial, try_plan
from oracle_tui.domain.errors import OracleError
from oracle_tui.store.settings import Settings, load_settings

_ROW = "{:<21}{:<9}{:<10}{:<9}{:<10}{:<12}{}"


@click.command()
@click.option("--judge", metavar="MODEL", help="Another model of the same provider to rate with.")
def main(judge: str | None) -> None:
    """Put good and bad plans to the meeting and to one plain call. A model's fault exits 1."""
    try:
        trials = asyncio.run(_try_all(load_settings(), judge))
    except OracleError as error:
        raise click.ClickException(str(error)) from None
    click.echo("\n" + "\n".join(_summary(trials, judge)))
    sys.exit(any(trial.faults and trial.has_model for trial in trials))


async def _try_all(settings: Settings, judge: str | None) -> list[Trial]:
    click.echo(_ROW.format("Plan", "Meeting", "One call", "Realism", "Conflict", "Cost", "Faults"))
    trials = []
    with TemporaryDirectory() as folder:
        for plan in PLANS:
            trials.append(await try_plan(plan, settings, judge, Path(folder)))
            click.echo(_row(trials[-1]))
    return trials


def _row(trial: Trial) -> str:
    rating = trial.rating
    return _ROW.format(
        f"{trial.plan.parent.name}/{trial.plan.stem}",
        trial.verdict,
        trial.baseline.verdict if trial.baseline else "-",
        rating.realism if rating else "-",
        rating.conflict if rating else "-",
        f"{trial.spend.in_words() or '-'} ",
        ", ".join(trial.faults),
    ).rstrip()


def _summary(trials: Sequence[Trial], judge: str | None) -> Iterator[str]:
    model = trials[0].proposer
    right = sum(trial.is_right(trial.verdict) for trial in trials)
    yield f"Meeting on {model}: {right} of {len(trials)} right."
    if not trials[0].has_model:
        yield "No model is set up, so this was the checklist. The baseline and the judge need one."
        return
    answered = [trial.is_right(trial.baseline.verdict) for trial in trials if trial.baseline]
    yield f"One call to {model}: {sum(answered)} of {len(answered)} right."
    if ratings := [trial.rating for trial in trials if trial.rating]:
        realism, conflict = mean(r.realism for r in ratings), mean(r.conflict for r in ratings)
        yield f"Judged by {judge or model}: realism {realism:.1f}, conflict {conflict:.1f} of 5."
    if stand_ins := sum(trial.stand_ins for trial in trials):
        yield f"Lines that the checklist spoke because the model failed: {stand_ins}."


if __name__ == "__main__":
    main()
