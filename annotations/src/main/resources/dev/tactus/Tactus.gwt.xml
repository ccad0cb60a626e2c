<?xml version="1.0" encoding="UTF-8"?>
<!-- Tactus under GWT, less saving. This is not in the runtime's jar, since two Java modules cannot share a folder. -->
<module>
  <inherits name="com.google.gwt.core.Core"/>
  <source path="" includes="*.java"/>
  <source path="phases"/>
  <source path="runtime" excludes="save/**,internal/saves/**,internal/platform/**"/>
  <source path="runtime/internal/platform" includes="MeasuredWork.java"/>
  <super-source path="gwt-copies"/>
</module>
