/* Who wins a sum, without its value. Left is always to move: after each move the whole sum is negated. */
#include "base/sort.h"
#include "engine/partisan/keys.h"

/* It was tuned on Clobber, Col and Snort, and is not critical. */
enum { EFFORT_OF_A_FORM = 5 };

typedef struct {
  size_t key; /* Its place among the keys. */
  float cost;
} Option;

/* A sum that waits for its options, which lie above those of the one before. */
typedef struct {
  size_t key, first, next;
  Mark mark;
} Frame;

typedef struct Contest {
  VECTOR(Frame) frames;
  VECTOR(Option) options;
  Parts keys;
  Words key, turned;
  Items listed;
  VECTOR(float) too_hard; /* By instance: the effort from which no value is sought, or 0. */
} Contest;

static Ruling judge(Partisan *self, Position key) {
  const Ruling known = (Ruling)table_get(&self->met->winners, key);
  return known ? known : judge_by_values(self, key);
}

/* Smaller sums come first, and above all those that have fallen apart. */
static float cost_of(const Partisan *self, Position key) {
  float cost = 0;
  for (size_t i = 1; i < key.length; i++) {
    const float effort =
        key.words[i] & IS_PART ? part_of(self, (Item)key.words[i])->effort : EFFORT_OF_A_FORM;
    cost += effort * effort;
  }
  return cost;
}

/* Adds the turned sum, with one of its terms replaced. */
static void add_option(Partisan *self, size_t moving, const Item *items, size_t count, bool negates) {
  Contest *contest = self->contest;
  Words *key = &contest->key;
  const Position turned = words_view(&contest->turned);
  if (!begin_key(self, key, turned.length + count) || !context_work(self->context, turned.length + count))
    return;
  if (moving) key->items[0] = turned.words[0];
  for (size_t i = 1; i < turned.length; i++)
    if (i != moving) key->items[key->count++] = turned.words[i];
  for (size_t i = 0; i < count; i++) add_to_key(self, key, negates ? negative_of(self, items[i]) : items[i]);
  if (parts_add(self->context, &contest->keys, NULL, key->items, key->count))
    (void)VECTOR_PUSH(self->context, &contest->options,
                      (Option){contest->keys.count - 1, cost_of(self, words_view(key))});
}

/* The options of a part that is played a second time are kept, after the room that they take. Most large
 * parts never are. */
static const Item *options_of(Partisan *self, Item item, Player player, size_t *length) {
  Items *listed = &self->contest->listed, *kept = &self->met->options;
  const uint32_t place = part_of(self, item)->options[player];
  *length = place ? kept->items[place - 1] : 0;
  if (place) return kept->items + place;
  listed->count = 0;
  list_options(self, item, player, listed);
  if (!context_ok(self->context)) return NULL;
  MetPart *part = part_of(self, item);
  if (part->was_played && kept->count + listed->count < UINT32_MAX &&
      VECTOR_RESERVE(self->context, kept, 1 + listed->count)) {
    kept->items[kept->count++] = (Item)listed->count;
    part->options[player] = (uint32_t)kept->count;
    for (size_t i = 0; i < listed->count; i++) kept->items[kept->count++] = listed->items[i];
  }
  part->was_played = true;
  *length = listed->count;
  return listed->items;
}

static void add_moves_in(Partisan *self, size_t moving) {
  const Item item = item_at(words_view(&self->contest->turned), moving);
  for (uint64_t i = 0; !(item & IS_PART) && i < form_option_count(self->forms, form_in(item), SOLVE_RIGHT) &&
                       context_ok(self->context);
       i++)
    add_option(self, moving, &(Item){item_of_form(form_option(self->forms, form_in(item), SOLVE_RIGHT, i))},
               1, false);
  size_t length = 0;
  const Item *options =
      item & IS_PART ? options_of(self, item, item & IS_NEGATED ? SOLVE_LEFT : SOLVE_RIGHT, &length) : NULL;
  for (size_t at = 0; at < length; at += 1 + options[at])
    add_option(self, moving, options + at + 1, options[at], item & IS_NEGATED);
}

/* Once a part has proved too hard to value, none of its game that is nearly as large is tried. True where it
 * is now known better. */
static bool examine(Partisan *self, Item item) {
  Contest *contest = self->contest;
  if (!(item & IS_PART) || part_of(self, item)->is_examined) return false;
  const MetPart before = *part_of(self, item);
  while (contest->too_hard.count <= before.owner->number)
    if (!VECTOR_PUSH(self->context, &contest->too_hard, 0)) return false;
  float *too_hard = &contest->too_hard.items[before.owner->number];
  if ((*too_hard == 0 || before.effort < *too_hard) && !try_value(self, item, WORK_OF_A_SMALL_PART))
    *too_hard = 0.95F * before.effort;
  MetPart *part = part_of(self, item);
  part->is_own_negative = is_own_negative(self, item) && context_ok(self->context);
  part->is_examined = true;
  return part->is_own_negative || part->has_value != before.has_value;
}

static bool is_cheaper(const Option *a, const Option *b, const void *unused) {
  (void)unused;
  return a->cost < b->cost;
}

DEFINE_SORT(sort_options, Option, is_cheaper)

