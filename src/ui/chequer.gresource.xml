<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-activity-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-answer-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-answer-strip.ui</file>
    <file preprocess="xml-stripblanks">chequer-checks-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-color-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-example-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-form-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-judge-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-layout-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-options-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-palette-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-pattern-page.ui</file>
    <file preprocess="xml-stripblanks">chequer-picture-page.ui</file>
    <file preprocess="xml-stripblanks">chequer-practice-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-presentation.ui</file>
    <file preprocess="xml-stripblanks">chequer-preview.ui</file>
    <file preprocess="xml-stripblanks">chequer-puzzle-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-question-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-sheet-page.ui</file>
    <file preprocess="xml-stripblanks">chequer-side-panel.ui</file>
    <file preprocess="xml-stripblanks">chequer-size-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-step-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-step-list.ui</file>
    <file preprocess="xml-stripblanks">chequer-tile-dialog.ui</file>
    <file preprocess="xml-stripblanks">chequer-title-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-tool-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-verdict-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/chequer/Chequer/icons/scalable/actions">
    <file alias="tool-erase-symbolic.svg">icons/tool-erase-symbolic.svg</file>
    <file alias="tool-exchange-symbolic.svg">icons/tool-exchange-symbolic.svg</file>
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
