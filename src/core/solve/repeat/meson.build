core_sources += files(
  'chequer-ballot.c',
  'chequer-bands.c',
  'chequer-border.c',
  'chequer-mirrors.c',
  'chequer-periods.c',
  'chequer-proofread.c',
  'chequer-repeat.c',
  'chequer-survey.c',
)
