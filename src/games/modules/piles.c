/* Each pile is a part of one word. */
#include "games/families/takes.h"
#include "games/rules/program.h"

#include <string.h>

enum { PILES_GIVEN, TAKE, TAKE_LEFT };

static const solve_parameter PARAMETERS[] = {
    {"piles", "the size of each pile", SOLVE_NUMBERS, SOLVE_POSITIONAL, 0, 0},
    {"take", "how many may be taken (default: any number); `pile` is the pile's size", PARAMETER_SET,
     SOLVE_OPTIONAL | SOLVE_RULE, 0, 0},
    {"take-left", "the same for Left alone, which makes the game partisan", PARAMETER_SET,
     SOLVE_OPTIONAL | SOLVE_RULE, 0, 0},
    {"take-right", "the same for Right", PARAMETER_SET, SOLVE_OPTIONAL | SOLVE_RULE, 0, 0},
    {0}};

typedef struct {
  Takes takes;
  int64_t most;     /* Where the set is 1..most; otherwise 0. */
  Program *program; /* Once it has been asked for. */
} Rules;

#define XOR_ARGUMENT                                                                                         \
  "The player to move loses exactly when the xor of these numbers is 0: that is, when in binary each place " \
  "has an even number of ones. A move changes just one of them, and so spoils that. Where the xor is not "   \
  "0, take a number that has a 1 in its highest place. Its xor with the total is smaller, and lowering it "  \
  "to that makes the total 0. So the winner always moves back into the losing positions, and the loser "     \
  "must leave them, until no move is left.\n"

static const Theorem REMAINDERS = {
    "taking 1..k leaves the remainder modulo k+1 as the value",
    "Look at the remainder of each pile modulo k + 1. A move always changes the remainder of its pile, and "
    "can lower it to any smaller one.\n\n" XOR_ARGUMENT,
    false};

static const Theorem BOUTON = {"Bouton's XOR rule", "Look at the sizes of the piles. " XOR_ARGUMENT, false};

static const Theorem MISERE_NIM = {
    "Bouton's rule for mis\xC3\xA8re Nim",
    "Where every pile is 0 or 1 all moves are alike, and the player to move loses exactly when the number of "
    "piles of 1 is odd. Otherwise they lose exactly when the xor of the piles is 0.\n"
    "\n"
    "With just one pile above 1 the xor is not 0, and the player to move wins by lowering that pile to 0 or "
    "1, so as to leave an odd number of ones. With two or more such piles, play as in normal Nim: every move "
    "spoils an xor of 0, and any other xor can be made 0 by lowering a pile that has a 1 in its highest "
    "binary place. That keeps two piles above 1, so it is the loser who first leaves only one.\n",
    false};

static bool extend_prefix(int64_t from, int64_t to, void *user) {
  int64_t *most = user;
  if (from > *most + 1) return false;
  *most = maximum(*most, to);
  return true;
}

static bool mark_digits(int64_t from, int64_t to, void *digits) {
  if (to <= WIDEST_WINDOW) memset((char *)digits + from, '3', (size_t)(to - from + 1));
  return to <= WIDEST_WINDOW;
}

/* A set that is fixed and small makes a take-and-break game. */
static void find_digits(Rules *rules, Machine *machine, Sink *sink) {
  char digits[WIDEST_WINDOW + 1];
  size_t length = sizeof digits;
  if (!set_each(rules->takes.set, machine, 1, LARGEST_NUMBER, mark_digits, memset(digits, '0', length)))
    return;
  while (length > 1 && digits[length - 1] == '0') length--;
  const char *kept = arena_string(sink->context, &sink->instance->arena, digits, length);
  if (kept) sink->instance->structure.heaps = heap_rule_complete((HeapRule){.digits = kept});
}

static bool keep_first_run(int64_t from, int64_t to, void *run) {
  *(Run *)run = (Run){from, to};
  return false;
}

/* Up to the limit, 1..10^18 is Nim and 1,2,10^18+2 is 1,2. */
static bool changes_past_the_limit(const Rules *rules, Machine *machine) {
  Run first = {0, 0};
  set_each(rules->takes.set, machine, LARGEST_NUMBER + 1, INT64_MAX, keep_first_run, &first);
  return rules->most == LARGEST_NUMBER ? first.from != LARGEST_NUMBER + 1 || first.to != INT64_MAX
                                       : first.from != 0;
}

