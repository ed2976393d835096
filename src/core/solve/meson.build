core_sources += files(
  'chequer-assignment.c',
  'chequer-clock.c',
  'chequer-explain.c',
  'chequer-findings.c',
  'chequer-locks.c',
  'chequer-match.c',
  'chequer-part.c',
  'chequer-pattern.c',
  'chequer-plan-builder.c',
  'chequer-proofs.c',
  'chequer-prose.c',
  'chequer-puzzle-levels.c',
  'chequer-puzzle.c',
  'chequer-repaint.c',
  'chequer-seek.c',
  'chequer-solve.c',
  'chequer-swap.c',
  'chequer-symmetry.c',
  'chequer-tally.c',
  'chequer-targets.c',
  'chequer-vote.c',
)

subdir('mix')
subdir('repeat')
subdir('scatter')
