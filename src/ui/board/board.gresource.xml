<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-palette-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-tool-bar.ui</file>
  </gresource>
  <gresource prefix="/org/chequer/Chequer/icons/scalable/actions">
    <file alias="tool-exchange-symbolic.svg">icons/tool-exchange-symbolic.svg</file>
  </gresource>
</gresources>
