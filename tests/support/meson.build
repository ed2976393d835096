support_dep = declare_dependency(
  link_with: static_library('support', 'bench.c', 'boards.c', 'wait.c',
    include_directories: include_directories('..'),
    dependencies: core_dep,
  ),
  include_directories: include_directories('..'),
  dependencies: core_dep,
)
