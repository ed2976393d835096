render_test_deps = [render_dep, support_dep]
shot_dep = declare_dependency(
  link_with: static_library('shot', 'shot.c', dependencies: render_test_deps),
  include_directories: '.',
  dependencies: render_test_deps,
)

foreach name : ['figure', 'marks', 'painter', 'zoomed-out']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: shot_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'render',
    timeout: 120,
  )
endforeach

benchmark('frame',
  executable('bench-frame', 'bench-frame.c', dependencies: render_test_deps),
  suite: 'render',
  timeout: 300,
)

subdir('paper')
