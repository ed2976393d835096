headless = find_program(meson.project_source_root() / 'build-aux/headless')

window_env = test_env
window_env.set('CHEQUER', app_exe.full_path())
window_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
window_env.set('GDK_DEBUG', 'gl-disable')
window_env.set('GTK_A11Y', 'test')
window_env.set('GIO_USE_VOLUME_MONITOR', 'unix')
window_env.set('GVFS_REMOTE_VOLUME_MONITOR_IGNORE', '1')

driver_deps = [ui_dep.partial_dependency(includes: true, compile_args: true), support_dep]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'dialogs.c', 'driver.c', 'finder.c', 'idle.c', 'input.c',
    dependencies: driver_deps,
  ),
  dependencies: [ui_dep, support_dep],
)

foreach name : ['presentation', 'random-input', 'wayland', 'window']
  test(name, headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: [app_exe, compiled_schemas],
    env: window_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 240,
  )
endforeach

foreach name : ['launch', 'window']
  benchmark(name, headless,
    args: executable('bench-' + name, 'bench-' + name + '.c', dependencies: driver_dep),
    depends: compiled_schemas,
    env: window_env,
    suite: 'ui',
    timeout: 300,
  )
endforeach

subdir('board')
subdir('files')
subdir('import')
subdir('judge')
subdir('making')
subdir('match')
subdir('panel')
subdir('puzzle')
