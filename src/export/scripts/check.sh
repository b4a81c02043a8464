#!/bin/sh
# Makes the puzzle's checker a Kattis output validator: run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
output="$3/output.txt"
message="$3/judgemessage.txt"
cat > "$output" || exit 1
sh "$(dirname "$0")/start" "$1" "$2" "$output" < /dev/null > "$message"
status=$?
rm -f "$output"

[ "$status" = 0 ] && exit 42
[ "$status" = 1 ] && exit 43
exit 1
