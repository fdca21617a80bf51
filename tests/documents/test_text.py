import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle_tui.documents.content import Block, Content
from oracle_tui.documents.passages import LONGEST, cut_passages

SENTENCE = "The café’s rent is €3,200."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_read_alike(lines, encoding):
    assert lines("lease.txt", f"{SENTENCE}\r\n".encode(encoding)) == [SENTENCE]


def test_another_script_is_not_taken_for_western_text(lines):
    text = "Арендная плата составляет три тысячи рублей в месяц и вносится заранее."
    assert lines("lease.txt", text.encode("cp1251")) == [text]


def test_wrapped_text_is_joined_and_placed_by_line(library, attach):
    text = "Call Ana\nOrder flour\n\n"
    text += "The tenant shall keep the premises insured with\nAcme at all times.\n"
    [passage] = library.passages(attach("notes.txt", text).id)
    assert passage.text.split("\n")[1:] == [
        "Order flour",
        "The tenant shall keep the premises insured with Acme at all times.",
    ]
    assert passage.place_of("The tenant").label == "line 4"


def test_markdown_loses_its_markup_and_keeps_its_words(lines):
    text = (
        '## <a name="1"></a>Cost (40%)\n\n**Bids** from <company name> [must](http://x)\narrive:\n\n'
        "3. sealed\n   - twice\n\nItem | Due\n--- | ---\nPlan | May\n"
    )
    assert lines("rfp.md", text) == [
        "Cost (40%)",
        "Bids from <company name> must arrive:",
        "3. sealed",
        "  - twice",
        "Item | Due",
        "Item: Plan | Due: May",
    ]


def test_html_is_read_as_a_browser_shows_it(lines):
    html = (
        "<style>p{}</style><script>x<y</script><table><td><h1>Terms</h1><p>R&amp;D<p>Sub<b>let</b>"
    )
    assert lines("page.html", html) == ["Terms", "R&D", "Sublet"]


def test_nothing_in_a_file_can_act_on_a_terminal(lines):
    assert lines("n.txt", "Rent \x1b[2J is \u202e ﬁ\u00adxed.") == ["Rent �[2J is � fixed."]


def test_a_long_list_remembers_what_introduced_it(library, attach):
    items = "".join(f"- keep record {n} of the work for seven years\n" for n in range(100))
    first, *rest = library.passages(attach("r.md", f"The contractor shall:\n\n{items}").id)
    assert first.text.startswith("The contractor shall:\n- keep record 0")
    assert {passage.lead_in for passage in rest} == {"The contractor shall:"}


def test_a_long_paragraph_is_cut_between_sentences(lines):
    pieces = lines("long.txt", "See Sec. Four of the U.S. Code on this matter. " * 200)
    assert len(pieces) > 1
    assert all(piece.startswith("See") and piece.endswith("matter.") for piece in pieces)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["heading", "paragraph", "item", "row"]),
            st.sampled_from(["word", "Stop. ", "租金。", "list: "]),
            st.integers(1, 900),
        ),
        max_size=12,
    )
)
def test_passages_hold_every_word_once_and_in_order(parts):
    blocks = [Block(kind, (text * times).strip(), 1) for kind, text, times in parts]
    passages = cut_passages(Content("page", blocks), "d", "d.pdf")
    kept = "".join(passage.text for passage in passages)
    assert "".join(kept.split()) == "".join("".join(b.text for b in blocks).split())
    assert all(len(passage.text) <= 2 * LONGEST + 1 for passage in passages)
