<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-example-libgdx</artifactId>
  <name>Tactus example: libGDX</name>
  <description>A playable game on libGDX and Box2D.</description>

  <properties>
    <example.main>dev.tactus.examples.libgdx.Main</example.main>
    <!-- Box2D is native code, which JDK 24 and later warn of unless it is allowed. -->
    <argLine>${tests.jit} --enable-native-access=ALL-UNNAMED</argLine>
    <gdx.version>1.13.1</gdx.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-inspector</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-profiler</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-box2d</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-box2d-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
