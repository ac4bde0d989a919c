#!/bin/sh
# Starts Risa Desktop, also from a USB stick on which no file can be marked as a program.
program="$(dirname "$(readlink -f "$0")")/risa"
if [ -x "$program" ]; then
  exec "$program" "$@"
fi
exec /lib64/ld-linux-x86-64.so.2 "$program" "$@"
