#include "games/catalogue.h"

#include "games/digit_law.h"

#include "base/tidy.h"

#include <string.h>

#define GAME(name) extern const Game name;
#include "games/games.def"
#undef GAME

const Game *const BUILT_IN_GAMES[] = {
#define GAME(name) &(name),
#include "games/games.def"
    NULL};

enum { BUILT_IN = COUNT_OF(BUILT_IN_GAMES) - 1 };

const Game *catalogue_game(const Catalogue *catalogue, size_t index) {
  if (index < BUILT_IN) return BUILT_IN_GAMES[index];
  return index - BUILT_IN < catalogue->added.count ? catalogue->added.items[index - BUILT_IN] : NULL;
}

const Game *catalogue_find(const Catalogue *catalogue, const char *name) {
  /* The newest first, so that a user's game keeps its name when a later release builds one in. */
  for (size_t i = BUILT_IN + catalogue->added.count; i-- > 0;) {
    const Game *game = catalogue_game(catalogue, i);
    if (equals_in_any_case(name, strlen(name), game->base.name) ||
        (game->base.alias && equals_in_any_case(name, strlen(name), game->base.alias)))
      return game;
  }
  return NULL;
}

const Game *catalogue_require(const Catalogue *catalogue, const char *name) {
  const Game *game = catalogue_find(catalogue, name);
  if (game) return game;
  Nearest nearest = {.word = name, .length = strlen(name)};
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++) {
    nearest_offer(&nearest, game->base.name);
    if (game->base.alias) nearest_offer(&nearest, game->base.alias);
  }
  context_fail(catalogue->context, FAULT_INPUT, "unknown game '%.*s'; %s '%s'%s 'solve list' shows them all",
               QUOTED, name, nearest_is_close(&nearest) ? "did you mean" : "the nearest is", nearest.best,
               nearest_is_close(&nearest) ? "?" : ", and");
  return NULL;
}

size_t parameter_count(const Game *game) {
  size_t count = 0;
  while (game->base.parameters && game->base.parameters[count].name) count++;
  return count;
}

static bool is_number(const solve_parameter *parameter) {
  return parameter->name && parameter->kind == SOLVE_NUMBER;
}

static const char *flaw_of(const Game *game) {
  if (!game->base.name || !game->base.start || !game->base.moves) return "a name, a `start` and a `moves`";
  if (game->base.flags & ~(uint64_t)SOLVE_PARTISAN) return "flags that this version knows";
  for (size_t i = 0; i < parameter_count(game); i++) {
    const solve_parameter *parameter = &game->base.parameters[i];
    if ((unsigned)parameter->kind > SOLVE_FILE) return "a solve_kind for each parameter";
    if (parameter->flags & ~(unsigned)(SOLVE_POSITIONAL | SOLVE_OPTIONAL | SOLVE_RULE))
      return "flags that this version knows";
    if (parameter->kind == SOLVE_BOARD && !(is_number(parameter + 1) && is_number(parameter + 2)))
      return "two SOLVE_NUMBER parameters after a SOLVE_BOARD";
  }
  return NULL;
}

bool catalogue_add(Catalogue *catalogue, const solve_game *game) {
  Context *context = catalogue->context;
  if (!game || game->size < offsetof(solve_game, canonical) + sizeof game->canonical)
    return context_fail(context, FAULT_INPUT, "a game's `size` must be sizeof(solve_game)");
  for (size_t i = sizeof *game; i < game->size; i++)
    if (((const char *)game)[i])
      return context_fail(context, FAULT_INPUT,
                          "the game has fields that this version does not know; use a newer library");
  Game copy = {0};
  memcpy(&copy.base, game, game->size < sizeof *game ? game->size : sizeof *game);
  if (flaw_of(&copy)) return context_fail(context, FAULT_INPUT, "a game needs %s", flaw_of(&copy));
  Game *added = VECTOR_RESERVE(context, &catalogue->added, 1) ? allocate(context, 1, sizeof copy) : NULL;
  if (!added) return false;
  *added = copy;
  return VECTOR_PUSH(context, &catalogue->added, added);
}

static bool append_rules(Context *context, Words *key, const Game *game, const Argument *arguments) {
  for (size_t i = 0; game->base.parameters && game->base.parameters[i].name; i++) {
    const Argument *argument = &arguments[i];
    if (!(game->base.parameters[i].flags & SOLVE_RULE)) continue;
    const int64_t numbers[] = {argument->given + argument->is_carried, argument->number,
                               (int64_t)argument->numbers.length};
    words_append(context, key, (Position){numbers, COUNT_OF(numbers)});
    words_append(context, key, argument->numbers);
    if (argument->word && !argument->file)
      words_append_text(context, key, argument->word, strlen(argument->word));
  }
  return context_ok(context);
}

static bool append_files(Context *context, Words *key, const Game *game, const Argument *arguments) {
  for (size_t i = 0, count = parameter_count(game); i < count; i++)
    if (arguments[i].file) words_append_text(context, key, arguments[i].word, strlen(arguments[i].word));
  return context_ok(context);
}

static bool make_key(Catalogue *catalogue, const Game *game, const Argument *arguments) {
  return words_assign(catalogue->context, &catalogue->key,
                      (Position){(const int64_t[]){(int64_t)(intptr_t)game}, 1}) &&
         append_rules(catalogue->context, &catalogue->key, game, arguments);
}

