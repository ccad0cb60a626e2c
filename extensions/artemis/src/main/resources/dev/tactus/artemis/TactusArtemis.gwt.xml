<?xml version="1.0" encoding="UTF-8"?>
<module>
  <inherits name="dev.tactus.Tactus"/>
  <inherits name="com.artemis"/>
  <!-- artemis reflects on a system's superclasses, and knows only the classes that it is told of. -->
  <inherits name="com.artemis.gwtref.ArtemisReflect"/>
  <extend-configuration-property name="artemis.reflect.include" value="dev.tactus.artemis.ParallelIteratingSystem"/>
  <source path=""/>
</module>
