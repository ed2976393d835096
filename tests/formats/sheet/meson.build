test('sheets', executable('test-sheets', 'test-sheets.c', 'workbooks.c', dependencies: reading_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'formats',
  timeout: 120,
)

benchmark('sheet',
  executable('bench-sheet', 'bench-sheet.c', 'workbooks.c', dependencies: reading_dep),
  timeout: 300,
)
