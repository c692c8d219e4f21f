#!/bin/sh
# run.sh NATIVE WINDOWS ZIP: tests the zip under Wine. The build folder NATIVE has the suites and the
# native players. WINDOWS has what is built from programs/, and gets Wine's prefix.
set -eu
native=$(realpath "$1")
windows=$(realpath "$2")
zip=$(realpath "$3")

export WINEPREFIX="$windows/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # No .NET, browser or menu entries.
export MESA_SHADER_CACHE_DIR="$native/shader-cache"
export WINDOWS_PROGRAMS="$windows/bin" WINDOWS_GAME="$windows/Игры και 游戏"
unset DISPLAY WAYLAND_DISPLAY

# Wine's processes belong to no parent, so they are ended by their prefix.
stop_wine() {
    wineserver -k 2>/dev/null || true
    wineserver -w
}
trap stop_wine EXIT
trap 'exit 130' HUP INT TERM

rm -rf "$WINDOWS_GAME"
mkdir "$WINDOWS_GAME"
(cd "$WINDOWS_GAME" && cmake -E tar xf "$zip")

if [ ! -e "$WINEPREFIX/ready" ]; then
    echo "making Wine's prefix in $WINEPREFIX"
    rm -rf "$WINEPREFIX"
    wine wineboot --init
    # Wine then draws title bars and moves windows itself, as Windows does. The scale is 150%.
    wine reg add 'HKCU\Software\Wine\X11 Driver' /v Managed /d N /f
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f
    wineserver -w
    touch "$WINEPREFIX/ready"
fi

stop_wine
wineserver --persistent # Starting Wine takes longer than these tests do.
wine cmd /c exit
"$native/suites/test_windows_platform"
"$native/suites/test_windows_client" || [ $? = 77 ] # It has said why it was skipped.
