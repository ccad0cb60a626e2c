<?xml version="1.0" encoding="UTF-8"?>
<!-- Tactus with saving. It needs java.io's data streams, which libGDX supplies and GWT itself does not. -->
<module>
  <inherits name="dev.tactus.Tactus"/>
  <source path="runtime/save"/>
  <source path="runtime/internal/saves"/>
  <super-source path="gwt-copies-saving"/>
</module>
