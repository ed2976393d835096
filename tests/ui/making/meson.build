test('making', headless,
  args: executable('test-making', 'test-making.c', dependencies: driver_dep),
  depends: [app_exe, compiled_schemas],
  env: window_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 240,
)
