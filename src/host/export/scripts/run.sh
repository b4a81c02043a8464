#!/bin/sh
exec "$(command -v python3 || command -v pypy3)" -B "$(dirname "$0")/main.py" "$@"
