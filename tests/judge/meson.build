test('judge-source',
  executable('test-source', 'test-source.c', 'solutions.c', dependencies: judge_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'judge',
  timeout: 300,
)

benchmark('judge-source',
  executable('bench-source', 'bench-source.c', 'solutions.c', dependencies: [judge_dep, support_dep]),
  suite: 'judge',
  timeout: 300,
)
