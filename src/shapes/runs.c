#include "shapes/runs.h"

#include <string.h>

bool runs_add(Context *context, Words *runs, int64_t size, int64_t times) {
  if (!VECTOR_RESERVE(context, runs, 2)) return false;
  if (size == 0 || times == 0) return true;
  int64_t *const end = runs->items + runs->count, *run = end;
  while (run > runs->items && run[-2] <= size) run -= 2;
  if (run == end || run[0] != size) {
    if (run < end) memmove(run + 2, run, (size_t)(end - run) * sizeof *run);
    run[0] = size;
    run[1] = times;
    runs->count += 2;
    return true;
  }
  run[1] += times;
  if (run[1] == 0) {
    memmove(run, run + 2, (size_t)(end - run - 2) * sizeof *run);
    runs->count -= 2;
  }
  return true;
}

int64_t runs_times_of(Position runs, int64_t size) {
  for (size_t i = 0; i < runs_count(runs); i++)
    if (run_size(runs, i) == size) return run_times(runs, i);
  return 0;
}

void runs_write(Context *context, Position runs, Text *text) {
  for (size_t i = 0; i < runs_count(runs); i++) {
    text_print(context, text, "%s%" PRId64, i ? "," : "", run_size(runs, i));
    if (run_times(runs, i) > 1) text_print(context, text, "x%" PRId64, run_times(runs, i));
  }
}
