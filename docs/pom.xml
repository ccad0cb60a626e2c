<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-docs</artifactId>
  <name>Tactus docs</name>
  <description>Compiles the snippets of the manual, and follows its links.</description>

  <properties>
    <argLine>${tests.jit} ${tests.compilerHeap}</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-runtime</artifactId>
      <scope>runtime</scope>
    </dependency>
    <!-- The manual quotes its generated dispatcher, so it is built first. -->
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-example-arena</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-inspector</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-profiler</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-processor</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-ashley</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-artemis</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.ashley</groupId>
      <artifactId>ashley</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-heading-anchor</artifactId>
      <version>0.27.1</version>
    </dependency>
  </dependencies>
</project>
