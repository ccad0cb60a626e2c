<?xml version="1.0" encoding="UTF-8"?>
<!-- The class path of the GWT compiler, in the version that gdx-liftoff uses. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>demo</groupId>
  <artifactId>gwt</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.gwtproject</groupId>
      <artifactId>gwt-dev</artifactId>
      <version>2.11.0</version>
    </dependency>
    <dependency>
      <groupId>org.gwtproject</groupId>
      <artifactId>gwt-user</artifactId>
      <version>2.11.0</version>
    </dependency>
  </dependencies>
</project>
