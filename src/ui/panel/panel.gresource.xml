<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file preprocess="xml-stripblanks">chequer-answer-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-answer-strip.ui</file>
    <file preprocess="xml-stripblanks">chequer-example-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-options-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-question-pane.ui</file>
    <file preprocess="xml-stripblanks">chequer-side-panel.ui</file>
    <file preprocess="xml-stripblanks">chequer-step-bar.ui</file>
    <file preprocess="xml-stripblanks">chequer-step-list.ui</file>
    <file preprocess="xml-stripblanks">chequer-tile-dialog.ui</file>
  </gresource>
</gresources>
