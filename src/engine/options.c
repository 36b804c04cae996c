/* What the general methods share: generating options, making keys of them, and reporting a cycle. */
#include "base/sort.h"
#include "engine/internal.h"

void expand(const Engine *engine, Expander *expander, Instance *instance, Position position, MoveTaker *take,
            void *user) {
  Context *context = engine->context;
  const Game *game = instance->game;
  if (!words_assign(context, &expander->position, position) || !context_work(context, 1)) return;
  context->positions++;
  (engine->uses.simplifies && game->hints.quick_moves ? game->hints.quick_moves : game->base.moves)(
      words_view(&expander->position), sink_for_moves(&expander->room, context, instance, take, user));
}

void expander_free(Context *context, Expander *expander) {
  move_room_free(context, &expander->room);
  VECTOR_FREE(context, &expander->position);
}

void add_as_keys(Engine *engine, Parts *keys, const Parts *parts, size_t first, size_t count) {
  for (size_t i = first; i < first + count && context_ok(engine->context); i++) {
    Instance *owner = parts->items[i].owner;
    const Position position = image_of(engine, owner, parts_at(parts, i));
    if (engine->uses.simplifies && owner->game->base.canonical)
      owner->game->base.canonical(position, sink_point(&engine->splitter, engine->context, owner, keys));
    else
      parts_add(engine->context, keys, owner, position.words, position.length);
  }
}

static Position position_of(const Part *part, const Parts *parts) {
  return (Position){parts->words.items + part->start, part->length};
}

static int compare_parts(const Part *a, const Part *b, const Parts *parts) {
  const Position x = position_of(a, parts), y = position_of(b, parts);
  const int64_t x_size = position_effort(a->owner->game, x), y_size = position_effort(b->owner->game, y);
  if (x_size != y_size) return x_size < y_size ? -1 : 1;
  if (a->owner != b->owner) return a->owner->number < b->owner->number ? -1 : 1;
  return position_compare(x, y);
}

static bool is_smaller(const Part *a, const Part *b, const void *parts) {
  return compare_parts(a, b, parts) < 0;
}

DEFINE_SORT(sort_by_size, Part, is_smaller)

bool sort_parts(Context *context, Parts *parts, size_t first) {
  return parts->count < first + 2 || sort_by_size(context, parts->items + first, parts->count - first, parts);
}

bool same_parts(const Parts *parts, size_t a, size_t b) {
  return parts->items[a].owner == parts->items[b].owner &&
         position_compare(parts_at(parts, a), parts_at(parts, b)) == 0;
}

/* A partisan file may not, whether it is played alone or as a whole sum with its mover. */
static bool may_say_loops(const Instance *owner) {
  return !owner->forms && (owner->declared.count || traits_of(&owner->structure)->has_value);
}

static void refuse_cycle(Context *context, const Parts *parts, Position indices) {
  enum { MOST_SHOWN = 24, LONGEST = 60 };
  Text text = {0};
  for (size_t i = 0; i < indices.length; i++) {
    if (i == MOST_SHOWN) text_put(context, &text, " -> ...");
    if (i >= MOST_SHOWN && i + 1 < indices.length) continue;
    const size_t part = (size_t)indices.words[i], before = text.count;
    text_put(context, &text, i ? " -> " : "");
    write_position(context, parts->items[part].owner, parts_at(parts, part), &text);
    if (text.count <= before + LONGEST) continue;
    text.count = before + LONGEST;
    text_put(context, &text, "...");
  }
  context_fail(context, FAULT_INPUT, "play can go round in a cycle: %s. Mend the moves%s", text_string(&text),
               !may_say_loops(parts->items[indices.words[0]].owner)
                   ? ""
                   : " or, if endless play is a draw, add the line 'loops'");
  VECTOR_FREE(context, &text);
}

void check_line_of_play(Context *context, const Parts *parts, Words *line) {
  for (size_t first = line->count; first-- > 1 && context_ok(context);)
    if (same_parts(parts, (size_t)line->items[first - 1], (size_t)VECTOR_LAST(line)))
      refuse_cycle(context, parts, (Position){line->items + first - 1, line->count - first + 1});
  VECTOR_FREE(context, line);
}

bool append_sorted(Context *context, Parts *parts, Words *words) {
  for (size_t i = 0, count = sort_parts(context, parts, 0) ? parts->count : 0; i < count; i++) {
    const Position part = parts_at(parts, i);
    const int64_t header[] = {(int64_t)parts->items[i].owner->number, (int64_t)part.length};
    if (!words_append(context, words, (Position){header, 2}) || !words_append(context, words, part))
      return false;
  }
  return context_ok(context);
}
