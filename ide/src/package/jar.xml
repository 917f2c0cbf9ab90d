<?xml version="1.0" encoding="UTF-8"?>
<!-- The runnable jar: this module and all that it needs. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>runnable</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <outputDirectory/>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>**/module-info.class</exclude>
          <!-- A library's signature, manifest or licence at the top would pass for that of the whole. -->
          <exclude>META-INF/**</exclude>
          <exclude>about.html</exclude>
          <exclude>javafx-swt.jar</exclude>
          <exclude>%regex[lib/(?!${parser.platform}-).*tree-sitter.*]</exclude>
          <!-- Fonts that the window does not use. -->
          <exclude>com/formdev/**/*.class</exclude>
          <exclude>**/Inter-*Italic.otf</exclude>
          <exclude>**/Inter-Light.otf</exclude>
          <exclude>**/Inter-SemiBold.otf</exclude>
          <exclude>**/JetBrainsMono-Bold*.ttf</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
