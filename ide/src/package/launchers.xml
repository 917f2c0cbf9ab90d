<?xml version="1.0" encoding="UTF-8"?>
<!-- Puts the launcher scripts beside nuthatch.jar, with the flags that the pom has for Java. -->
<project default="launchers">
  <target name="launchers">
    <copy todir="${project.build.directory}" overwrite="true">
      <fileset dir="${project.build.directory}/../src/package" includes="nuthatch nuthatch.cmd"/>
      <filterset>
        <filter token="java.flags" value="${java.flags}"/>
      </filterset>
    </copy>
    <chmod file="${project.build.directory}/nuthatch" perm="+x"/>
  </target>
</project>
