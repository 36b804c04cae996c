#!/bin/sh
# Kills a search that has a checkpoint, in the middle of saves too, and one job of a question that was split.
# Its second argument is a board of Cram whose value is 1.
set -eu
command -v parallel >/dev/null || exit 77
solve=$1 board=$2
survey=$(cd "$(dirname "$0")/../../examples" && pwd)/survey.sh
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT

# The deadline makes each run save, so that a kill may fall before the save, within it or after it.
question='cram --board 5x6 --value --json'
for pause in 0.01 0.02 0.025 0.03 0.035 0.04 0.05 0.06; do
  "$solve" $question --checkpoint kept --threads 2 --timeout 0.025 >/dev/null 2>messages &
  sleep $pause
  kill -KILL $! 2>/dev/null || true
  wait $! || [ $? != 2 ]
done
"$solve" $question --checkpoint kept | grep -q '"value":2'
[ ! -e kept.part ]

"$solve" split cram --board "$board" --value > parts
printf '#!/bin/sh\nread -r line\ncase $line in part-2:*) mkdir killed 2>/dev/null && kill -KILL $$ ;; esac\n' > mortal
printf 'echo "$line" | %s "$@"\n' "$solve" >> mortal
chmod +x mortal
export SOLVE=./mortal PARALLEL_HOME="$PWD"
if sh "$survey" parts work --timeout 0 > answers 2> messages; then exit 1; fi
if "$solve" join parts answers > needed 2> messages; then exit 1; fi
[ "$(grep -c ^part- needed)" = 1 ] && grep -q ^part-2: needed
sh "$survey" parts work --timeout 0 > answers
"$solve" join parts answers --json | grep -q '"value":1'
