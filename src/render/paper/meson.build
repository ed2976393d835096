render_sources += files(
  'chequer-paper.c',
  'chequer-puzzle-sheet.c',
  'chequer-symbols.c',
  'chequer-worksheet-layout.c',
  'chequer-worksheet.c',
)
