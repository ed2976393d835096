core_test_deps = [support_dep, pangocairo_dep]

foreach name : ['colors', 'edits', 'goal', 'grid', 'history', 'palette', 'steps']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: core_test_deps),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
  )
endforeach

subdir('solve')
