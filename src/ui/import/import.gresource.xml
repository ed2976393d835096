<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-choice-page.ui</file>
    <file preprocess="xml-stripblanks">chequer-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-picture-page.ui</file>
    <file preprocess="xml-stripblanks">chequer-sheet-page.ui</file>
  </gresource>
</gresources>
