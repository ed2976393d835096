<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-checks-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-pattern-page.ui</file>
  </gresource>
</gresources>
