<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-example-ashley</artifactId>
  <name>Tactus example: Ashley</name>
  <description>Ashley systems under Tactus, with none of them annotated.</description>

  <properties>
    <example.main>dev.tactus.examples.ashley.Main</example.main>
    <!-- As in many libGDX games. -->
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-ashley</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.ashley</groupId>
      <artifactId>ashley</artifactId>
    </dependency>
  </dependencies>
</project>
