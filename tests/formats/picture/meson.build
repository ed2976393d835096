foreach name : ['chart', 'png']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: reading_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
    timeout: 120,
  )
endforeach
