<?xml version="1.0" encoding="UTF-8"?>
<module>
  <inherits name="dev.tactus.Tactus"/>
  <inherits name="com.badlogic.ashley_gwt"/>
  <!-- A save reads each system's private switch. libGDX must be told of that class, and of its fields' types. -->
  <inherits name="com.badlogic.gwtref.GwtReflect"/>
  <extend-configuration-property name="gdx.reflect.include" value="com.badlogic.ashley.core.EntitySystem"/>
  <extend-configuration-property name="gdx.reflect.include" value="com.badlogic.ashley.core.Engine"/>
  <source path=""/>
</module>
