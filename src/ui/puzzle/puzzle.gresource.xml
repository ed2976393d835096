<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-practice-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-puzzle-dialog.ui</file>
  </gresource>
</gresources>
