/* The games that a solver knows, and the instances of them that it has opened. */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "games/sink.h"

/* Ended by NULL. */
extern const Game *const BUILT_IN_GAMES[];

/* All zeros but `context` is a new one. */
typedef struct {
  Context *context;
  VECTOR(Game *) added;
  VECTOR(Instance *) instances;
  Forms forms;
  Table by_rules;
  Words key;
  uint64_t age; /* How often it has forgotten. */
} Catalogue;

/* NULL past the last. */
const Game *catalogue_game(const Catalogue *catalogue, size_t index);

/* By name or alias; NULL if there is none. */
const Game *catalogue_find(const Catalogue *catalogue, const char *name);

/* The same, but leaves a fault that offers the nearest name. */
const Game *catalogue_require(const Catalogue *catalogue, const char *name);

bool catalogue_add(Catalogue *catalogue, const solve_game *game);

/* A copy that keeps its numbers, and perhaps its text, in the arena. */
Argument argument_copy(Context *context, Arena *arena, Argument argument, bool with_text);

/* What one caller opened last, for a game and files that do not change. All zeros is nothing. */
typedef struct {
  Instance *instance;
  uint64_t age;
  Words key;
} Opened;

static inline bool is_still_open(const Catalogue *catalogue, const Opened *opened) {
  return opened->instance && opened->age == catalogue->age;
}

/* The one instance of the game that has these rule arguments. */
Instance *catalogue_open(Catalogue *catalogue, const Game *game, const Argument *arguments, Opened *last);

/* Appends what tells the instance from any other, in every run of the program. */
bool instance_identify(Context *context, const Instance *instance, Words *name);

/* The values of partisan games, until it next forgets. NULL after a fault. */
Forms *catalogue_forms(Catalogue *catalogue);

/* Closes every instance. */
void catalogue_forget(Catalogue *catalogue);
void catalogue_free(Catalogue *catalogue);

#endif
