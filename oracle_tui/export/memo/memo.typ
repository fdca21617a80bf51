// The memo arrives as JSON, so none of its text is ever read as Typst.
#let memo = json(bytes(sys.inputs.memo))
#let colour(name) = rgb(memo.colours.at(name))
#let muted = text.with(fill: colour("muted"))

#set document(title: memo.title)
#set text(font: memo.fonts, size: 11pt, fill: colour("ink"), lang: "en")
#set par(leading: 0.58em, spacing: 0.85em)
#set list(spacing: 0.75em, indent: 0.2em)
#set enum(spacing: 0.8em)
#set page(
  paper: memo.paper,
  margin: (x: 22mm, top: 20mm, bottom: 22mm),
  footer: context muted(size: 9pt, grid(
    columns: (1fr, auto),
    column-gutter: 2em,
    memo.title, counter(page).display("1 of 1", both: true),
  )),
)
#show heading.where(level: 1): set text(size: 14pt, fill: colour("accent"))
#show heading.where(level: 2): set text(size: 11.5pt)
#show heading: set block(above: 1.35em, below: 0.7em)
#show link: set text(fill: colour("accent"))
// A long address or word would otherwise run off the page.
#show regex("[!-~]{30,}"): word => word.text.clusters().map(box).join()

#let line(runs) = for (index, run) in runs.enumerate() {
  if run.style == "plain" { run.text }
  else if run.style == "strong" { strong(run.text) }
  else if run.style == "link" { link(run.link, run.text) }
  else if run.style == "cite" { text(fill: colour("accent"), "\u{a0}[" + run.text + "]") }
  else if run.style == "aside" {
    if index > 0 { linebreak() }
    muted(size: 0.88em, run.text)
  } else { strong(text(fill: colour(run.style), run.text)) }
}

#let callout(it) = block(
  width: 100%, inset: (x: 12pt, y: 10pt), fill: colour("wash"),
  stroke: (left: 3.5pt + colour(it.tone)),
  {
    text(size: 9.5pt, weight: "bold", tracking: 0.08em, fill: colour(it.tone), upper(it.label))
    block(above: 0.7em, text(size: 14pt, it.text))
  },
)

#let figures(it) = grid(
  columns: it.items.map(_ => 1fr),
  column-gutter: 14pt,
  ..it.items.map(((value, caption)) => block(
    width: 100%, stroke: (top: 0.6pt + colour("rule")), inset: (top: 8pt),
    { text(size: 24pt, weight: "bold", value); block(above: 8pt, caption) },
  )),
)

#let rows(it) = block(breakable: not it.is_short, {
  set text(size: 10pt)
  set par(leading: 0.5em)
  // A row is kept whole, unless it could outgrow a page.
  let cell(runs) = table.cell(breakable: runs.map(r => r.text.len()).sum(default: 0) > 700, line(runs))
  table(
    columns: it.widths.map(width => width * 1fr),
    inset: (left: 0pt, right: 9pt, y: 5.5pt),
    stroke: (x, y) => (top: if y == 1 { 0.8pt + colour("ink") }
      else if y > 1 and (x > 0 or it.rows.at(y - 1).first() != ()) { 0.4pt + colour("rule") }),
    table.header(..it.head.map(title => muted(size: 9pt, weight: "bold", title))),
    ..it.rows.map(row => row.map(cell)).flatten(),
  )
})

#let set-out(blocks) = for (index, it) in blocks.enumerate() {
  let leads-in = blocks.at(index + 1, default: it).kind in ("table", "chart")
  if it.kind == "heading" { heading(level: if it.minor { 2 } else { 1 }, it.text) }
  else if it.kind == "paragraph" { block(sticky: leads-in, par(line(it.runs))) }
  else if it.kind == "callout" { callout(it) }
  else if it.kind == "figures" { figures(it) }
  else if it.kind == "items" { (if it.numbered { enum } else { list })(tight: false, ..it.items.map(line)) }
  else if it.kind == "table" { rows(it) }
  else if it.kind == "chart" { image(bytes(it.svg), width: 100%, alt: it.title) }
}

#muted(memo.byline)
#block(above: 1.1em, below: 1.4em, text(size: 25pt, weight: "bold", memo.title))
#set-out(memo.first_page)
#pagebreak()
#set-out(memo.rest)
