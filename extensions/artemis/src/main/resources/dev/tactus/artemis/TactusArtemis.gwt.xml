<?xml version="1.0" encoding="UTF-8"?>
<module>
  <inherits name="dev.tactus.Tactus"/>
  <inherits name="com.artemis"/>
  <source path=""/>
</module>
