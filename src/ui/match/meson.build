ui_sources += files('chequer-checks-pane.c', 'chequer-pattern-page.c')
