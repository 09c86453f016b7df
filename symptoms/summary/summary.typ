// The visit summary on paper. Every word comes from the JSON, and is only ever set as text.
#let given = json(bytes(sys.inputs.document))
#let summary = given.summary
#let missing = json(bytes(sys.inputs.missing))

#let quiet = luma(70)
#let label-width = 31mm
#let chart-width = 78mm

#set document(title: summary.title + ", " + summary.period.text)
#set page(paper: given.paper, margin: (x: 14mm, y: 13mm))
#set text(
  font: ("Inter", "Helvetica Neue", "Segoe UI", "Noto Sans", "Liberation Sans", "Arial", "Libertinus Serif"),
  lang: given.language,
  dir: ltr,
)
#set par(leading: 0.5em, spacing: 0.6em)
#set block(spacing: 0.6em)
#show heading: set text(size: 1em)

// Isolated, so that a right-to-left name doesn't carry off the numbers beside it. A long word may break anywhere.
#let words(value) = {
  if missing != () { value = value.replace(regex("[" + missing.join() + "]+"), "[?]") }
  value = value.replace(regex("[^\s@.]{22,}"), word => word.text.clusters().chunks(8).map(array.join).join("\u{200b}"))
  if value.contains(regex("[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}]")) { "\u{2068}" + value + "\u{2069}" } else { value }
}
#let small(body) = text(size: 0.85em, fill: quiet, body)
#let and-more(count) = emph(given.more.replace("%(count)s", str(count)))

#let figure-of(figure) = {
  let weight = if figure.text.starts-with("“") { "regular" } else { "semibold" }
  if figure.text != "" { text(weight: weight, words(figure.text)) }
  if figure.text != "" and figure.aside != "" { " " }
  if figure.aside != "" { text(fill: quiet, words(figure.aside)) }
  if figure.detail != "" { linebreak() + small(words(figure.detail)) }
}

// The first `most` of a list, and how many that leaves unshown.
#let cut(items, more, most) = (items.slice(0, calc.min(most, items.len())), more + calc.max(0, items.len() - most))

#let line-of(line, most) = {
  let (figures, more) = cut(line.figures, line.more, most)
  let all = figures.map(figure-of) + if more > 0 { (and-more(more),) } else { () }
  (words(line.label), all.join(text(fill: quiet, "  ·  ")))
}

#let axis-of(days) = grid(
  columns: (1fr,) * days.len(),
  align: (left, center, right),
  ..days.map(small),
)

#let table-of(given, most) = {
  let (rows, more) = cut(given.rows, given.more, most)
  let charted = given.axis != ()
  let cells = given.head.len() - 1
  let row-of(row) = (
    text(hyphenate: true, figure-of(row.name)),
    ..row.cells.map(figure-of),
    ..if charted { (table.cell(inset: (x: 0pt, y: 1.5pt), image(bytes(row.chart), width: 100%, alt: row.alt)),) },
  )
  table(
    columns: if charted { (label-width, ..(1fr,) * cells, chart-width) } else { (60mm, ..(1fr,) * cells) },
    align: (_, y) => start + if y == 0 { bottom } else { horizon },
    inset: (left: 0pt, right: 2mm, y: 0.36em),
    stroke: (_, y) => (top: if y > 0 { 0.3pt + luma(190) }),
    table.header(
      ..given.head.map(head => small(words(head))),
      ..if charted { (table.cell(inset: (left: chart-width / 15, right: 0pt), axis-of(given.axis)),) },
    ),
    ..rows.map(row-of).flatten(),
  )
  if more > 0 { block(above: 0.3em, small(and-more(more))) }
}

#let section-of(section, most) = {
  block(above: 1.1em, below: 0.75em, width: 100%, stroke: (top: 0.7pt), inset: (top: 0.55em), grid(
    columns: (auto, 1fr),
    align: (start + bottom, end + bottom),
    gutter: 1em,
    text(size: 1.08em, heading(level: 2, section.title)), small(words(section.aside)),
  ))
  if section.numbered != none {
    set text(size: 1.1em)
    enum(..section.numbered.figures.map(figure => words(figure.text)))
    if section.numbered.more > 0 { block(small(and-more(section.numbered.more))) }
  }
  if section.table != none { table-of(section.table, calc.max(most, section.table.fewest)) }
  if section.lines != () {
    grid(columns: (label-width, 1fr), row-gutter: 0.7em, ..section.lines.map(line => line-of(line, most)).flatten())
  }
  if section.note != "" { block(above: 0.7em, small(words(section.note))) }
}

#let sheet(size, most) = {
  set text(size: size)
  grid(
    columns: (1fr, auto),
    align: (start, end),
    column-gutter: 2em,
    row-gutter: 0.75em,
    grid(columns: 2, gutter: 0.8em, align: bottom, text(size: 1.8em, heading(summary.title)), text(size: 1.15em, summary.source)),
    grid.cell(align: bottom, text(size: 1.15em, figure-of(summary.period))),
    words(summary.patient) + if summary.visit != "" { "  ·  " + words(summary.visit) },
    figure-of(summary.logged),
  )
  for section in summary.sections { section-of(section, most) }
  let notes = summary.notes + if missing != () { (given.no_font,) } else { () }
  block(above: 1.25em, width: 100%, stroke: (top: 0.7pt), inset: (top: 0.6em), small(notes.map(words).join(" ")))
}

// One page, always: smaller type first, then shorter lists, and only then the whole sheet shrunk.
#layout(room => {
  let tries = ((9.5pt, 99), (9pt, 99), (8.5pt, 99), (8pt, 99), (8pt, 6), (8pt, 3), (7.5pt, 2))
  let height-of(size, most) = measure(sheet(size, most), width: room.width).height
  let (size, most) = (tries.find(each => height-of(..each) <= room.height), tries.last()).find(each => each != none)
  let factor = calc.min(1, room.height / height-of(size, most))
  place(scale(factor * 100%, reflow: true, box(width: room.width / factor, sheet(size, most))))
})
