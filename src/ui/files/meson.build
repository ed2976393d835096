ui_sources += files(
  'chequer-clipboard.c',
  'chequer-export-dialog.c',
  'chequer-file-actions.c',
  'chequer-file-dialogs.c',
  'chequer-files-reload.c',
  'chequer-files-save.c',
  'chequer-files.c',
  'chequer-paste.c',
  'chequer-preview.c',
  'chequer-print.c',
  'chequer-recent.c',
  'chequer-session.c',
)
