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

  <artifactId>tactus-race-check</artifactId>
  <name>Tactus race check</name>
  <description>A Java agent that finds the data races of parallel sections in one run.</description>

  <properties>
    <unpublished>false</unpublished>
    <agent>${project.build.directory}/${project.build.finalName}.jar</agent>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.11.1</version>
    </dependency>
    <!-- The agent takes only its version, a constant. -->
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-runtime</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- Makes the reactor build the processor first. -->
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-ashley</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.ashley</groupId>
      <artifactId>ashley</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-artemis</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-fleks</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.quillraven.fleks</groupId>
      <artifactId>Fleks-jvm</artifactId>
      <version>2.12</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <version>1.10.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
      <version>8.5.15</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <version>5.14.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- The weaver may run while the JVM links a dynamic concatenation. -->
                <arg>-XDstringConcat=inline</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>dev.tactus</groupId>
                  <artifactId>tactus-processor</artifactId>
                  <version>${project.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.tactus.race</Automatic-Module-Name>
              <Premain-Class>dev.tactus.race.agent.Agent</Premain-Class>
              <Can-Retransform-Classes>true</Can-Retransform-Classes>
              <Boot-Class-Path>${project.build.finalName}.jar ${project.artifactId}.jar</Boot-Class-Path>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <!-- On the boot class path, ASM under its own name would hide the game's. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <dependencyReducedPomLocation>${project.basedir}/.shaded-pom.xml</dependencyReducedPomLocation>
          <relocations>
            <relocation>
              <pattern>org.objectweb.asm</pattern>
              <shadedPattern>dev.tactus.race.shaded.asm</shadedPattern>
            </relocation>
            <relocation>
              <pattern>dev.tactus.race.jit</pattern>
              <shadedPattern>jdk.internal.vm.annotation</shadedPattern>
            </relocation>
          </relocations>
          <filters>
            <filter>
              <artifact>dev.tactus:*</artifact>
              <excludes>
                <exclude>dev/tactus/race/jit/**</exclude>
              </excludes>
            </filter>
            <filter>
              <artifact>org.ow2.asm:*</artifact>
              <excludes>
                <exclude>META-INF/**</exclude>
                <exclude>module-info.class</exclude>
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
        <!-- The tests run under the agent, so they wait for its jar. The JVM also verifies the JDK's woven classes. -->
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${tests.jit} "-javaagent:${agent}" -XX:+UnlockDiagnosticVMOptions -XX:+BytecodeVerificationLocal</argLine>
          <systemPropertyVariables>
            <agent>${agent}</agent>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <!-- The other packages are public only to each other and to woven code. -->
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <sourceFileIncludes>
                <sourceFileInclude>dev/tactus/race/*.java</sourceFileInclude>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
