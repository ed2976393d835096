ui_sources += files('chequer-checks-pane.c', 'chequer-pattern-page.c')

ui_sources += gnome.compile_resources('match-resources', 'match.gresource.xml', c_name: 'match')
