#!/bin/sh
# Three ways for a script to read an answer.   Usage: sh examples/script.sh [PATH/TO/solve]
set -eu
solve=${1:-solve}

# --winner prints one word.
printf 'Move first with:'
for rooms in 1 2 3 4 5 6 7 8 9 10 11 12; do
  if [ "$("$solve" hotel --cap 3 --rooms "$rooms" --winner)" = first ]; then printf ' %s' "$rooms"; fi
done
echo

# The exit code gives the verdict on a claim: 1 is false, and 2 or 3 is no verdict.
status=0
"$solve" hotel --cap 3 --rooms 1..200 --claim 'first iff rooms mod 3 == 2' >/dev/null || status=$?
case $status in
  0) echo 'The conjecture holds.' ;;
  1) echo 'The conjecture is false.' ;;
  *) exit "$status" ;;
esac

# --json has all of the answer. With jq, this is: jq -r '.moves[0].move'
move=$("$solve" chomp --board 4x4 --move --json | sed 's/.*"move":"\([^"]*\)".*/\1/')
echo "On 4x4, bite $move."
