cli_paths = [
  '-DCLI_PATH="@0@"'.format(cli_exe.full_path()),
  '-DMANUAL_PATH="@0@"'.format(cli_manual.full_path()),
  '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
]

command_lib = static_library('command', 'command.c',
  c_args: cli_paths,
  include_directories: includes,
  dependencies: gio_dep,
)

foreach name : ['judge', 'match', 'process', 'solve', 'usage', 'write']
  test('cli-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      c_args: cli_paths,
      include_directories: includes,
      link_with: command_lib,
      dependencies: [gio_dep, pangocairo_dep],
    ),
    depends: [cli_exe, cli_manual],
    env: test_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 90,
  )
endforeach

contest_exe = executable('contest', 'contest.c', override_options: ['optimization=2'])

benchmark('cli-solve',
  executable('bench-solve', 'bench-solve.c',
    c_args: [cli_paths, '-DCONTEST_PATH="@0@"'.format(contest_exe.full_path())],
    dependencies: support_dep,
  ),
  depends: [cli_exe, contest_exe],
  suite: 'cli',
  timeout: 600,
)

benchmark('judge',
  executable('bench-judge', 'bench-judge.c', c_args: cli_paths, dependencies: [support_dep, gio_dep]),
  depends: cli_exe,
  suite: 'cli',
  timeout: 300,
)
