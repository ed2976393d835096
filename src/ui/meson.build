ui_sources = files(
  'chequer-actions.c',
  'chequer-activity-bar.c',
  'chequer-answer-pane.c',
  'chequer-answer-strip.c',
  'chequer-application.c',
  'chequer-board-actions.c',
  'chequer-board-keys.c',
  'chequer-board-marks.c',
  'chequer-board-pointer.c',
  'chequer-board-speech.c',
  'chequer-board-view.c',
  'chequer-camera.c',
  'chequer-clipboard.c',
  'chequer-color-dialog.c',
  'chequer-export-dialog.c',
  'chequer-file-actions.c',
  'chequer-file-dialogs.c',
  'chequer-goal-pane.c',
  'chequer-import-dialog.c',
  'chequer-legend-pane.c',
  'chequer-menus.c',
  'chequer-notices.c',
  'chequer-opener.c',
  'chequer-palette-bar.c',
  'chequer-pane.c',
  'chequer-pattern-chooser.c',
  'chequer-plan-actions.c',
  'chequer-practice-pane.c',
  'chequer-preview.c',
  'chequer-print.c',
  'chequer-puzzle-dialog.c',
  'chequer-reason-pane.c',
  'chequer-recent.c',
  'chequer-replace-dialog.c',
  'chequer-saver.c',
  'chequer-settings.c',
  'chequer-side-panel.c',
  'chequer-size-dialog.c',
  'chequer-startup.c',
  'chequer-step-bar.c',
  'chequer-step-list.c',
  'chequer-stock-list.c',
  'chequer-swap-animation.c',
  'chequer-swatch.c',
  'chequer-thumbnail.c',
  'chequer-tile-dialog.c',
  'chequer-title-bar.c',
  'chequer-tool-bar.c',
  'chequer-welcome.c',
  'chequer-widgets.c',
  'chequer-width-hint.c',
  'chequer-window.c',
)

ui_resources = gnome.compile_resources('chequer-resources', 'chequer.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data/icons'],
  c_name: 'chequer',
)

blank_theme = gnome.compile_resources('chequer-blank-theme', 'blank-theme.gresource.xml',
  c_name: 'chequer_blank_theme',
  extra_args: '--manual-register',
)

ui_deps = [model_dep, gtk_dep, adwaita_dep]

# Whole, because nothing refers to the resources: they register themselves.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, blank_theme, dependencies: ui_deps),
  dependencies: ui_deps,
)

app_main = files('main.c')
