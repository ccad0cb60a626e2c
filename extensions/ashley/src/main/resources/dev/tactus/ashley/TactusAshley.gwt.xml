<?xml version="1.0" encoding="UTF-8"?>
<module>
  <inherits name="dev.tactus.Tactus"/>
  <inherits name="com.badlogic.ashley_gwt"/>
  <source path=""/>
</module>
