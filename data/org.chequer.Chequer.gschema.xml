<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="chequer">
  <schema id="org.chequer.Chequer" path="/org/chequer/Chequer/">
    <key name="window-size" type="(ii)">
      <default>(1100, 760)</default>
      <summary>Width and height of the last window closed</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the last window closed was maximized</summary>
    </key>
    <key name="show-panel" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown in a wide window</summary>
    </key>
    <key name="first-number" type="i">
      <range min="0" max="1"/>
      <default>1</default>
      <summary>The number of the first row and column in the window</summary>
    </key>
    <key name="numbering" type="s">
      <choices>
        <choice value="top-left"/>
        <choice value="top-right"/>
        <choice value="bottom-left"/>
        <choice value="bottom-right"/>
      </choices>
      <default>"top-left"</default>
      <summary>The corner from which rows and columns are numbered</summary>
    </key>
  </schema>
</schemalist>
