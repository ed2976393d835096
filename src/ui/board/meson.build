ui_sources += files(
  'chequer-board-actions.c',
  'chequer-board-keys.c',
  'chequer-board-marks.c',
  'chequer-board-pointer.c',
  'chequer-board-speech.c',
  'chequer-board-theme.c',
  'chequer-board-view.c',
  'chequer-camera.c',
  'chequer-color-popover.c',
  'chequer-palette-bar.c',
  'chequer-photo-view.c',
  'chequer-swap-animation.c',
  'chequer-tool-bar.c',
)

ui_sources += gnome.compile_resources('board-resources', 'board.gresource.xml', c_name: 'board')