static void open_rules(Sink *sink) {
  Rules *rules = sink->instance->data =
      arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *rules);
  if (!rules || !takes_open(&rules->takes, TAKE, sink)) return;
  Machine machine;
  if (!depends_on_pile(&rules->takes) && machine_begin(&machine, &rules->takes.scope, 1)) {
    if (!set_each(rules->takes.set, &machine, 1, LARGEST_NUMBER, extend_prefix, &rules->most))
      rules->most = 0;
    find_digits(rules, &machine, sink);
    if (rules->most || sink->instance->structure.heaps.digits)
      sink->instance->structure.is_local = changes_past_the_limit(rules, &machine);
  }
  if (rules->most < LARGEST_NUMBER) sink->instance->theorem = &REMAINDERS;
  context_locate(sink->context, "--take '%.*s': ", QUOTED,
                 solve_given(sink, TAKE) ? solve_word(sink, TAKE) : "");
}

static void close_rules(Sink *sink) {
  Rules *rules = sink->instance->data;
  takes_free(&rules->takes, sink);
  program_close(rules->program);
}

static void start(Sink *sink) {
  const Position piles = solve_numbers(sink, PILES_GIVEN);
  for (size_t i = 0; i < piles.length && solve_part(sink, &piles.words[i], 1);) i++;
}

static Takes *takes_of(const Sink *sink) { return &((Rules *)sink->instance->data)->takes; }
static void moves(Position position, Sink *sink) { takes_moves(takes_of(sink), position.words[0], sink); }
static void play(const Parts *before, const char *move, Sink *sink) {
  takes_play(takes_of(sink), before, move, sink);
}

/* Taking 1..k reaches the k piles below, which by induction have every other remainder modulo k + 1, or
 * every smaller one where the pile is at most k. Nim is the case of a k beyond all piles. */
static Facts known(Position position, Sink *sink) {
  Rules *rules = sink->instance->data;
  return rules->most ? exactly((uint64_t)(position.words[0] % (rules->most + 1))) : NO_FACTS;
}

/* Misère play exchanges the values of the piles 0 and 1, and so those of all with these remainders: every
 * other pile reaches one of each. */
static Tameness tameness(Position position, const Sink *sink) {
  const Rules *rules = sink->instance->data;
  if (!rules->most) return WILD;
  return position.words[0] % (rules->most + 1) <= 1 ? FICKLE : FIRM;
}

static bool aim(Position position, Aim aim, Sink *sink) {
  const Rules *rules = sink->instance->data;
  if (!rules->most) return false;
  const int64_t pile = position.words[0],
                taken = floor_mod(pile - (int64_t)aimed_value(aim), rules->most + 1);
  if (taken > 0 && taken <= pile) solve_move_to(sink, &(int64_t){pile - taken}, 1);
  return true;
}

static void derive(Sink *sink, Formula *formula) {
  const Rules *rules = sink->instance->data;
  const size_t piles = solve_numbers(sink, PILES_GIVEN).length;
  if (!rules->most) return;
  Arena *arena = &sink->instance->arena;
  const bool is_nim = rules->most == LARGEST_NUMBER;
  const char *modulo = is_nim ? "" : arena_print(sink->context, arena, " mod %" PRId64, rules->most + 1);
  const char *total = modulo ? for_each_pile(sink, piles, "", modulo, " xor ") : NULL,
             *all = for_each_pile(sink, piles, "", "", ", ");
  if (!total || !all || (formula->misere && !is_nim)) return;
  formula->theorem = formula->misere ? &MISERE_NIM : sink->instance->theorem;
  formula->value = formula->misere ? NULL : total;
  if (!is_nim) solve_says(sink, "Here k is %" PRId64 ".\n", rules->most);
  if (formula->misere) {
    formula->says =
        "the second player wins exactly when the XOR of the piles is 0 and some pile is above 1, or "
        "it is 1 and none is";
    formula->second = arena_print(sink->context, arena, "%s == (max([%s]) <= 1)", total, all);
    return;
  }
  formula->says = arena_print(sink->context, arena, "the second player wins exactly when %s%s%s",
                              piles == 2 ? "the piles are equal"
                              : is_nim   ? "the XOR of the piles"
                                         : "the XOR of the piles' remainders",
                              modulo, piles == 2 ? "" : " is 0");
  formula->second = piles == 2 ? for_each_pile(sink, piles, "", modulo, " == ")
                               : arena_print(sink->context, arena, "%s == 0", total);
}

