test('cells', executable('test-cells', 'test-cells.c', dependencies: reading_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'formats',
)
