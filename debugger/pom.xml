<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>nuthatch</groupId>
    <artifactId>nuthatch-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>nuthatch-debugger</artifactId>
  <description>Debugging sessions on the Quirrel VM, with no user interface</description>

  <dependencies>
    <dependency>
      <groupId>nuthatch</groupId>
      <artifactId>nuthatch-vm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
    </dependency>
    <!-- The DAP server and the check of C++ need these. A host that only embeds the agent does not. -->
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j.debug</artifactId>
      <version>1.0.0</version>
      <optional>true</optional>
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
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-cpp</artifactId>
      <version>0.23.4</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- A full collection then leaves no garbage behind, so a test can tell what a history keeps. -->
          <argLine>-XX:MarkSweepDeadRatio=0</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
