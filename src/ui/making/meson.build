ui_sources += files(
  'chequer-layout-dialog.c',
  'chequer-layouts-pane.c',
)

ui_sources += gnome.compile_resources('making-resources', 'making.gresource.xml', c_name: 'making')
