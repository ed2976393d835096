core_tests = {
  'assignment': [],
  'colors': [pangocairo_dep],
  'explain': [],
  'goal': [],
  'grid': [],
  'history': [],
  'moves': [],
  'palette': [],
  'repaint': [],
  'steps': [],
  'swap': [],
}

foreach name, extra_deps : core_tests
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, extra_deps]),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
