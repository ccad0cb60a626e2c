<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-extensions</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-fleks</artifactId>
  <name>Tactus for Fleks</name>
  <description>Runs the systems of Fleks under a Tactus schedule, and the heavy ones on every core.</description>

  <properties>
    <module.name>dev.tactus.fleks</module.name>
    <fleks.version>2.12</fleks.version>
    <!-- What Fleks itself needs, and no more. -->
    <maven.compiler.release>11</maven.compiler.release>
    <kotlin.compiler.languageVersion>2.2</kotlin.compiler.languageVersion>
    <kotlin.compiler.apiVersion>2.2</kotlin.compiler.apiVersion>
  </properties>

  <dependencies>
    <!-- The game brings the engine. -->
    <dependency>
      <groupId>io.github.quillraven.fleks</groupId>
      <artifactId>Fleks-jvm</artifactId>
      <version>${fleks.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
