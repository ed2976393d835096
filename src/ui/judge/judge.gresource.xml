<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-judge-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-verdict-bar.ui</file>
  </gresource>
</gresources>
