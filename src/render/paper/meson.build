render_sources += files(
  'chequer-flow.c',
  'chequer-paper.c',
  'chequer-puzzle-sheet.c',
  'chequer-symbols.c',
  'chequer-worksheet-layout.c',
  'chequer-worksheet.c',
)
