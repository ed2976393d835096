foreach name : ['plan', 'proofread']
  test(name, headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: [app_exe, compiled_schemas],
    env: window_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 240,
  )
endforeach
