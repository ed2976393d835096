export_tests = {
  'export': files('test-export.c'),
  'save': files('far-file.c', 'test-save.c'),
}

foreach name, sources : export_tests
  test(name,
    executable('test-' + name, sources, dependencies: [export_dep, png_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'export',
    timeout: 120,
  )
endforeach
