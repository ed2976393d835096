ui_sources = files(
  'chequer-actions.c',
  'chequer-activity-bar.c',
  'chequer-application.c',
  'chequer-form-dialog.c',
  'chequer-icon-button.c',
  'chequer-menus.c',
  'chequer-notices.c',
  'chequer-pane.c',
  'chequer-presentation.c',
  'chequer-settings.c',
  'chequer-shortcuts.c',
  'chequer-spin-row.c',
  'chequer-swatch.c',
  'chequer-switch-row.c',
  'chequer-thumbnail.c',
  'chequer-title-bar.c',
  'chequer-widgets.c',
  'chequer-width-hint.c',
  'chequer-window.c',
)

ui_folders = ['board', 'dialogs', 'files', 'import', 'judge', 'making', 'match', 'panel', 'puzzle']
foreach folder : ui_folders
  subdir(folder)
endforeach

ui_resources = gnome.compile_resources('chequer-resources', 'chequer.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data/icons'] + ui_folders,
  c_name: 'chequer',
)

ui_deps = [model_dep, judge_dep, gtk_dep, adwaita_dep]

# Whole, because nothing refers to the resources: they register themselves.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, dependencies: ui_deps),
  dependencies: ui_deps,
)

app_main = files('main.c')
