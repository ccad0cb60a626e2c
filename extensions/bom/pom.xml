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

  <artifactId>tactus-bom</artifactId>
  <name>Tactus BOM</name>
  <description>Gives every Tactus artifact the same version.</description>
  <packaging>pom</packaging>

  <properties>
    <unpublished>false</unpublished>
  </properties>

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
        <artifactId>tactus-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-kotlin</artifactId>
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
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>tactus-race-check</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.tactus</groupId>
        <artifactId>dev.tactus.gradle.plugin</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <pomElements>
            <!-- Only the list above, without the libraries that the parents manage. -->
            <dependencyManagement>interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
          </pomElements>
          <updatePomFile>true</updatePomFile>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <!--
    The Gradle plug-in needs Gradle's API, a large download, so a build that runs the tests leaves it out unless it has
    "-P gradle". It is listed here because any active profile in the root POM would switch off that one's "all".
  -->
  <profiles>
    <profile>
      <id>gradle</id>
      <activation>
        <property>
          <name>skipTests</name>
        </property>
      </activation>
      <modules>
        <module>../gradle-plugin</module>
      </modules>
    </profile>
    <profile>
      <id>release</id>
      <modules>
        <module>../gradle-plugin</module>
      </modules>
      <dependencies>
        <!-- Makes the reactor deploy the plug-in before the folder is zipped. -->
        <dependency>
          <groupId>dev.tactus</groupId>
          <artifactId>dev.tactus.gradle.plugin</artifactId>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>deploy</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <delete file="${release.folder}-bundle.zip"/>
                    <zip destfile="${release.folder}-bundle.zip" basedir="${release.folder}"
                        includes="**/${project.version}/*" excludes="**/*.asc.*" filesonly="true"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
