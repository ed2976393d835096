judge_deps = [io_dep, core_dep, gio_dep]

judge_dep = declare_dependency(
  link_with: static_library('judge',
    'chequer-judge.c',
    'chequer-runner.c',
    'chequer-shrink.c',
    'chequer-solution.c',
    'chequer-trials.c',
    gnome.compile_resources('chequer-harness', 'harness.gresource.xml', c_name: 'chequer_harness'),
    dependencies: judge_deps,
  ),
  dependencies: judge_deps,
)
