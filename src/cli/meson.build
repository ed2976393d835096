cli_deps = [io_dep, formats_dep, core_dep, gio_dep, dependency('gio-unix-2.0')]

cli_dep = declare_dependency(
  link_with: static_library('cli',
    'cli-activity.c',
    'cli-answer.c',
    'cli-console.c',
    'cli-explain.c',
    'cli-export.c',
    'cli-generate.c',
    'cli-goal.c',
    'cli-input.c',
    'cli-json.c',
    'cli-main.c',
    'cli-map.c',
    'cli-option-table.c',
    'cli-options.c',
    'cli-output.c',
    'cli-solve.c',
    'cli-values.c',
    'judge/cli-judge.c',
    'judge/cli-program.c',
    'judge/cli-shrink.c',
    'judge/cli-trials.c',
    dependencies: cli_deps,
  ),
  dependencies: cli_deps,
)

cli_main = files('main.c')
