/* Positions in words, for moves, messages, certificates and formulas. */
#include "games/sink.h"

void name_numbers(Sink *sink, Position numbers, const char *none) {
  for (size_t i = 0; sink->name && i < numbers.length; i++) {
    text_put(sink->context, sink->name, i ? "," : "");
    text_number(sink->context, sink->name, numbers.words[i]);
  }
  if (numbers.length == 0) solve_name(sink, "%s", none);
}

void write_parts(const Parts *left, Sink *sink) {
  if (sink->instance->game->display.write)
    sink->instance->game->display.write(left, sink);
  else
    name_numbers(sink, words_view(&left->words), "0");
}

void write_position(Context *context, Instance *instance, Position position, Text *text) {
  Parts one = {0};
  Sink sink = {.name = text};
  sink_point(&sink, context, instance, NULL);
  if (parts_add(context, &one, instance, position.words, position.length)) write_parts(&one, &sink);
  parts_free(context, &one);
  sink_free(context, &sink);
}

void describe_part(Context *context, Instance *instance, Position position, Text *text) {
  Sink sink = {.name = text};
  sink_point(&sink, context, instance, NULL);
  if (instance->game->display.describe && position.length)
    instance->game->display.describe(position, &sink);
  else
    name_numbers(&sink, position, "none");
  sink_free(context, &sink);
}

const char *for_each_pile(Sink *sink, size_t piles, const char *before, const char *after,
                          const char *joint) {
  const char *all = piles <= 'z' - 'a' + 1 ? "" : NULL;
  for (size_t i = 0; all && i < piles; i++)
    all = arena_print(sink->context, &sink->instance->arena, "%s%s%s%c%s", all, i ? joint : "", before,
                      (char)('a' + i), after);
  return all;
}
