#include "harness.h"

#include "cli/command.h"
#include "question/rows.h"

#include <stdlib.h>
#include <string.h>

static uint64_t random_state;

void random_seed(const char *name) {
  for (random_state = 0; *name; name++) random_state = random_state * 131 + (unsigned char)*name;
}

int64_t random_between(int64_t least, int64_t most) {
  random_state = random_state * UINT64_C(6364136223846793005) + 1;
  uint64_t mixed = (random_state ^ random_state >> 32) * UINT64_C(0xD6E8FEB86659FD93);
  mixed ^= mixed >> 32;
  return least + (int64_t)(mixed % ((uint64_t)(most - least) + 1));
}

const char *format(const char *pattern, ...) {
  static char buffers[256][1 << 14];
  static size_t next;
  char *buffer = buffers[next++ % COUNT_OF(buffers)];
  va_list arguments;
  va_start(arguments, pattern);
  const int length = vsnprintf(buffer, sizeof *buffers, pattern, arguments);
  va_end(arguments);
  assert_in_range(length, 0, sizeof *buffers - 1);
  return buffer;
}

static char *read_and_close(FILE *stream) {
  assert_non_null(stream);
  assert_int_equal(fseek(stream, 0, SEEK_END), 0);
  const size_t length = (size_t)ftell(stream);
  char *text = calloc(length + 1, 1);
  rewind(stream);
  assert_int_equal(fread(text, 1, length, stream), length);
  assert_int_equal(fclose(stream), 0);
  return text;
}

char *read_file(const char *path) { return read_and_close(fopen(path, "rb")); }

const char *write_file(const char *path, const char *text) {
  FILE *stream = fopen(path, "wb");
  assert_non_null(stream);
  assert_true(fputs(text, stream) >= 0 && fclose(stream) == 0);
  return path;
}

Run run_with_input(const char *words, const char *input, size_t length) {
  static char *out, *err;
  solve_solver *splitter = solve_open();
  const Console console = {tmpfile(), tmpfile(), tmpfile()};
  Line line = {0};
  assert_true(line_split(&splitter->catalogue, words, &line));
  assert_int_equal(fwrite(input, 1, length, console.in), length);
  rewind(console.in);
  const int exit = run_command(&console, line.words.count, line.words.items);
  line_free(&splitter->context, &line);
  solve_close(splitter);
  assert_int_equal(fclose(console.in), 0);
  free(out);
  free(err);
  out = read_and_close(console.out);
  err = read_and_close(console.err);
  return (Run){exit, out, err};
}

Run run(const char *words) { return run_with_input(words, "", 0); }

void expect(const char *words, int exit, const char *text) {
  const Run result = run(words);
  if (result.exit == exit && (strstr(result.out, text) || strstr(result.err, text))) return;
  fail_msg("solve %.300s\nwanted exit %d with: %s\ngot exit %d:\n%.500s%.300s", words, exit, text,
           result.exit, result.out, result.err);
}

bool load(solve_solver *solver, const char *question, Sum *sum) {
  Line line = {0};
  Question asked;
  Rows rows = {0};
  library_reset(solver);
  question_init(&asked, &solver->catalogue, NULL);
  const bool is_loaded = line_split(&solver->catalogue, question, &line) &&
                         question_read(&asked, &line.words, false) && question_compile(&asked) &&
                         rows_begin(&rows, &asked) && rows_next(&rows) && rows_build(&rows) &&
                         sum_copy(sum, &rows.sum);
  if (rows.question) rows_end(&rows);
  question_free(&asked);
  line_free(&solver->context, &line);
  return is_loaded;
}

static struct { char path[80], text[2000]; } fields[1 << 12];
static size_t field_count;

static void keep_members(const solve_field *object, const char *path) {
  size_t index = 0;
  for (const solve_field *each = object->first; each && field_count < COUNT_OF(fields); each = each->next) {
    char *own = fields[field_count].path, *text = fields[field_count].text;
    if (each->type == SOLVE_NULL || (!each->name && object->type == SOLVE_OBJECT)) continue;
    field_count++;
    if (each->name)
      (void)snprintf(own, sizeof fields->path, "%.60s.%.18s", path, each->name);
    else
      (void)snprintf(own, sizeof fields->path, "%.58s.%zu", path, index++);
    if (each->text)
      (void)snprintf(text, sizeof fields->text, "%s", each->text);
    else
      (void)snprintf(text, sizeof fields->text, "%" PRId64, each->number);
    keep_members(each, own);
  }
}

static void keep_report(const solve_field *report, void *unused) {
  (void)unused;
  keep_members(report, solve_find(report, "kind")->text);
}

solve_status hear(solve_solver *solver, const char *task, const char *words) {
  Line line = {0};
  library_reset(solver);
  assert_true(line_split(&solver->catalogue, words, &line));
  field_count = 0;
  solve_attach(solver, &(solve_client){sizeof(solve_client), .report = keep_report});
  const solve_status status = solve_run(solver, task, line.words.count, line.words.items);
  solve_attach(solver, NULL);
  line_free(&solver->context, &line);
  return status;
}

const char *heard(const char *path) {
  for (size_t i = field_count; i-- > 0;)
    if (!strcmp(fields[i].path, path)) return format("%s", fields[i].text);
  return NULL;
}
