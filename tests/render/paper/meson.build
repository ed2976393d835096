foreach name : ['symbols', 'worksheet']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: shot_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'render',
    timeout: 120,
  )
endforeach