/* Drops the options that are known to be of no use. True where one is known to win. */
static bool sift_options(Partisan *self, size_t first) {
  Contest *contest = self->contest;
  size_t kept = first;
  for (size_t at = first; at < contest->options.count; at += KEYS_AT_ONCE) {
    Position keys[KEYS_AT_ONCE];
    uint64_t known[KEYS_AT_ONCE];
    const size_t count = (size_t)minimum(KEYS_AT_ONCE, (int64_t)(contest->options.count - at));
    for (size_t i = 0; i < count; i++) keys[i] = parts_at(&contest->keys, contest->options.items[at + i].key);
    table_get_all(&self->met->winners, keys, count, known);
    for (size_t i = 0; i < count; i++) {
      const uint64_t verdict = known[i] ? known[i] : judge_by_values(self, keys[i]);
      if (verdict == LEFT_LOSES) return true;
      if (verdict == OPEN) contest->options.items[kept++] = contest->options.items[at + i];
    }
  }
  contest->options.count = kept;
  if (kept > first) sort_options(self->context, contest->options.items + first, kept - first, NULL);
  return false;
}

/* In a cycle the stack grows for ever and comes to repeat itself, so it is enough to look now and then. */
static void check_for_cycle(Partisan *self) {
  const Contest *contest = self->contest;
  const size_t depth = contest->frames.count;
  for (size_t i = 0; (depth & (depth - 1)) == 0 && i + 1 < depth; i++)
    if (!position_compare(parts_at(&contest->keys, contest->frames.items[i].key),
                          parts_at(&contest->keys, VECTOR_LAST(&contest->frames).key)))
      context_fail(self->context, FAULT_INPUT,
                   "play can go round in a cycle; mend the moves. --value looks for one, and shows it");
}

/* Gives the verdict, or else leaves a frame open. It may also leave one where it gives a verdict. */
static Ruling enter(Partisan *self, size_t index) {
  Contest *contest = self->contest;
  const Frame frame = {index, contest->options.count, contest->options.count, parts_mark(&contest->keys)};
  const Position key = parts_at(&contest->keys, index);
  bool is_changed = false;
  if (!VECTOR_PUSH(self->context, &contest->frames, frame)) return OPEN;
  check_for_cycle(self);
  for (size_t i = 1; i < key.length; i++) is_changed |= examine(self, item_at(key, i));
  if (is_changed) {
    rewrite_key(self, key, false, &contest->key);
    if (!parts_add(self->context, &contest->keys, NULL, contest->key.items, contest->key.count)) return OPEN;
    index = VECTOR_LAST(&contest->frames).key = contest->keys.count - 1;
    const Ruling verdict = judge(self, parts_at(&contest->keys, index));
    if (verdict) return verdict;
  }
  rewrite_key(self, parts_at(&contest->keys, index), true, &contest->turned);
  const Position turned = words_view(&contest->turned);
  for (size_t i = turned.length; i-- > 0 && context_ok(self->context);)
    if (i < 2 || turned.words[i] != turned.words[i - 1]) add_moves_in(self, i);
  return context_ok(self->context) && sift_options(self, frame.first) ? LEFT_WINS : OPEN;
}

static Ruling search_from_first_key(Partisan *self) {
  Contest *contest = self->contest;
  Ruling verdict = judge(self, parts_at(&contest->keys, 0));
  if (!verdict) verdict = enter(self, 0);
  while (contest->frames.count && context_work(self->context, 1) && context_ok(self->context)) {
    Frame *top = &VECTOR_LAST(&contest->frames);
    if (!verdict && top->next < contest->options.count) {
      const size_t option = contest->options.items[top->next++].key;
      const uint64_t known = table_get(&self->met->winners, parts_at(&contest->keys, option));
      verdict = !known ? enter(self, option) : known == LEFT_LOSES ? LEFT_WINS : OPEN;
      continue;
    }
    verdict = verdict ? verdict : LEFT_LOSES;
    table_put(self->context, &self->met->winners, parts_at(&contest->keys, top->key), verdict);
    contest->options.count = top->first;
    parts_rewind(&contest->keys, top->mark);
    if (--contest->frames.count) verdict = verdict == LEFT_LOSES ? LEFT_WINS : OPEN;
  }
  return verdict;
}

solve_winner find_winner_of_sum(Partisan *self, Player mover, uint64_t work) {
  Context *context = self->context;
  if (!self->contest) self->contest = allocate(context, 1, sizeof(Contest));
  Contest *contest = self->contest;
  if (!contest || !begin_key(self, &contest->key, self->sum.count)) return SOLVE_WINNER_UNKNOWN;
  contest->frames.count = contest->options.count = contest->too_hard.count = 0;
  parts_clear(&contest->keys);
  for (size_t i = 0; i < self->sum.count && context_work(context, contest->key.count); i++)
    add_to_key(self, &contest->key,
               mover == SOLVE_LEFT ? self->sum.items[i] : negative_of(self, self->sum.items[i]));
  if (!context_ok(context) ||
      !parts_add(context, &contest->keys, NULL, contest->key.items, contest->key.count))
    return SOLVE_WINNER_UNKNOWN;
  const Budget budget = budget_begin(context, (Limit){.work = work ? work : ANY_WORK});
  const Ruling verdict = work ? search_from_first_key(self) : judge(self, parts_at(&contest->keys, 0));
  return !budget_end(context, budget) || !verdict ? SOLVE_WINNER_UNKNOWN
         : verdict == LEFT_WINS                   ? SOLVE_FIRST
                                                  : SOLVE_SECOND;
}

void contest_free(Partisan *self) {
  Context *context = self->context;
  Contest *contest = self->contest;
  if (!contest) return;
  VECTOR_FREE(context, &contest->frames);
  VECTOR_FREE(context, &contest->options);
  parts_free(context, &contest->keys);
  VECTOR_FREE(context, &contest->key);
  VECTOR_FREE(context, &contest->turned);
  VECTOR_FREE(context, &contest->listed);
  VECTOR_FREE(context, &contest->too_hard);
  release(context, contest);
}
