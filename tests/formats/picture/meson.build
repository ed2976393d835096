scenes_dep = declare_dependency(
  link_with: static_library('scenes', 'crafts.c', 'motif.c', 'scenes.c', dependencies: [reading_dep, pangocairo_dep]),
  dependencies: [reading_dep, pangocairo_dep, dependency('zlib')],
)

foreach name : ['chart', 'crafts', 'pattern', 'photo', 'png']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: scenes_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
    timeout: 120,
  )
endforeach

benchmark('picture', executable('bench-picture', 'bench-picture.c', dependencies: scenes_dep),
  timeout: 300,
)

benchmark('pattern', executable('bench-pattern', 'bench-pattern.c', dependencies: scenes_dep),
  timeout: 300,
)
