/* Each stalk is a part, with a word for each edge from the ground up. */
#include "games/families/hackenbush.h"

#include "base/tidy.h"

#include <string.h>

const solve_parameter HACKENBUSH_PARAMETERS[] = {
    {"stalks", "each from the ground up, of L or B for Left's edges, R for Right's, and E or G for either's",
     PARAMETER_WORDS, SOLVE_POSITIONAL | SOLVE_OPTIONAL, 0, 0},
    {"graph",
     "in place of stalks, a file with one edge 'u v COLOUR' a line; the vertex 'ground' is the ground",
     SOLVE_FILE, SOLVE_OPTIONAL | SOLVE_RULE, 0, 0},
    {0}};

int64_t colour_named(const char *name, size_t length) {
  static const char *const NAMES[][4] = {
      {"L", "B", "left", "blue"}, {"R", "R", "right", "red"}, {"E", "G", "either", "green"}};
  for (size_t i = 0; i < 4 * COUNT_OF(NAMES); i++)
    if (equals_in_any_case(name, length, NAMES[i / 4][i % 4])) return FOR_LEFT + (int64_t)i / 4;
  return 0;
}

static void add_stalk(const char *letters, size_t length, Sink *sink) {
  if (length > MOST_CELLS) solve_refuse(sink, "a stalk is past the limit of 65,536 edges; use a shorter one");
  if (text_equals(letters, length, "0")) length = 0;
  int64_t *edges = solve_part(sink, NULL, length);
  for (size_t i = 0; edges && i < length; i++)
    if (!(edges[i] = colour_named(letters + i, 1)))
      solve_refuse(sink, "'%.*s' is not a stalk; write its edges from the ground up as L, R and E, as in LRR",
                   (int)minimum((int64_t)length, QUOTED), letters);
}

/* Commas may stand between stalks, as they do in a move. */
static void start(Sink *sink) {
  const char *text = solve_given(sink, HACKENBUSH_STALKS) ? solve_word(sink, HACKENBUSH_STALKS) : "";
  if (!text[strspn(text, " ,")])
    solve_refuse(sink, "hackenbush needs stalks or --graph FILE, as in: solve %s",
                 sink->instance->game->base.example);
  for (; *(text += strspn(text, " ,")) && context_ok(sink->context); text += strcspn(text, " ,"))
    add_stalk(text, strcspn(text, " ,"), sink);
}

/* The highest cut comes first, since among red and blue edges it is the best. */
static void moves(Position stalk, Sink *sink) {
  for (size_t kept = stalk.length; kept-- > 0;)
    if (may_cut(stalk.words[kept], sink) && !solve_move_to(sink, stalk.words, kept)) return;
}

static void name_move(Position from, const int64_t *detail, Sink *sink) {
  (void)detail;
  solve_says(sink, "cut edge %zu of a stalk of %zu", VECTOR_LAST(sink->parts).length + 1, from.length);
}

static void canonical(Position stalk, Sink *sink) {
  if (stalk.length) solve_part(sink, stalk.words, stalk.length);
}

static bool value(Position stalk, Sink *sink, Form *form) {
  *form = ZERO;
  for (size_t i = stalk.length; i-- > 0 && context_work(sink->context, 1);)
    *form = form_on_base(sink->instance->forms, (Base)stalk.words[i], *form);
  return true;
}

static void describe(Position stalk, Sink *sink) {
  for (size_t i = 0; sink->name && i < stalk.length; i++)
    text_add(sink->context, sink->name, &" LRE"[stalk.words[i]], 1);
  if (stalk.length == 0) solve_name(sink, "0");
}

static void write(const Parts *left, Sink *sink) {
  for (size_t i = 0; i < left->count; i++) {
    solve_name(sink, "%s", i ? "," : "");
    describe(parts_at(left, i), sink);
  }
}

static int64_t effort(Position stalk) { return (int64_t)stalk.length; }

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  for (size_t i = 0, kept = scene->after.length; i < scene->now.length; i++) {
    const size_t top = picture->twigs.count + 1;
    const TwigFate fate = i < kept ? TWIG_STANDS : i == kept ? TWIG_CUT : TWIG_FALLS;
    picture_add_twig(sink->context, picture, (Twig){{i ? top - 1 : 0, top}, (Base)scene->now.words[i], fate});
  }
}

extern const Game HACKENBUSH;

static const Game *variant(const Argument *arguments) {
  return arguments[HACKENBUSH_GRAPH].given ? &HACKENBUSH_ON_A_GRAPH : &HACKENBUSH;
}

const Game HACKENBUSH = {
    .base = {HACKENBUSH_WORDS, .start = start, .moves = moves, .name_move = name_move,
             .canonical = canonical},
    .variant = variant,
    .theory.form = value,
    .hints.effort = effort,
    .display = {.describe = describe,
                .write = write,
                .draw = draw,
                .draws_each_part = true,
                .other_letters = "blge"},
};
