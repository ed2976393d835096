ui_sources += files('chequer-judge-dialog.c', 'chequer-verdict-bar.c')

ui_sources += gnome.compile_resources('judge-resources', 'judge.gresource.xml', c_name: 'judge')
