import sqlite3

import pytest

from oracle_tui.documents import Library
from oracle_tui.domain.errors import OracleError

LEASE = """
# Rent
The tenant pays $3,200 a month for the café.
# Deposit
A deposit of three months is held until the tenant leaves.
# Termination
Either party may terminate with 90 days of notice.
# Repairs
The landlord repairs the roof. The tenant looks after IT equipment.
# 中文
每月租金为三千元，押金另计。
# 日本語
契約期間は二年間とする。
# ไทย
ค่าเช่ารายเดือนคือสามพันบาท
# हिन्दी
दुकान का किराया तीन हज़ार है।
# Deutsch
Die Kündigungsfrist beträgt drei Monate.
"""


@pytest.fixture
def lease(attach):
    return attach("lease.md", LEASE)


@pytest.mark.parametrize(
    ("question", "heading"),
    [
        ("How much is the rent?", "Rent"),
        ("CAFE", "Rent"),
        ("3200", "Rent"),
        ("Who's repairing roofs?", "Repairs"),
        ("what about IT", "Repairs"),
        ("Can I cancel?", "Termination"),
        ('"deposit* AND (held: -^', "Deposit"),
        ("租金是多少？", "中文"),
        ("押", "中文"),
        ("契約期間はいつですか", "日本語"),
        ("ค่าเช่าเท่าไหร่", "ไทย"),
        ("किराया", "हिन्दी"),
        ("Wie ist die Kündigung?", "Deutsch"),
    ],
)
def test_a_question_finds_its_passage(library, lease, question, heading):
    best = library.search(question)[0]
    assert (best.passage.place.label, best.passage.source, best.relevant) == (
        heading,
        "lease.md",
        True,
    )


@pytest.mark.parametrize(
    "question",
    [
        "May the tenant keep dogs?",
        "parking",
        "what is it?",
        "",
        '"',
        "NEAR(*)",
        "\0\ud800",
        "x " * 9999,
    ],
    ids=range(8),
)
def test_nothing_is_relevant_when_the_documents_do_not_say(library, lease, question):
    assert not any(hit.relevant for hit in library.search(question))


def test_a_search_keeps_to_its_documents_and_its_session(library, lease, attach, tmp_path):
    notes = attach("notes.txt", "The rent is $2,500.")
    assert {hit.passage.source for hit in library.search("rent")} == {"lease.md", "notes.txt"}
    assert [hit.passage.source for hit in library.search("rent", [notes.id])] == ["notes.txt"]
    assert library.search("rent", []) == []
    assert Library(tmp_path / "other").search("rent") == []
    assert not (tmp_path / "other").exists()


def test_a_passage_comes_with_its_neighbours(library, lease):
    def around(question):
        return [p.place.label for p in library.around(library.search(question)[0].passage.id)]

    assert around("deposit") == ["Rent", "Deposit", "Termination"]
    assert around("rent") == ["Rent", "Deposit"]
    with pytest.raises(OracleError, match="no passage"):
        library.around(f"{lease.id}-99")


def _outdate(path):
    database = sqlite3.connect(path)
    database.execute("PRAGMA user_version = 99")
    database.close()


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"junk" * 999),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: (path.unlink(), path.mkdir()),
        _outdate,
    ],
)
def test_the_index_is_rebuilt(library, lease, tmp_path, harm):
    before = library.search("deposit")
    harm(tmp_path / "session/documents/index.sqlite")
    assert library.search("deposit") == before != []
