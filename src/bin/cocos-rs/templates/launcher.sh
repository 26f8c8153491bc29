#!/bin/sh
# Starts the game. To turn off vsync, resizing, Alt+Enter or scaling on dense screens, take the # from its line.
# export COCOS_RS_VSYNC=0
# export COCOS_RS_RESIZE=0
# export COCOS_RS_ALT_ENTER=0
# export COCOS_RS_HIDPI=0
here=$(dirname "$(readlink -f "$0")")
export LD_LIBRARY_PATH="$here/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
# Many games open their files from the working directory.
[ ! -d "$here/bin/Resources" ] || cd "$here/bin/Resources" || exit
exec "$here/bin/"@NAME@ "$@"
