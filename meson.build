project('chequer', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.chequer.Chequer'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
png_dep = dependency('libpng', version: '>= 1.6')
pangocairo_dep = dependency('pangocairo')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

# The oldest supported libraries are Debian 12's: anything newer is a compile-time warning.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Chequer"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-ftree-vectorize',
    '-fvect-cost-model=dynamic',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('data')
subdir('src')

# Declared here so that the programs land at the top of the build folder.
cli_exe = executable('chequer-cli', cli_main, dependencies: cli_dep, install: true)
app_exe = executable('chequer', app_main,
  dependencies: ui_dep,
  link_depends: compiled_schemas,
  install: true,
)

cli_manual = custom_target('chequer-cli.1',
  input: 'data/chequer-cli.1.in',
  output: 'chequer-cli.1',
  command: [find_program('build-aux/make-manual'), '@INPUT@', cli_exe],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

subdir('po')
subdir('tests')
