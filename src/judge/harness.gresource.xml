<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chequer/Chequer">
    <file>harness/c.in</file>
    <file>harness/cpp.in</file>
    <file>harness/java.in</file>
    <file>harness/js.in</file>
    <file>harness/py.in</file>
  </gresource>
</gresources>
