ui_sources += files(
  'chequer-color-dialog.c',
  'chequer-help.c',
  'chequer-preferences.c',
  'chequer-replace-dialog.c',
  'chequer-size-dialog.c',
)

ui_sources += gnome.compile_resources('dialogs-resources', 'dialogs.gresource.xml', c_name: 'dialogs')
