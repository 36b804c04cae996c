#!/bin/sh
# Answers a batch file of hard questions through GNU parallel, one line to a core.
#
#   examples/survey.sh questions.txt work > answers.jsonl
#
# The answers come in the order of the lines. `work` keeps each finished answer and the job log, so after a
# kill the same command goes on: no line is lost, and no finished line is done again.
#
# Further arguments go to parallel. `solve`, and any file that a line names, must be on each machine:
#   over ssh:     examples/survey.sh questions.txt work --sshlogin 8/alpha,16/beta
#   under Slurm:  scontrol show hostnames > nodes && examples/survey.sh questions.txt work --sshloginfile nodes
set -eu
[ $# -ge 2 ] || { echo "usage: survey.sh BATCH-FILE WORK-FOLDER [OPTIONS OF PARALLEL]" >&2; exit 2; }
mkdir -p "$2"
work=$(cd "$2" && pwd)
folder=$(cd "$(dirname "$1")" && pwd)

# Jobs are known by their line numbers, so the lines must not change between runs.
[ -e "$work/lines" ] || { cp "$1" "$work/lines.part" && mv "$work/lines.part" "$work/lines"; }
cmp -s "$1" "$work/lines" || { echo "survey.sh: $1 has changed; use a new work folder" >&2; exit 2; }
shift 2

# The exit codes of solve, 0 to 3, are all answers. Only a job that was killed or never ran counts as failed.
parallel --joblog "$work/log" --resume-failed --results "$work/answers/{#}" --workdir "$folder" "$@" \
  "printf '%s\\n' {} | ${SOLVE:-solve} batch - --json --threads 1; test \$? -le 3" :::: "$work/lines" >/dev/null

awk -v work="$work" '{ print work "/answers/" NR }' "$work/lines" | while IFS= read -r file; do cat "$file"; done
