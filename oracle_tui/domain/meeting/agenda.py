"""Who is owed a turn. It follows from the transcript, so a meeting resumes where it stopped."""

from itertools import takewhile

from oracle_tui.domain import words
from oracle_tui.domain.meeting.records import USER, Critic, Meeting
from oracle_tui.domain.meeting.transcript import Remark, Standing, standings

MOST_ROUNDS = 3


def round_owed(meeting: Meeting) -> int | None:
    """None once nothing new is being said."""
    for number in range(1, MOST_ROUNDS + 1):
        for critic in speakers(meeting, number):
            if not heard(meeting, critic, number) or to_defend(meeting, critic, number):
                return number
    return None


def speakers(meeting: Meeting, number: int) -> list[Critic]:
    """Reads earlier rounds only, so the list holds still while its round is under way."""
    if number == 1:
        return list(meeting.critics)
    earlier = before(meeting, number)
    last = [remark for remark in earlier if remark.round == number - 1]
    pivoted = bool(_pivots(last) - _pivots(before(meeting, number - 1)))
    # A note reaches the critics through the next defence, which may be a round later.
    noted = any(remark.speaker == USER and remark.round >= number - 2 for remark in earlier)
    news = pivoted or noted or any(remark.critiques or remark.shifts for remark in last)
    if meeting.checklist or not last or not news:
        return []
    arguing = {s.critique.speaker for s in standings(earlier) if _contested(s)}
    return [critic for critic in meeting.critics if pivoted or critic.id in arguing]


def before(meeting: Meeting, number: int) -> list[Remark]:
    return [remark for remark in meeting.transcript if remark.round < number]


def heard(meeting: Meeting, critic: Critic, number: int) -> bool:
    return any((r.speaker, r.round) == (critic.id, number) for r in meeting.transcript)


def to_defend(meeting: Meeting, critic: Critic, number: int) -> list[Standing]:
    """The critiques that the employee has yet to meet in this round."""
    if any((remark.to, remark.round) == (critic.id, number) for remark in meeting.transcript):
        return []
    if number > 1 and not _calls_for_reply(before(meeting, number + 1), critic):
        return []
    return [
        standing
        for standing in standings(before(meeting, number + 1))
        if standing.critique.speaker == critic.id and (standing.arguable or not standing.response)
    ]


def minutes(meeting: Meeting, remark: Remark) -> tuple[str, ...]:
    """What the CPO writes down, without a word."""
    who = meeting.name(remark.speaker)
    return (
        *(
            f"{who} raised {each.id} at {each.severity}: {words.shorten(each.argument, 80)}"
            for each in remark.critiques
        ),
        *(
            f"{who} moved {each.critique} to {each.severity}: {words.shorten(each.reason, 80)}"
            for each in remark.shifts
        ),
        *(f"{who} chose to {each.move} on {each.critique}" for each in remark.responses),
    )


def _contested(standing: Standing) -> bool:
    """The checklist's offer of a cure is no defence, so its critic has nothing to weigh."""
    return standing.arguable and not (standing.response and standing.response.move == "mitigate")


def _calls_for_reply(remarks: list[Remark], critic: Critic) -> bool:
    """Whether the critic has moved, or a note has come, since the employee last answered them."""
    since = takewhile(lambda remark: remark.to != critic.id, reversed(remarks))
    return any(
        remark.speaker == USER
        or (remark.speaker == critic.id and (remark.critiques or remark.shifts))
        for remark in since
    )


def _pivots(remarks: list[Remark]) -> set[str]:
    return {words.gist(each.pivot) for remark in remarks for each in remark.responses if each.pivot}
