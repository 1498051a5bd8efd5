@echo off
rem Tavolata.cmd, with a public link for friends far away.
if exist "%~dp0Tavolata.cmd" "%~dp0Tavolata.cmd" --share %*
echo Prima estrai lo ZIP: clic destro, "Estrai tutto".
echo Extract the ZIP first: right-click, "Extract All".
pause
exit /b 1
