io_tests = {
  'export': files('test-export.c'),
  'load': files('test-load.c'),
  'photo-file': files('test-photo-file.c'),
  'save': files('far-file.c', 'test-save.c'),
}

foreach name, sources : io_tests
  test(name,
    executable('test-' + name, sources, dependencies: [io_dep, png_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'io',
    timeout: 120,
  )
endforeach
