test('judge-window', headless,
  args: executable('test-judge', 'test-judge.c', dependencies: driver_dep),
  depends: [app_exe, compiled_schemas],
  env: window_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 240,
)
