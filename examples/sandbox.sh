#!/bin/sh
# Runs one bot's file with bubblewrap, on Linux: minesweeper arena --exec "./sandbox.sh alice.py"
# The bot sees its own file, /usr, Node and this package, all read-only. It has no network, no home
# folder and none of your environment, and it cannot see any other process.
set -eu

bot=$(realpath -- "$1")
inside=/bot/$(basename -- "$bot")
node=$(realpath "$(command -v node)")
package=$(dirname "$(dirname "$(realpath "$(command -v minesweeper)")")")

case $(printf %s "$bot" | tr '[:upper:]' '[:lower:]') in
  *.py) set -- python3 -I -u "$inside" ;;
  *.[jt]s | *.[cm][jt]s) set -- /opt/node /opt/minesweeper/dist/minesweeper.cjs bot "$inside" ;;
  *) set -- "$inside" ;;
esac

# npm puts the dependencies inside a global package, and beside a local one.
folder_of() { dirname "$(cd "$package" && node -p "require.resolve('$1/package.json')")"; }

exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL \
  --clearenv --setenv PATH /usr/bin \
  --ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
  --proc /proc --dev /dev --tmpfs /tmp \
  --ro-bind "$node" /opt/node \
  --ro-bind "$package/dist" /opt/minesweeper/dist \
  --ro-bind "$package/package.json" /opt/minesweeper/package.json \
  --ro-bind "$(folder_of jiti)" /opt/minesweeper/node_modules/jiti \
  --ro-bind "$(folder_of tinypool)" /opt/minesweeper/node_modules/tinypool \
  --ro-bind "$bot" "$inside" --chdir /bot "$@"
