test('camera', executable('test-camera', 'test-camera.c', dependencies: ui_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
)

foreach name : ['edit', 'paint', 'view']
  test(name, headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: [app_exe, compiled_schemas],
    env: window_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 240,
  )
endforeach
