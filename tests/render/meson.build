render_test_deps = [render_dep, support_dep]
shot_lib = static_library('shot', 'shot.c', dependencies: render_test_deps)

foreach name : ['painter', 'picture', 'symbols', 'worksheet', 'zoomed-out']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      link_with: shot_lib,
      dependencies: render_test_deps,
    ),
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
