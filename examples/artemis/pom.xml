<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-example-artemis</artifactId>
  <name>Tactus example: artemis-odb</name>
  <description>artemis-odb systems under Tactus, with none of them annotated.</description>

  <properties>
    <example.main>dev.tactus.examples.artemis.Main</example.main>
    <!-- As in many libGDX games. -->
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-artemis</artifactId>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
    </dependency>
    <!-- Only for saving the entities. -->
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb-serializer-json-libgdx</artifactId>
      <version>2.3.0</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
    </dependency>
  </dependencies>
</project>
