<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-color-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-size-dialog.ui</file>
  </gresource>
</gresources>
