<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-example-arena</artifactId>
  <name>Tactus example: arena</name>
  <description>A small fighting game whose poses are computed in parallel.</description>

  <properties>
    <example.main>dev.tactus.examples.arena.Main</example.main>
  </properties>
</project>
