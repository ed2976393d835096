test('puzzle-mode', headless,
  args: executable('test-puzzle', 'test-puzzle.c', dependencies: driver_dep),
  depends: [app_exe, compiled_schemas],
  env: window_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 240,
)
