foreach name : ['sheets', 'shown', 'layouts']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'expect.c', 'workbooks.c', dependencies: reading_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
    timeout: 120,
  )
endforeach

benchmark('sheet',
  executable('bench-sheet', 'bench-sheet.c', 'workbooks.c', dependencies: reading_dep),
  timeout: 300,
)
