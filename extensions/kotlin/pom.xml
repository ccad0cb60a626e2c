<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-extensions</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-kotlin</artifactId>
  <name>Tactus for Kotlin</name>
  <description>Coroutines on the game clock, and the calls of Tactus with reified types and Durations.</description>

  <properties>
    <module.name>dev.tactus.kotlin</module.name>
    <kotlin.compiler.languageVersion>2.2</kotlin.compiler.languageVersion>
    <kotlin.compiler.apiVersion>2.2</kotlin.compiler.apiVersion>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jetbrains.kotlinx</groupId>
      <artifactId>kotlinx-coroutines-core-jvm</artifactId>
      <version>1.11.0</version>
    </dependency>
    <!-- Only a game that has the profiler calls the functions that name it. -->
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-profiler</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.jetbrains.kotlin</groupId>
        <artifactId>kotlin-maven-plugin</artifactId>
        <configuration>
          <jvmTarget>1.8</jvmTarget>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
