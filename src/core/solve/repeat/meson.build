core_sources += files(
  'chequer-border.c',
  'chequer-periods.c',
  'chequer-repeat.c',
  'chequer-survey.c',
)
