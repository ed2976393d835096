ui_sources += files('chequer-judge-dialog.c', 'chequer-verdict-bar.c')
