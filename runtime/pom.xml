<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-runtime</artifactId>
  <name>Tactus runtime</name>
  <description>What a generated dispatcher runs on: clocks, events, tasks and workers.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <unpublished>false</unpublished>
    <tests.jit/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-annotations</artifactId>
    </dependency>
    <dependency>
      <!-- For the public API. Kotlin refuses a type with JSpecify's mark unless the user adds that library. -->
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>13.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- For one annotation, which only TeaVM reads. -->
      <groupId>org.teavm</groupId>
      <artifactId>teavm-interop</artifactId>
      <version>0.16.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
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
