<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-extensions</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-inspector</artifactId>
  <name>Tactus inspector</name>
  <description>Shows a running game's frames in a browser, and lets you stop, step and change them.</description>

  <properties>
    <module.name>dev.tactus.inspector</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-profiler</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <!-- The inspector's page is the schedule's, brought to life. -->
        <directory>../../processor/src/main/resources/dev/tactus/processor/report/page</directory>
        <targetPath>dev/tactus/inspector/page</targetPath>
      </resource>
    </resources>
  </build>
</project>
