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
  <!-- From 24 on, Java warns of JavaFX's native libraries without this flag. With it, 17 starts later. -->
  <condition property="nativeAccess" value="--enable-native-access=nuthatch" else="">
    <javaversion atleast="24"/>
  </condition>
  <!-- macOS refuses a version that starts with 0. -->
  <condition property="version" value="1" else="${project.version}">
    <and>
      <isset property="mac"/>
      <matches string="${project.version}" pattern="^0"/>
    </and>
  </condition>

  <!--
    A class data archive of a jar holds only while the jar keeps its path and its date. One of the runtime's own modules
    holds wherever the runtime is put, so the jar becomes one of those.
  -->
  <target name="module">
    <delete dir="${work}"/>
    <copy todir="${work}" file="${project.build.directory}/nuthatch.jar"/>
    <exec executable="${java.home}/bin/javac" dir="${work}" failonerror="true">
      <arg line="--patch-module nuthatch=nuthatch.jar -d . '${sources}/module/module-info.java'"/>
    </exec>
    <exec executable="${java.home}/bin/jar" dir="${work}" failonerror="true">
      <arg line="--update --no-compress --file nuthatch.jar --module-version ${project.version} module-info.class"/>
    </exec>
  </target>

  <target name="runtime" depends="module">
    <exec executable="${java.home}/bin/jlink" dir="${work}" failonerror="true">
      <arg line="--module-path nuthatch.jar --add-modules nuthatch --no-header-files --no-man-pages --output runtime"/>
      <arg value="--add-options=${java.flags} ${nativeAccess}"/>
      <arg if:set="linux" value="--strip-native-debug-symbols=exclude-debuginfo-files"/>
    </exec>
  </target>

  <!-- It takes the place of the archive of Java's own classes, so the runtime needs no flag to find it. -->
  <target name="archive" depends="runtime">
    <property name="java" location="${work}/runtime/bin/java"/>
    <condition property="trainer" value="xvfb-run" else="${java}">
      <isset property="linux"/>
    </condition>
    <mkdir dir="${work}/training"/>
    <exec executable="${trainer}" dir="${work}/training" failonerror="true" output="${work}/training.log" logError="true">
      <arg if:set="linux" line="--auto-servernum '${java}'"/>
      <arg line="-XX:DumpLoadedClassList=classes.txt -Dnuthatch.rehearsal.shown=true"/>
      <arg line="--module nuthatch/nuthatch.ide.cli.TrainingRun"/>
    </exec>
    <exec executable="${java}" dir="${work}/training" failonerror="true">
      <arg line="-Xshare:dump -XX:SharedClassListFile=classes.txt --module nuthatch/nuthatch.ide.cli.Main"/>
    </exec>
  </target>

  <target name="installer" depends="archive">
    <delete dir="${output}"/>
    <copy todir="${work}/input" file="${project.build.outputDirectory}/nuthatch/ide/shell/about/third-party.txt"/>
    <copy if:set="linux" tofile="${work}/input/nuthatch" file="${sources}/linux-launcher"/>
    <chmod if:set="linux" file="${work}/input/nuthatch" perm="+x"/>
    <exec executable="${java.home}/bin/jpackage" dir="${sources}" failonerror="true">
      <arg line="--name Nuthatch --vendor Nuthatch --app-version ${version}"/>
      <arg line="--description 'An IDE and debugger for Quirrel'"/>
      <arg line="--input '${work}/input' --module nuthatch/nuthatch.ide.cli.Main --runtime-image '${work}/runtime'"/>
      <arg line="--resource-dir resources --dest '${output}'"/>
      <arg if:set="linux" line="--file-associations nut.properties --linux-shortcut"/>
      <arg if:set="linux" line="--linux-app-category devel --linux-package-deps libgtk-3-0"/>
      <arg if:set="windows" line="--file-associations nut.properties --win-menu --win-per-user-install"/>
      <arg if:set="windows" line="--add-launcher nuthatch-cli=console.properties"/>
    </exec>
  </target>
</project>
