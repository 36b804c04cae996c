#include "games/sink.h"

#include <string.h>

/* What is memoized is shared by all questions with the same rules, so it may depend on nothing else. */
static const Argument *argument_of(const Sink *sink, size_t parameter) {
  const Argument *argument = &sink->arguments[parameter];
  if (argument->is_withheld)
    context_fail(sink->context, FAULT_INPUT,
                 "%s reads its parameter '%s' outside `start`; give that the flag SOLVE_RULE",
                 sink->instance->game->base.name, sink->instance->game->base.parameters[parameter].name);
  return argument;
}

bool solve_given(const solve_sink *sink, size_t parameter) { return argument_of(sink, parameter)->given; }
int64_t solve_number(const solve_sink *sink, size_t parameter) {
  return argument_of(sink, parameter)->number;
}
solve_position solve_numbers(const solve_sink *sink, size_t parameter) {
  return argument_of(sink, parameter)->numbers;
}
const char *solve_word(const solve_sink *sink, size_t parameter) {
  return argument_of(sink, parameter)->word;
}

int64_t *solve_part(solve_sink *sink, const int64_t *words, size_t length) {
  return parts_add(sink->context, sink->parts, sink->instance, words, length);
}

solve_player solve_to_move(const solve_sink *sink) {
  return sink->instance->is_negated ? opponent(sink->mover) : sink->mover;
}

void solve_negate(solve_sink *sink) {
  if (sink->parts->count > sink->mark.parts)
    VECTOR_LAST(sink->parts).owner = VECTOR_LAST(sink->parts).owner->negative;
}

bool solve_move(solve_sink *sink, const int64_t *detail) {
  sink->detail = detail;
  const bool going = context_work(sink->context, 1 + sink->parts->words.count - sink->mark.words) &&
                     sink->take &&
                     sink->take(&(Move){sink->instance, sink->parts, sink->gain, sink->again}, sink->user);
  parts_rewind(sink->parts, sink->mark);
  sink->gain = 0;
  sink->again = false;
  sink->is_stopped = !going;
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

void sink_size(Sink *sink, const char *name, int64_t number) {
  Sizes *sizes = sink->sizes;
  size_t i = 0;
  while (i < sizes->count && strcmp(sizes->names[i], name) != 0) i++;
  if (i == COUNT_OF(sizes->names)) return;
  sizes->count += i == sizes->count;
  sizes->names[i] = name;
  sizes->numbers[i] += number;
}

void sink_free(Context *context, Sink *sink) {
  VECTOR_FREE(context, &sink->scratch);
  workspace_free(context, &sink->workspace);
}

void move_room_free(Context *context, MoveRoom *room) {
  sink_free(context, &room->sink);
  parts_free(context, &room->option);
}

int64_t position_effort(const Game *game, Position position) {
  if (game->hints.effort) return game->hints.effort(position);
  int64_t size = 0;
  for (size_t i = 0; i < position.length; i++)
    if (!checked_add(size, (int64_t)(magnitude(position.words[i]) & INT64_MAX), &size)) return INT64_MAX;
  return size;
}
