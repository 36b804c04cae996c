#!/bin/sh
# Holds examples/survey.sh to one batch: after a kill, after a line ran out, and with bad and long lines.
set -eu
command -v parallel >/dev/null && command -v setsid >/dev/null || exit 77
survey=$(cd "$(dirname "$0")/../../examples" && pwd)/survey.sh
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT
exits() { wanted=$1; shift; code=0; "$@" || code=$?; [ $code = "$wanted" ]; }

{ echo '# a comment'; echo; for n in $(seq 1 12); do echo "q$n: piles $n --take '1, 4' --claim first"; done; } > questions
printf '#!/bin/sh\nsleep 0.1\ntee -a %s/asked | %s "$@"\n' "$PWD" "$1" > slow
chmod +x slow
export SOLVE=./slow PARALLEL_HOME="$PWD"

setsid sh -c 'echo $$ > group; exec sh "$0" questions work -j 2' "$survey" >/dev/null 2>&1 &
until [ "$(cat work/log 2>/dev/null | wc -l)" -gt 5 ]; do sleep 0.05; done
kill -KILL "-$(cat group)"
sleep 0.5
finished=$(awk 'NR > 1 && $7 == 0 && $1 > 2 { print "^q" $1 - 2 ":" }' work/log)

exits 1 sh "$survey" questions work -j 2 > answers
"$1" batch questions --json | cmp - answers
for line in $finished; do [ "$(grep -c "$line" asked)" = 1 ]; done

mkdir "a folder"
{ echo 'piles 3'; echo 'pilez 3'; printf 'piles%100000s4' ''; } > "a folder/mixed"
exits 2 sh "$survey" "a folder/mixed" mixed > answers 2> messages
exits 2 "$1" batch "a folder/mixed" --json > expected 2> expected-messages
cmp answers expected
cmp messages expected-messages

echo 'cram --board 4x5 --value' > hard
exits 3 sh "$survey" hard harder --memory 8K --timeout 600 > answers 2> messages
grep -q 'hard, line 1' messages
sh "$survey" hard harder --timeout=600 | grep -q '"value":2'

exits 2 sh "$survey" hard harder --timeout soon 2> messages
grep -q 'takes seconds' messages
exits 2 env SOLVE=./nowhere sh "$survey" hard harder 2> messages
grep -q 'is not found' messages