/* The set may be in braces already. */
static Program *as_program(Context *context, Instance *instance) {
  Rules *rules = instance->data;
  const char *set = instance->arguments[TAKE].given ? instance->arguments[TAKE].word : "1..";
  if (rules->program || rules->most) return rules->program;
  const bool has_braces = set[strspn(set, " \t\r\n")] == '{';
  char *text =
      (char *)arena_print(context, &instance->arena,
                          "position pile\nmove pile - k for k in 1..pile if k in %s%s%s says \"take {k}\"\n",
                          has_braces ? "" : "{", set, has_braces ? "" : "}");
  for (char *at = text ? strchr(text, '\n') + 1 : NULL; at && (at = strpbrk(at, "\r\n")) && at[1];) *at = ' ';
  return rules->program = program_open(context, instance, "--take", text);
}

static void write_rules(size_t piles, Sink *sink) {
  const char *names = piles ? for_each_pile(sink, piles, "", "", ", ") : NULL,
             *set = solve_given(sink, TAKE) ? solve_word(sink, TAKE) : "1..";
  const bool has_braces = set[strspn(set, " \t\r\n")] == '{';
  if (names) solve_says(sink, "position %s\n", names);
  for (size_t i = 0; names && i < piles; i++)
    solve_says(sink, "move %.*s - taken%s for pile in %c for taken in 1..pile if taken in %s%s%s\n",
               (int)(3 * i + 1), names, names + 3 * i + 1, (char)('a' + i), has_braces ? "" : "{", set,
               has_braces ? "" : "}");
}

/* Where the players have sets of their own, the data are the two Takes. */
static void open_sides(Sink *sink) {
  Takes *takes = sink->instance->data =
      arena_allocate(sink->context, &sink->instance->arena, 2, sizeof *takes);
  for (size_t side = 0; side < 2 && context_ok(sink->context); side++)
    takes_open(takes + side, solve_given(sink, TAKE_LEFT + side) ? TAKE_LEFT + side : TAKE, sink);
}

static void close_sides(Sink *sink) {
  for (size_t side = 0; side < 2; side++) takes_free((Takes *)sink->instance->data + side, sink);
}

static Takes *own_takes(const Sink *sink) { return (Takes *)sink->instance->data + solve_to_move(sink); }
static void own_moves(Position position, Sink *sink) {
  takes_moves(own_takes(sink), position.words[0], sink);
}
static void play_own(const Parts *before, const char *move, Sink *sink) {
  takes_play(own_takes(sink), before, move, sink);
}

#define PILES_WORDS                                                                                          \
  .size = sizeof(solve_game), .name = "piles", .alias = "nim",                                               \
  .rules = "Take an allowed number from one pile.", .notation = "the piles left, in place: 3,0,5",           \
  .example = "piles 10 15 --take 1,3,4", .parameters = PARAMETERS, .start = start,                           \
  .name_move = takes_name_move

static const Game PARTISAN = {.base = {PILES_WORDS, .moves = own_moves, .flags = SOLVE_PARTISAN},
                              .open = open_sides,
                              .close = close_sides,
                              .display.play = play_own};

extern const Game PILES;

static const Game *variant(const Argument *arguments) {
  return arguments[TAKE_LEFT].given || arguments[TAKE_LEFT + 1].given ? &PARTISAN : &PILES;
}

const Game PILES = {
    .base = {PILES_WORDS, .moves = moves},
    .variant = variant,
    .open = open_rules,
    .close = close_rules,
    .theory.known = known,
    .theory.theorem = &BOUTON,
    .theory.derive = derive,
    .theory.tameness = tameness,
    .theory.aim = aim,
    .theory.has_every_size = true,
    .theory.program = as_program,
    .theory.write_rules = write_rules,
    .display.play = play,
};
