foreach name : ['closing', 'desktop', 'files', 'reload', 'session']
  test(name, headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: [app_exe, compiled_schemas],
    env: window_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 240,
  )
endforeach

test('mime-types',
  executable('test-mime-types', 'test-mime-types.c', dependencies: formats_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
)
