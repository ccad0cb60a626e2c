<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-extensions</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-profiler</artifactId>
  <name>Tactus profiler</name>
  <description>A profiler, a trace recorder and a stepper for instrumented dispatchers.</description>

  <properties>
    <module.name>dev.tactus.profiler</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
      <version>2.2.2</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <!-- For the public API. Kotlin refuses a type with JSpecify's mark unless the user adds that library. -->
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>13.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <configuration>
          <!-- JvmCounters does without these. -->
          <ignores>
            <ignore>java.lang.management.*</ignore>
            <ignore>com.sun.management.*</ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
