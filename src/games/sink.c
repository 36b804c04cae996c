#include "game_module.h"

bool solve_given(const solve_sink *sink, size_t parameter) { return sink->arguments[parameter].given; }
int64_t solve_number(const solve_sink *sink, size_t parameter) { return sink->arguments[parameter].number; }
solve_position solve_numbers(const solve_sink *sink, size_t parameter) {
  return sink->arguments[parameter].numbers;
}
const char *solve_word(const solve_sink *sink, size_t parameter) { return sink->arguments[parameter].word; }

int64_t *solve_part(solve_sink *sink, const int64_t *words, size_t length) {
  return parts_add(sink->context, sink->parts, sink->instance, words, length);
}

bool solve_move(solve_sink *sink, const int64_t *detail) {
  sink->detail = detail;
  const bool going = context_work(sink->context, 1 + sink->parts->words.count - sink->mark.words) &&
                     sink->take && sink->take(sink);
  parts_rewind(sink->parts, sink->mark);
  sink->gain = 0;
  sink->again = false;
  return going;
}

bool solve_move_to(solve_sink *sink, const int64_t *words, size_t length) {
  return solve_part(sink, words, length) && solve_move(sink, NULL);
}

void solve_name(solve_sink *sink, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (sink->name) text_vprint(sink->context, sink->name, format, arguments);
  va_end(arguments);
}

void solve_says(solve_sink *sink, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (sink->says) text_vprint(sink->context, sink->says, format, arguments);
  va_end(arguments);
}

void solve_refuse(solve_sink *sink, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  context_vfail(sink->context, FAULT_INPUT, format, arguments);
  va_end(arguments);
}

void solve_no_position(solve_sink *sink, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  context_vfail(sink->context, FAULT_NO_POSITION, format, arguments);
  va_end(arguments);
}

void sink_free(Sink *sink) {
  VECTOR_FREE(sink->context, &sink->scratch);
  workspace_free(sink->context, &sink->workspace);
}

int64_t position_size(const Game *game, Position position) {
  if (game->size) return game->size(position);
  int64_t size = 0;
  for (size_t i = 0; i < position.length; i++)
    if (!checked_add(size, (int64_t)(magnitude(position.words[i]) & INT64_MAX), &size)) return INT64_MAX;
  return size;
}

void write_parts(const Parts *left, Sink *sink) {
  if (sink->instance->game->write) {
    sink->instance->game->write(left, sink);
    return;
  }
  for (size_t i = 0; i < left->words.count; i++)
    solve_name(sink, "%s%" PRId64, i ? "," : "", left->words.items[i]);
  if (left->words.count == 0) solve_name(sink, "0");
}

void write_position(Context *context, Instance *instance, Position position, Text *text) {
  Parts one = {0};
  Sink sink = {.context = context, .instance = instance, .arguments = instance->arguments, .name = text};
  if (parts_add(context, &one, instance, position.words, position.length)) write_parts(&one, &sink);
  parts_free(context, &one);
  sink_free(&sink);
}

void describe_part(Context *context, Instance *instance, Position position, Text *text) {
  Sink sink = {.context = context, .instance = instance, .arguments = instance->arguments, .name = text};
  if (instance->game->describe) instance->game->describe(position, &sink);
  for (size_t i = 0; !instance->game->describe && i < position.length; i++) {
    text_put(context, text, i ? "," : "");
    text_number(context, text, position.words[i]);
  }
  text_put(context, text, position.length ? "" : "none");
  sink_free(&sink);
}

const char *for_each_pile(Sink *sink, size_t piles, const char *before, const char *after,
                          const char *joint) {
  const char *all = piles <= 'z' - 'a' + 1 ? "" : NULL;
  for (size_t i = 0; all && i < piles; i++)
    all = arena_print(sink->context, &sink->instance->arena, "%s%s%s%c%s", all, i ? joint : "", before,
                      (char)('a' + i), after);
  return all;
}
