@echo off
rem On Windows, a double click sets Tavolata up, serves the home network and opens the browser.
rem Keep this file in ASCII: cmd.exe reads it in the console's code page.
setlocal
title Tavolata
if not exist "%~dp0scripts\start" goto not_extracted

rem Running each one also tells a real Python from the Microsoft Store's placeholder.
set "IS_RECENT=import sys; sys.exit(sys.hexversion < 0x030B0000)"
set "PYTHON=py -3"
%PYTHON% -c "%IS_RECENT%" >nul 2>nul
if "%errorlevel%"=="0" goto serve
set "PYTHON=python"
%PYTHON% -c "%IS_RECENT%" >nul 2>nul
if "%errorlevel%"=="0" goto serve

echo A Tavolata serve Python 3.11 o successivo. Scaricalo dalla pagina che si apre,
echo installalo, poi fai di nuovo doppio clic su Tavolata.
echo.
echo Tavolata needs Python 3.11 or later. Download it from the page that opens,
echo install it, then double-click Tavolata again.
echo.
echo https://www.python.org/downloads/
start "" "https://www.python.org/downloads/"
goto stay

:not_extracted
echo Prima estrai lo ZIP: clic destro, "Estrai tutto". Poi apri Tavolata nella nuova cartella.
echo.
echo Extract the ZIP first: right-click, "Extract All". Then open Tavolata in the new folder.
goto stay

:serve
%PYTHON% "%~dp0scripts\start" --lan --open %*
if "%errorlevel%"=="0" exit /b 0

:stay
echo.
pause
exit /b 1
