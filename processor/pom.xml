<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tactus-processor</artifactId>
  <name>Tactus processor</name>
  <description>The annotation processor that sorts and checks a schedule, and writes its dispatcher.</description>

  <properties>
    <unpublished>false</unpublished>
    <!-- javac slows down on thousands of lambdas until a collection clears its weak caches, so those come often. -->
    <argLine>${tests.jit} ${tests.compilerHeap} -Xmn128m</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-metadata-jvm</artifactId>
      <version>2.4.21</version>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <version>${auto-service.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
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
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- A processor runs cold, where linking each dynamic concatenation costs a millisecond or more. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.auto.service</groupId>
              <artifactId>auto-service</artifactId>
              <version>${auto-service.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.tactus.processor</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <!-- Processors share one class path, so ours brings its libraries under names that cannot clash. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <dependencyReducedPomLocation>${project.basedir}/.shaded-pom.xml</dependencyReducedPomLocation>
          <artifactSet>
            <includes>
              <include>com.palantir.javapoet:javapoet</include>
              <include>com.google.code.gson:gson</include>
              <include>org.jetbrains*:*</include>
            </includes>
          </artifactSet>
          <relocations>
            <relocation>
              <pattern>com.palantir.javapoet</pattern>
              <shadedPattern>dev.tactus.processor.shaded.javapoet</shadedPattern>
            </relocation>
            <relocation>
              <pattern>com.google.gson</pattern>
              <shadedPattern>dev.tactus.processor.shaded.gson</shadedPattern>
            </relocation>
            <relocation>
              <pattern>kotlin.</pattern>
              <shadedPattern>dev.tactus.processor.shaded.kotlin.</shadedPattern>
            </relocation>
          </relocations>
          <transformers>
            <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
          </transformers>
          <filters>
            <filter>
              <artifact>com.*:*</artifact>
              <excludes>
                <exclude>META-INF/**</exclude>
              </excludes>
            </filter>
            <filter>
              <artifact>org.jetbrains*:*</artifact>
              <includes>
                <include>kotlin/**/*.class</include>
                <include>META-INF/services/*</include>
              </includes>
              <!-- The larger parts of Kotlin's library that reading metadata does not use. -->
              <excludes>
                <exclude>kotlin/collections/unsigned/**</exclude>
                <exclude>kotlin/concurrent/**</exclude>
                <exclude>kotlin/io/encoding/**</exclude>
                <exclude>kotlin/io/path/**</exclude>
                <exclude>kotlin/time/**</exclude>
                <exclude>kotlin/uuid/**</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Every other module waits for these tests. This order starts the longest, those of size, first. -->
          <forkCount>2</forkCount>
          <runOrder>reversealphabetical</runOrder>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The rest is public only to the other packages, and to the KSP front end. -->
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <sourceFileIncludes>
                <sourceFileInclude>dev/tactus/processor/javac/*Processor.java</sourceFileInclude>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
