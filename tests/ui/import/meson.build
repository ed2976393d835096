test('import', headless,
  args: executable('test-import', 'test-import.c', dependencies: driver_dep),
  depends: [app_exe, compiled_schemas],
  env: window_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 240,
)
