"""The memo as PDF, set by Typst."""

import json
from dataclasses import asdict
from importlib.resources import files
from importlib.util import find_spec

from oracle_tui.domain.errors import OracleError
from oracle_tui.export import palette
from oracle_tui.export.memo.blocks import Block, Chart, Memo, Table, Tree
from oracle_tui.export.memo.fonts import Fonts
from oracle_tui.export.writing import Rendered


def require_typst() -> None:
    if find_spec("typst") is None:
        cure = 'In your clone of ORACLE, run: pip install ".[pdf]". Or print the .html export.'
        raise OracleError("A PDF needs Typst, which is not installed.", cure)


def pdf(memo: Memo) -> Rendered:
    require_typst()
    import typst

    content = {
        "title": memo.title,
        "byline": memo.byline,
        "paper": memo.paper,
        "colours": palette.NAMED,
        "first_page": [_data(block) for block in memo.first_page],
        "rest": [_data(block) for block in memo.rest],
    }
    fonts = Fonts(json.dumps(content, ensure_ascii=False))
    inputs = {"memo": json.dumps(content | {"fonts": fonts.preferred})}
    compiler = typst.Compiler()
    template = (files(__package__) / "memo.typ").read_bytes()
    try:
        data = compiler.compile(template, format="pdf", sys_inputs=inputs)
    except typst.TypstError as error:
        raise OracleError(f"The PDF could not be set: {error}", "Export to .html.") from error
    assert isinstance(data, bytes)
    return Rendered(data, tuple(fonts.warnings(compiler)))


def _data(block: Block) -> dict[str, object]:
    if isinstance(block, Chart):
        return {"kind": block.kind, "svg": block.picture.svg(), "title": block.picture.title}
    block = block.table() if isinstance(block, Tree) else block
    return asdict(block) | ({"is_short": block.is_short} if isinstance(block, Table) else {})
