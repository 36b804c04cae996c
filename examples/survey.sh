#!/bin/sh
# Answers a batch file of hard questions through GNU parallel, one line to a core.
#
#   examples/survey.sh questions.txt work --timeout 3600 > answers.jsonl
#
# The answers, the messages and the exit code are those of `solve batch --json`. `work` keeps each finished
# answer and the job log, so the same command goes on after a kill, or with more time: it asks again each line
# that was killed, ran out or was refused, and no other.
#
# --timeout, --memory, --threads and --method go to solve, for each line. Further arguments go to parallel.
# `solve`, or the program that SOLVE names, and any file that a line names, must be on each machine:
#   over ssh:     examples/survey.sh questions.txt work --sshlogin 8/alpha,16/beta
#   under Slurm:  scontrol show hostnames > nodes && examples/survey.sh questions.txt work --sshloginfile nodes
set -eu
refuse() { printf 'survey.sh: %s\n' "$1" >&2; exit 2; }
quote() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }

[ $# -ge 2 ] || refuse "give BATCH-FILE WORK-FOLDER, and then any options of solve or of parallel"
batch=$1 work=$2 solve=${SOLVE:-solve} options='' threads='--threads 1'
shift 2
[ -f "$batch" ] || refuse "there is no file '$batch'; check its name"
command -v parallel >/dev/null || refuse "GNU parallel is not found; install it"
command -v "$solve" >/dev/null || refuse "'$solve' is not found; put it on the PATH, or its path in SOLVE"
# Jobs run in the folder of the batch file.
case $solve in /*) ;; */*) solve=$PWD/$solve ;; esac

# Each argument is taken from the front, and put back at the end if it is for parallel.
option=''
for word; do
  shift
  case $option$word in --threads*) threads='' ;; esac
  case $option$word in
  --timeout | --memory | --threads | --method) option=$word= ;;
  --timeout=* | --memory=* | --threads=* | --method=*) options="$options $(quote "$option$word")" option='' ;;
  *) set -- "$@" "$word" ;;
  esac
done
[ -z "$option" ] || refuse "${option%=} needs a value after it"
ask="$(quote "$solve") batch - --json $threads$options"
eval "$ask" </dev/null >/dev/null || exit 2

# Jobs are known by their line numbers, so the lines must not change between runs.
mkdir -p "$work"
[ -e "$work/log" ] || cat "$batch" >"$work/batch"
cmp -s "$batch" "$work/batch" || refuse "$batch has changed; use a new work folder"
work=$(cd "$work" && pwd)

# A line goes by standard input, where its length has no limit; an empty one would be joined to the last. Each
# job's output ends with solve's exit code.
sed 's/^$/#/' "$work/batch" | parallel --pipe -N 1 --block 17M --joblog "$work/log" --resume-failed --results "$work/answers/{#}" \
  --workdir "$(cd "$(dirname "$batch")" && pwd)" "$@" \
  "$ask; code=\$?; echo \"exit \$code\"; test \$code -le 1" >/dev/null 2>"$work/messages" ||
  [ $? -le 101 ] || refuse "parallel failed: $(cat "$work/messages")"

# To solve, each line was the first of standard input.
WORK=$work BATCH=$batch awk '
  {
    answer = ENVIRON["WORK"] "/answers/" NR
    code = -1
    while ((getline text < answer) > 0)
      if (text ~ /^exit /) code = substr(text, 6) + 0
      else if (text ~ /}$/) {
        if (text ~ /^."kind":"(error|note)"/) sub(/"line":1,/, "\"line\":" NR ",", text)
        print text
      }
    place = ENVIRON["BATCH"] ", line " NR ": "
    while ((getline text < (answer ".err")) > 0)
      print (sub(/^solve: standard input, line 1: /, "", text) ? "solve: " place : "") text | "cat >&2"
    close(answer)
    close(answer ".err")
    if (code < 0 || code > 3) {
      print "survey.sh: " place "its job was killed or could not run; the same command tries again" | "cat >&2"
      code = 3
    }
    if (worst != 2 && (code == 2 || code > worst)) worst = code
  }
  END { exit worst }' "$work/batch"
