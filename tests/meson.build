test_env = environment({
  'G_DEBUG': 'gc-friendly',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LC_ALL': 'C.UTF-8',
})

subdir('support')

subdir('core')
subdir('formats')
subdir('render')
subdir('io')
subdir('judge')
subdir('model')
subdir('cli')
subdir('ui')
