cli_deps = [judge_dep, io_dep, formats_dep, core_dep, gio_dep]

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
    'cli-judge.c',
    'cli-main.c',
    'cli-option-table.c',
    'cli-options.c',
    'cli-output.c',
    'cli-overwrite.c',
    'cli-solve.c',
    'cli-values.c',
    dependencies: cli_deps,
  ),
  dependencies: cli_deps,
)

cli_main = files('main.c')
