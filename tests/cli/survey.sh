#!/bin/sh
# Kills examples/survey.sh part way, resumes it, and holds its answers to those of one batch.
set -eu
command -v parallel >/dev/null && command -v setsid >/dev/null || exit 77
survey=$(cd "$(dirname "$0")/../../examples" && pwd)/survey.sh
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT

{ echo '# a comment'; echo; for n in $(seq 1 12); do echo "q$n: piles $n --take '1, 4' --claim first"; done; } > questions
printf '#!/bin/sh\nsleep 0.1\ntee -a %s/asked | %s "$@"\n' "$PWD" "$1" > slow
chmod +x slow
export SOLVE="$PWD/slow" PARALLEL_HOME="$PWD"

setsid sh -c 'echo $$ > group; exec sh "$0" questions work -j 2' "$survey" >/dev/null 2>&1 &
until [ "$(cat work/log 2>/dev/null | wc -l)" -gt 5 ]; do sleep 0.05; done
kill -KILL "-$(cat group)"
sleep 0.5
finished=$(awk 'NR > 1 && $7 == 0 && $1 > 2 { print "^q" $1 - 2 ":" }' work/log)

sh "$survey" questions work -j 2 > answers
"$1" batch questions --json | cmp - answers
for line in $finished; do [ "$(grep -c "$line" asked)" = 1 ]; done
