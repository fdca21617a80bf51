"""Any damage to a real journal gives a clear error, or a session that can be drawn."""

import json
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from oracle_tui.store.sessions import examples
from tests.cli.calling import call

quietly = settings(
    max_examples=settings().max_examples // 4,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
VALUES = st.sampled_from([None, -1, 0, 2, 10**30, "", "n1", "n999", "main", [], {}, True])


def some_journal(data):
    return examples()[data.draw(st.sampled_from(list(examples())))].read_bytes()


def opens_or_is_refused(data, folder):
    (path := folder / "damaged.jsonl").write_bytes(data)
    result = call("replay", path, "--json")
    assert result.exit_code in (0, 2), result.stderr
    assert path.read_bytes() == data


@quietly
@given(data=st.data())
def test_bytes_cut_out_or_put_in(tmp_path, data):
    journal = some_journal(data)
    start = data.draw(st.integers(0, len(journal)))
    length = data.draw(st.sampled_from([0, 1, 40, 4000, len(journal)]))
    inserted = data.draw(st.binary(max_size=4))
    opens_or_is_refused(journal[:start] + inserted + journal[start + length :], tmp_path)


@quietly
@given(data=st.data())
def test_lines_lost_or_swapped(tmp_path, data):
    journal = some_journal(data)
    lines = journal.splitlines(keepends=True)
    places = st.integers(0, len(lines) - 1)
    a, b = data.draw(places), data.draw(places)
    lines[a], lines[b] = lines[b], lines[a]
    lost = data.draw(st.sets(places, max_size=4))
    opens_or_is_refused(b"".join(x for n, x in enumerate(lines) if n not in lost), tmp_path)


@quietly
@given(data=st.data())
def test_a_value_changed(tmp_path, data):
    journal = some_journal(data)
    lines = [json.loads(line) for line in journal.splitlines()]
    inside = data.draw(st.sampled_from(lines))
    with suppress(IndexError):
        while True:
            keys = list(inside) if isinstance(inside, dict) else range(len(inside))
            key = keys[data.draw(st.integers(0, max(len(keys) - 1, 0)))]
            if not isinstance(inside[key], dict | list) or data.draw(st.integers(0, 7)) == 7:
                inside[key] = data.draw(VALUES)
                break
            inside = inside[key]
    opens_or_is_refused("\n".join(map(json.dumps, lines)).encode(), tmp_path)