/* A variant for vast boards has the name and the rules of its game. */
bool instance_identify(Context *context, const Instance *instance, Words *name) {
  const Game *game = instance->opened_as;
  return words_append_text(context, name, game->base.name, strlen(game->base.name)) &&
         VECTOR_PUSH(context, name, instance->structure.is_vast) &&
         append_rules(context, name, game, instance->arguments) &&
         append_files(context, name, game, instance->arguments);
}

Argument argument_copy(Context *context, Arena *arena, Argument argument, bool with_text) {
  int64_t *numbers = arena_allocate(context, arena, argument.numbers.length, sizeof *numbers);
  for (size_t i = 0; numbers && i < argument.numbers.length; i++) numbers[i] = argument.numbers.words[i];
  argument.numbers.words = numbers;
  if (with_text && argument.word)
    argument.word = arena_string(context, arena, argument.word, strlen(argument.word));
  if (with_text && argument.file)
    argument.file = arena_string(context, arena, argument.file, strlen(argument.file));
  return argument;
}

static bool copy_rules(Context *context, Instance *instance, const Argument *arguments) {
  const size_t count = parameter_count(instance->game);
  instance->arguments = arena_allocate(context, &instance->arena, count, sizeof(Argument));
  for (size_t i = 0; instance->arguments && i < count; i++)
    if (instance->game->base.parameters[i].flags & SOLVE_RULE)
      instance->arguments[i] = argument_copy(context, &instance->arena, arguments[i], true);
    else
      instance->arguments[i].is_withheld = true;
  return context_ok(context);
}

static void call(Context *context, Instance *instance, void (*hook)(Sink *sink)) {
  Sink sink = {0};
  if (hook) hook(sink_point(&sink, context, instance, NULL));
  sink_free(context, &sink);
}

static void close_instance(Context *context, Instance *instance) {
  if (instance->data && !instance->is_negated) call(context, instance, instance->game->close);

  for (DigitLaw *law = instance->laws; law; law = law->next) automata_free(&law->automata);
  if (!instance->is_negated) VECTOR_FREE(context, &instance->declared);
  arena_free(context, &instance->arena);
  release(context, instance);
}

Forms *catalogue_forms(Catalogue *catalogue) {
  catalogue->forms.context = catalogue->context;
  return forms_open(&catalogue->forms) ? &catalogue->forms : NULL;
}

/* It comes next in the catalogue. */
static void add_negative(Catalogue *catalogue, Instance *instance) {
  instance->forms = catalogue_forms(catalogue);
  Instance *negative = instance->forms ? allocate(catalogue->context, 1, sizeof *negative) : NULL;
  if (!negative) return;
  *negative = *instance;
  negative->number++;
  negative->is_negated = true;
  negative->arena = (Arena){0};
  instance->negative = negative;
}

static Instance *find_or_open(Catalogue *catalogue, const Game *game, const Argument *arguments) {
  Context *context = catalogue->context;
  if (!append_files(context, &catalogue->key, game, arguments)) return NULL;
  const uint64_t found = table_get(&catalogue->by_rules, words_view(&catalogue->key));
  if (found) return catalogue->instances.items[found - 1];
  Instance *instance =
      VECTOR_RESERVE(context, &catalogue->instances, 2) ? allocate(context, 1, sizeof *instance) : NULL;
  if (!instance) return NULL;
  *instance = (Instance){game,
                         game->structure,
                         game->theory.theorem,
                         game,
                         .number = catalogue->instances.count,
                         .negative = instance};
  if (game->base.flags & SOLVE_PARTISAN) instance->structure.kind = GAME_PARTISAN;
  if (copy_rules(context, instance, arguments)) call(context, instance, game->open);
  if (context_ok(context) && traits_of(&instance->structure)->has_sides) add_negative(catalogue, instance);
  if (context_ok(context) &&
      table_put(context, &catalogue->by_rules, words_view(&catalogue->key), instance->number + 1)) {
    catalogue->instances.items[catalogue->instances.count++] = instance;
    if (instance->negative != instance)
      catalogue->instances.items[catalogue->instances.count++] = instance->negative;
    return instance;
  }
  if (instance->negative != instance) close_instance(context, instance->negative);
  close_instance(context, instance);
  return NULL;
}

Instance *catalogue_open(Catalogue *catalogue, const Game *game, const Argument *arguments, Opened *last) {
  if (game->variant) game = game->variant(arguments);
  if (!make_key(catalogue, game, arguments)) return NULL;
  if (is_still_open(catalogue, last) &&
      !position_compare(words_view(&last->key), words_view(&catalogue->key)))
    return last->instance;
  last->age = catalogue->age;
  last->instance = words_assign(catalogue->context, &last->key, words_view(&catalogue->key))
                       ? find_or_open(catalogue, game, arguments)
                       : NULL;
  return last->instance;
}

void catalogue_forget(Catalogue *catalogue) {
  catalogue->age++;
  for (size_t i = 0; i < catalogue->instances.count; i++)
    close_instance(catalogue->context, catalogue->instances.items[i]);
  VECTOR_FREE(catalogue->context, &catalogue->instances);
  VECTOR_FREE(catalogue->context, &catalogue->key);
  table_free(catalogue->context, &catalogue->by_rules);
  if (catalogue->forms.context) forms_free(&catalogue->forms);
}

void catalogue_free(Catalogue *catalogue) {
  catalogue_forget(catalogue);
  for (size_t i = 0; i < catalogue->added.count; i++) release(catalogue->context, catalogue->added.items[i]);
  VECTOR_FREE(catalogue->context, &catalogue->added);
}
