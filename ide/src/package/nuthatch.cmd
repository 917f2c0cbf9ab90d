@echo off
rem Runs the nuthatch.jar beside this script, and starts sooner than "java -jar" does.
setlocal DisableDelayedExpansion

set "java=java.exe"
rem Only the PATH is searched, and not the working folder, which may be anyone's project.
set "NoDefaultCurrentDirectoryInExePath=1"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

rem Nuthatch makes its class data archive itself.
set "archive=%LOCALAPPDATA%\Nuthatch\classes\nuthatch.jsa"
set "sharing="
if defined LOCALAPPDATA set sharing="-Dnuthatch.archive=%archive%"
if defined LOCALAPPDATA if exist "%archive%" set sharing=%sharing% "-XX:SharedArchiveFile=%archive%"

"%java%" @java.flags@ %sharing% -jar "%~dp0nuthatch.jar" %*
exit /b %ERRORLEVEL%
