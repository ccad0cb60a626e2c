<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-example-open-world</artifactId>
  <name>Tactus example: open world</name>
  <description>A world whose scripts run less often the farther they are from the player.</description>

  <properties>
    <example.main>dev.tactus.examples.openworld.Main</example.main>
  </properties>
</project>
