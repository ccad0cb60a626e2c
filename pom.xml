<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-conventions</artifactId>
    <version>1</version>
    <relativePath>conventions.xml</relativePath>
  </parent>

  <artifactId>tactus-parent</artifactId>
  <version>${revision}</version>
  <packaging>pom</packaging>

  <name>Tactus</name>
  <description>A compile-time frame scheduler for JVM games and game servers.</description>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Tactus authors</name>
    </developer>
  </developers>

  <properties>
    <!-- The version of every module. -->
    <revision>0.3.0</revision>
    <example.skip>true</example.skip>
  </properties>

  <modules>
    <module>annotations</module>
    <module>runtime</module>
    <module>processor</module>
  </modules>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-artemis</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-ashley</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-fleks</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-ksp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-profiler</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <profiles>
    <profile>
      <!-- On unless an example is asked for. -->
      <id>all</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>runtime-tests</module>
        <module>extensions/artemis</module>
        <module>extensions/ashley</module>
        <module>extensions/fleks</module>
        <module>extensions/ksp</module>
        <module>extensions/profiler</module>
        <module>extensions/race-check</module>
        <module>examples/arena</module>
        <module>examples/artemis</module>
        <module>examples/ashley</module>
        <module>examples/full-frame</module>
        <module>examples/libgdx</module>
        <module>examples/open-world</module>
        <module>examples/server</module>
        <module>verification/stress</module>
        <module>verification/benchmarks</module>
        <module>docs</module>
        <!-- Last, since a release zips what the others have deployed. -->
        <module>extensions/bom</module>
      </modules>
    </profile>

    <!-- Each of these builds one example and what it needs, and runs it, as in: mvn -q -P arena -->
    <profile>
      <id>arena</id>
      <modules>
        <module>examples/arena</module>
      </modules>
      <properties>
        <example.skip>false</example.skip>
      </properties>
    </profile>
    <profile>
      <id>artemis</id>
      <modules>
        <module>extensions/artemis</module>
        <module>examples/artemis</module>
      </modules>
      <properties>
        <example.skip>false</example.skip>
      </properties>
    </profile>
    <profile>
      <id>ashley</id>
      <modules>
        <module>extensions/ashley</module>
        <module>examples/ashley</module>
      </modules>
      <properties>
        <example.skip>false</example.skip>
      </properties>
    </profile>
    <profile>
      <id>full-frame</id>
      <modules>
        <module>examples/full-frame</module>
      </modules>
      <properties>
        <example.skip>false</example.skip>
      </properties>
    </profile>
    <profile>
      <id>libgdx</id>
      <modules>
        <module>extensions/profiler</module>
        <module>examples/libgdx</module>
      </modules>
      <properties>
        <example.skip>false</example.skip>
      </properties>
    </profile>
    <profile>
      <id>open-world</id>
      <modules>
        <module>examples/open-world</module>
      </modules>
      <properties>
        <example.skip>false</example.skip>
      </properties>
    </profile>
    <profile>
      <id>server</id>
      <modules>
        <module>examples/server</module>
      </modules>
      <properties>
        <example.skip>false</example.skip>
      </properties>
    </profile>
  </profiles>
</project>
