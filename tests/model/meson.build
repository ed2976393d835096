model_support_dep = declare_dependency(
  link_with: static_library('model-support', 'editing.c', '../io/far-file.c', dependencies: [support_dep, model_dep]),
  dependencies: [support_dep, model_dep],
)

foreach name : ['commands', 'drafts', 'drag', 'examples', 'following', 'jobs', 'saving', 'solver', 'stepper']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: model_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 60,
  )
endforeach

benchmark('edit',
  executable('bench-edit', 'bench-edit.c', dependencies: model_support_dep),
  env: test_env,
  suite: 'model',
  timeout: 120,
)
