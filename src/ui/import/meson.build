ui_sources += files(
  'chequer-import-dialog.c',
)

ui_sources += gnome.compile_resources('import-resources', 'import.gresource.xml', c_name: 'import')
