<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <!-- Gradle looks for the plug-in "dev.tactus" under this name, so the POM is its own marker. -->
  <artifactId>dev.tactus.gradle.plugin</artifactId>
  <name>Tactus for Gradle</name>
  <description>Sets up Tactus in a Gradle build, for Java and Kotlin.</description>

  <properties>
    <unpublished>false</unpublished>
  </properties>

  <dependencies>
    <!-- The oldest Gradle that the plug-in runs on. -->
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>7.4</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>org.codehaus.groovy</groupId>
          <artifactId>groovy-all</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jetbrains.kotlin</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- The plug-in takes only its version, a constant. -->
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-runtime</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- These make "-am" install what the plug-in adds to a Java build. -->
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-race-check</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
