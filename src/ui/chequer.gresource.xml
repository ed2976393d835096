<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-activity-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-form-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-presentation.ui</file>
    <file preprocess="xml-stripblanks">chequer-title-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/chequer/Chequer/icons/scalable/actions">
    <file alias="tool-erase-symbolic.svg">icons/tool-erase-symbolic.svg</file>
    <file alias="tool-fill-symbolic.svg">icons/tool-fill-symbolic.svg</file>
    <file alias="tool-lock-symbolic.svg">icons/tool-lock-symbolic.svg</file>
    <file alias="tool-paint-symbolic.svg">icons/tool-paint-symbolic.svg</file>
    <file alias="tool-pick-symbolic.svg">icons/tool-pick-symbolic.svg</file>
    <file alias="tool-rectangle-symbolic.svg">icons/tool-rectangle-symbolic.svg</file>
    <file alias="tool-select-symbolic.svg">icons/tool-select-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/chequer/Chequer/icons/scalable/apps">
    <file>org.chequer.Chequer.svg</file>
  </gresource>
</gresources>
