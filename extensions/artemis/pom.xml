<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-extensions</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-artemis</artifactId>
  <name>Tactus for artemis-odb</name>
  <description>Runs the systems of artemis-odb under a Tactus schedule, and the heavy ones on every core.</description>

  <properties>
    <module.name>dev.tactus.artemis</module.name>
  </properties>

  <dependencies>
    <!-- The game brings the engine. -->
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
