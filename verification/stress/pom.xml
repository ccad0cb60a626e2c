<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tactus-stress</artifactId>
  <name>Tactus stress tests</name>
  <description>Generated dispatchers under races, long runs and many threads.</description>

  <properties>
    <jcstress.version>0.16</jcstress.version>
    <jcstress.mode>quick</jcstress.mode>
    <tests.jit/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-runtime</artifactId>
    </dependency>
    <!-- Makes the reactor build the processor first. -->
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jcstress</groupId>
      <artifactId>jcstress-core</artifactId>
      <version>${jcstress.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.tactus</groupId>
              <artifactId>tactus-processor</artifactId>
              <version>${project.version}</version>
            </path>
            <path>
              <groupId>org.openjdk.jcstress</groupId>
              <artifactId>jcstress-core</artifactId>
              <version>${jcstress.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Runs the races once they are compiled. -->
      <id>jcstress</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>org.openjdk.jcstress.Main</argument>
                    <argument>-m</argument>
                    <argument>${jcstress.mode}</argument>
                    <!-- Threads that the pool starts would inherit an actor's single core. -->
                    <argument>-af</argument>
                    <argument>NONE</argument>
                    <argument>-sc</argument>
                    <argument>false</argument>
                    <argument>-strideSize</argument>
                    <argument>32</argument>
                    <argument>-strideCount</argument>
                    <argument>4</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
