#!/bin/sh
exec "$(command -v python3 || command -v pypy3)" -I "$(dirname "$0")/validate.py"
