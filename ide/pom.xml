<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>nuthatch</groupId>
    <artifactId>nuthatch-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>nuthatch-ide</artifactId>
  <description>The window and the command line</description>

  <properties>
    <!-- The jar has the C++ parser's native libraries for this platform alone. The profiles below set these. -->
    <parser.arch>x86_64</parser.arch>
    <parser.os>linux-gnu</parser.os>
    <parser.platform>${parser.arch}-${parser.os}</parser.platform>

    <!--
      Java's flags in the launcher scripts and the installed application.
      - Java logs to the standard output, where scripts print and the servers speak.
      - From 24 on, it warns that JavaFX draws with sun.misc.Unsafe. Earlier ones ignore the property.
      - The optimizing compiler waits ten times as long as usual, or it would spend a second on code that only starts the window.
    -->
    <java.flags>-Xlog:disable -Dsun.misc.unsafe.memory.access=allow ${java.thresholds}</java.flags>
    <java.thresholds>-XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000</java.thresholds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>nuthatch</groupId>
      <artifactId>nuthatch-debugger</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j</artifactId>
      <version>1.0.0</version>
      <exclusions>
        <!-- As for its sibling below. -->
        <exclusion>
          <groupId>com.google.code.gson</groupId>
          <artifactId>gson</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- The debugger's optional libraries, in the same versions. -->
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j.debug</artifactId>
      <version>1.0.0</version>
      <exclusions>
        <!-- It asks for a range of versions, which would change the build from one day to the next. -->
        <exclusion>
          <groupId>com.google.code.gson</groupId>
          <artifactId>gson</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter</artifactId>
      <version>0.25.3</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-cpp</artifactId>
      <version>0.23.4</version>
    </dependency>
    <dependency>
      <groupId>nuthatch</groupId>
      <artifactId>nuthatch-icons</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fxmisc.richtext</groupId>
      <artifactId>richtextfx</artifactId>
      <version>0.11.7</version>
    </dependency>
    <!-- 2.1 needs Java 21. -->
    <dependency>
      <groupId>io.github.mkpaz</groupId>
      <artifactId>atlantafx-base</artifactId>
      <version>2.0.1</version>
      <exclusions>
        <exclusion>
          <groupId>org.openjfx</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-jetbrains-mono</artifactId>
      <version>2.304</version>
      <exclusions>
        <exclusion>
          <groupId>com.formdev</groupId>
          <artifactId>flatlaf</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
      <exclusions>
        <exclusion>
          <groupId>com.formdev</groupId>
          <artifactId>flatlaf</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
      <version>17.0.10</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!--
            The tests drive the real window on a screen in memory, so they need no display. They mostly wait for it, and the
            optimizing compiler would double their work without ending them sooner.
          -->
          <argLine>
            -XX:TieredStopAtLevel=1
            -Dtestfx.robot=glass -Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw
            -Djava.awt.headless=true -Dheadless.geometry=1920x1080-32
            --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow
          </argLine>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>compile-stylesheets</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>nuthatch.ide.shell.theme.StylesheetCompiler</mainClass>
              <arguments>${project.build.outputDirectory}</arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/package/jar.xml</descriptor>
              </descriptors>
              <finalName>nuthatch</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <!-- Inflating classes would add a twentieth to the window's start. -->
              <archiverConfig>
                <compress>false</compress>
              </archiverConfig>
              <archive>
                <compress>false</compress>
                <manifest>
                  <mainClass>nuthatch.ide.cli.Main</mainClass>
                </manifest>
                <manifestEntries>
                  <Implementation-Version>${project.version}</Implementation-Version>
                  <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>launchers</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="src/package/launchers.xml"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>on-arm</id>
      <activation>
        <os>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <parser.arch>aarch64</parser.arch>
      </properties>
    </profile>
    <profile>
      <id>on-macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <parser.os>macos</parser.os>
      </properties>
    </profile>
    <profile>
      <id>on-windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <parser.os>windows</parser.os>
      </properties>
    </profile>
    <!-- A jar that is built for a named platform gets them all. -->
    <profile>
      <id>for-another-platform</id>
      <activation>
        <property>
          <name>javafx.platform</name>
        </property>
      </activation>
      <properties>
        <parser.platform>.*</parser.platform>
      </properties>
    </profile>
    <profile>
      <id>installer</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>installer</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <ant antfile="src/package/installer.xml"/>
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
