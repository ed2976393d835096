test('match-window', headless,
  args: executable('test-match-window', 'test-match.c', dependencies: driver_dep),
  depends: [app_exe, compiled_schemas],
  env: window_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 240,
)
