/* The lines of a rule file, and where in them a fault lies. */
#include "games/rules/program.h"

#include <stdio.h>
#include <string.h>

static void blank_comment(char *line, const char *end) {
  for (bool is_quoted = false; line < end; line++) {
    is_quoted ^= *line == '"';
    if (*line == '#' && !is_quoted) memset(line, ' ', (size_t)(end - line));
  }
}

/* A line goes on from the one above if it is indented further than the file's first. */
bool program_split(Program *program) {
  Context *context = program->scope.context;
  program->code = arena_string(context, &program->scope.arena, program->text, strlen(program->text));
  char *last_end = NULL;
  size_t margin = 0;
  for (char *line = program->code, *end = NULL; line && *line && context_work(context, 1); line = end + 1) {
    end = strchr(line, '\n');
    blank_comment(line, end);
    const size_t indent = strspn(line, " \t");
    if (line + indent == end) continue;
    if (!last_end) margin = indent;
    if (indent <= margin && !VECTOR_PUSH(context, &program->statements, line + indent)) return false;
    if (indent <= margin && last_end) *last_end = '\0';
    for (last_end = end; last_end[-1] == ' ' || last_end[-1] == '\t';) last_end--;
  }
  if (last_end) *last_end = '\0';
  return context_ok(context);
}

static int count_characters(const char *from, const char *to) {
  int count = 0;
  for (; from < to; from++) count += ((unsigned char)*from & 0xC0) != 0x80;
  return count;
}

void program_locate(const Program *program, const char *at) {
  Context *context = program->scope.context;
  if (context_ran_out(context) || !at) {
    context_locate(context, "%.200s: ", program->file);
    return;
  }
  const char *place = program->text + (at - program->code), *line = program->text;
  size_t number = 1;
  for (const char *end = NULL; (end = strchr(line, '\n')) && end < place; line = end + 1) number++;
  context_locate(context, "%.200s:%zu:%d: ", program->file, number, count_characters(line, place) + 1);
  if (place - line > EXCERPT_SIZE * 3 / 4) line = place - EXCERPT_SIZE / 2;
  (void)snprintf(context->excerpt, sizeof context->excerpt, "%.*s", (int)strcspn(line, "\n"), line);
  for (char *tab = context->excerpt; (tab = strchr(tab, '\t'));) *tab = ' ';
  context->excerpt_line = number;
  context->caret = count_characters(line, place);
}

const char *program_place(const Program *program, const char *at, char buffer[PLACE_SIZE]) {
  if (!program->scope.is_file) return program->file;
  if (!at) return "the file";
  size_t line = 1;
  for (const char *each = program->text; each < program->text + (at - program->code); each++)
    line += *each == '\n';
  (void)snprintf(buffer, PLACE_SIZE, "line %zu", line);
  return buffer;
}
