#include "games/structure.h"

#include <string.h>

const Traits TRAITS[GAME_KINDS] = {[GAME_IMPARTIAL] = {.has_value = true, .has_misere = true, .adds = true},
                                   [GAME_LAST_MOVE] = {.has_misere = true},
                                   [GAME_GOAL] = {false},
                                   [GAME_SCORE] = {.has_score = true},
                                   [GAME_PARTISAN] = {.has_misere = true, .adds = true, .has_sides = true}};

HeapRule heap_rule_complete(HeapRule rule) {
  rule.most_taken = (int64_t)strlen(rule.digits) - 1;
  rule.splits = strpbrk(rule.digits, "4567");
  return rule;
}
