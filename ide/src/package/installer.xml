<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns nuthatch.jar into this platform's installer, with a runtime cut from the JDK that runs the build. -->
<project default="installer" xmlns:if="ant:if">
  <property name="sources" location="${project.build.directory}/../src/package"/>
  <property name="work" location="${project.build.directory}/installer-parts"/>
  <property name="output" location="${project.build.directory}/installer"/>

  <condition property="linux">
    <os name="Linux"/>
  </condition>
  <condition property="windows">
    <os family="windows"/>
  </condition>
  <condition property="mac">
    <os family="mac"/>
  </condition>
  <!-- macOS refuses a version that starts with 0. -->
  <condition property="version" value="1" else="${project.version}">
    <and>
      <isset property="mac"/>
      <matches string="${project.version}" pattern="^0"/>
    </and>
  </condition>

  <target name="runtime">
    <delete dir="${work}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.desktop,java.logging,jdk.charsets,jdk.unsupported"/>
      <arg line="--strip-debug --no-header-files --no-man-pages --output '${work}/runtime'"/>
    </exec>
    <!-- The archive of Java's own classes, which jlink leaves out. Every start is slower without it. -->
    <exec executable="${work}/runtime/bin/java" failonerror="true" outputproperty="dumped">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="installer" depends="runtime">
    <delete dir="${output}"/>
    <copy todir="${work}/input" file="${project.build.directory}/nuthatch.jar"/>
    <copy todir="${work}/input" file="${project.build.outputDirectory}/nuthatch/ide/shell/about/third-party.txt"/>
    <exec executable="${java.home}/bin/jpackage" dir="${sources}" failonerror="true">
      <arg line="--name Nuthatch --vendor Nuthatch --app-version ${version}"/>
      <arg line="--description 'An IDE and debugger for Quirrel'"/>
      <arg line="--input '${work}/input' --main-jar nuthatch.jar --runtime-image '${work}/runtime'"/>
      <arg line="--java-options --enable-native-access=ALL-UNNAMED"/>
      <!-- From 24 on, Java warns that JavaFX draws with sun.misc.Unsafe. Earlier ones ignore this. -->
      <arg line="--java-options -Dsun.misc.unsafe.memory.access=allow"/>
      <arg line="--resource-dir resources --dest '${output}'"/>
      <arg if:set="linux" line="--file-associations nut.properties --linux-shortcut"/>
      <arg if:set="linux" line="--linux-app-category devel --linux-package-deps libgtk-3-0"/>
      <arg if:set="windows" line="--file-associations nut.properties --win-menu --win-per-user-install"/>
      <arg if:set="windows" line="--add-launcher nuthatch-cli=console.properties"/>
    </exec>
  </target>
</project>
