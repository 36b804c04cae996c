#include "reason/proof.h"

#include "games/rules/program.h"

#include <string.h>

enum { WIDEST_PICTURE = 36, TALLEST_PICTURE = 40, MOST_PARTS_TOLD = 20 };

typedef struct {
  Proof *proof;
  Context *context;
  Text *text;
  bool is_by_position; /* A move's name is the position that it leaves, which need not be said again. */
  bool uses_values;    /* Some part has a value other than 0. Otherwise parts are just called losing. */
} Explanation;

#define SAY(self, ...) text_print((self)->context, (self)->text, __VA_ARGS__)

void tell_readings(const Sum *sum, Text *text) {
  for (size_t i = 0; i < sum->terms.count; i++) {
    const Game *game = sum->terms.items[i].instance->game;
    size_t first = 0;
    while (sum->terms.items[first].instance->game != game) first++;
    if (first == i && game->display.reading) text_print(sum->context, text, "%s\n\n", game->display.reading);
  }
}

Result known_value(Engine *engine, const Sum *sum, Method method, size_t first, size_t count) {
  Sum some = {.context = sum->context};
  for (size_t i = first; i < first + count; i++)
    sum_add_part(&some, sum->parts.items[i].owner, parts_at(&sum->parts, i));
  const Result result = engine_solve(engine, &some, (Query){method, .want = WANT_KNOWN_VALUE});
  sum_free(&some);
  return result;
}

void tell_values(Engine *engine, const Sum *sum, Method method, Text *text) {
  Context *context = sum->context;
  const Parts *parts = &sum->parts;
  if (parts->count < 2 || parts->count > MOST_PARTS_TOLD) return;

  Text values = {0};
  uint64_t total = 0;
  bool is_known = true;
  for (size_t i = 0; is_known && i < parts->count; i++) {
    const Result part = known_value(engine, sum, method, i, 1);
    is_known = part.has_number;
    total ^= (uint64_t)part.number;
    text_print(context, &values, "%s%" PRId64, i ? " xor " : "", part.number);
  }
  if (is_known)
    text_print(context, text,
               "The value of a sum is the xor of the values of its parts, and the player to move loses "
               "exactly where it is 0 (Sprague and Grundy). Here it is %s = %" PRIu64 ".\n",
               text_string(&values), total);

  VECTOR_FREE(context, &values);
}

/* In a table of replies, whose turn it is goes without saying. */
static void tell_subject(const Explanation *self, size_t subject) {
  Reducer *reducer = &self->proof->reducer;
  if (!self->is_by_position)
    reducer_describe(reducer, proof_subject(self->proof, subject), self->text);
  else if (reducer_load(reducer, proof_subject(self->proof, subject)))
    write_position(self->context, reducer->sum.parts.items[0].owner, parts_at(&reducer->sum.parts, 0),
                   self->text);
}

static bool has_no_move(const Explanation *self, size_t subject) {
  Reducer *reducer = &self->proof->reducer;
  if (!reducer_load(reducer, proof_subject(self->proof, subject))) return false;
  sum_each_move(&reducer->sum, NULL, NULL);
  return !reducer->sum.room.sink.is_stopped;
}

static void tell_move(const Explanation *self, const char *name, const char *says, size_t left) {
  SAY(self, *says ? "\"%s\", leaving %s" : "%s%s", says, name);
  if (has_no_move(self, left)) SAY(self, ", which wins");
}

static void tell_left(const Explanation *self, size_t subject, size_t pairs) {
  const bool is_empty = proof_subject(self->proof, subject).length == 0;
  if (!is_empty || !pairs) tell_subject(self, subject);
  if (pairs) SAY(self, "%s twin parts", is_empty ? "only" : " and");
}

/* Gives each cell the letter of its group, and congruent groups one letter. Gives the number of groups. */
static size_t letter_groups(const Explanation *self, Instance *owner, Position position, char *letters) {
  Reducer *reducer = &self->proof->reducer;
  Words rest = {0}, alone = {0}, kinds = {0};
  Squares group = {0};
  size_t count = 0;
  const bool has_room = words_assign(self->context, &rest, position);
  const Grid grid = grid_view(has_room ? rest.items : position.words);
  for (Square at = BEFORE_FIRST; has_room && grid_next(grid, &at); count++) {
    if (!grid_take_group(self->context, grid, owner->structure.cells.reach, at, &group) ||
        !grid_empty(self->context, &alone, grid.rows, grid.cols))
      break;
    for (size_t i = 0; i < group.count; i++) grid_put(grid_view(alone.items), group.items[i]);
    parts_clear(&reducer->parts);
    if (!add_figures(reducer, owner, words_view(&alone))) break;
    const int64_t kind = (int64_t)proof_intern(self->proof, reducer_subject(reducer, 0, 1));
    size_t letter = 0;
    while (letter < kinds.count && kinds.items[letter] != kind) letter++;
    const int first = letter == kinds.count ? 'A' : 'a';
    if (letter == kinds.count) (void)VECTOR_PUSH(self->context, &kinds, kind);
    for (size_t i = 0; i < group.count; i++)
      letters[group.items[i].row * grid.cols + group.items[i].column] =
          (char)(letter < 'x' - 'a' ? first + (int)letter : '#');
  }
  VECTOR_FREE(self->context, &rest);
  VECTOR_FREE(self->context, &alone);
  VECTOR_FREE(self->context, &kinds);
  VECTOR_FREE(self->context, &group);
  return count;
}

/* The cells of `before` that are not in `after` are shown as x. */
static void draw(const Explanation *self, Instance *owner, Position before, Position after) {
  const Grid grid = grid_view(before.words);
  char letters[WIDEST_PICTURE * TALLEST_PICTURE] = {0};
  if (grid.cols > WIDEST_PICTURE || grid.rows > TALLEST_PICTURE || grid_count(before) == 0) return;
  const size_t groups = letter_groups(self, owner, after, letters);
  SAY(self, "\n");
  for (Square at = {0, grid.rows - 1}; at.row >= 0; at.row--) {
    SAY(self, "  %2" PRId64, at.row + 1);
    for (at.column = 0; at.column < grid.cols; at.column++) {
      const char letter = letters[at.row * grid.cols + at.column];
      SAY(self, " %c", letter ? letter : grid_has(grid, at) ? 'x' : '.');
    }
    SAY(self, "\n");
  }
  SAY(self, "    ");
  for (int64_t column = 0; column < minimum(grid.cols, 'z' - 'a' + 1); column++)
    SAY(self, " %c", (char)('a' + column));
  SAY(self, "\n\n%s%s", before.words != after.words ? "The move takes what is marked x. " : "",
      groups > 1 ? "Each group has a letter, and a small letter marks a congruent copy. " : "");
}

typedef struct {
  const Explanation *self;
  bool has_pairs;
} Opening;

static bool tell_if_opening(const Move *move, void *user) {
  Opening *opening = user;
  Proof *proof = opening->self->proof;
  Reducer *reducer = &proof->reducer;
  if (strcmp(reducer_move_name(reducer, reducer->root), proof->claim.move) != 0) return true;
  reducer->is_whole = true;
  reducer_option(reducer, reducer->root);
  reducer->is_whole = false;
  opening->has_pairs = position_compare(reducer_subject(reducer, 0, reducer->parts.count),
                                        proof_subject(proof, proof->opening.left)) != 0;
  if (move->owner->structure.cells.reach)
    draw(opening->self, move->owner, parts_at(&reducer->root->parts, reducer->root->moving),
         parts_at(move->parts, 0));
  return false;
}

static void tell_opening(const Explanation *self) {
  Proof *proof = self->proof;
  Reducer *reducer = &proof->reducer;
  const Parts *parts = &reducer->root->parts;
  Opening opening = {self, false};
  if (self->is_by_position) {
    SAY(self, proof->claim.move ? "The first player plays " : "The second player answers every move");
    if (proof->claim.move) tell_move(self, proof->claim.move, proof->opening.says, proof->opening.left);
    SAY(self, ".\n");
    return;
  }
  if (proof->claim.move) {
    SAY(self, "The first player plays %s, and from then on answers the opponent.\n", proof->claim.move);
    sum_each_move(reducer->root, tell_if_opening, &opening);
  } else {
    SAY(self, "The second player answers every move.\n");
    if (parts->count == 1 && parts->items[0].owner->structure.cells.reach)
      draw(self, parts->items[0].owner, parts_at(parts, 0), parts_at(parts, 0));
    reducer->is_whole = true;
    reducer_reduce(reducer, parts);
    reducer->is_whole = false;
    opening.has_pairs = position_compare(reducer_subject(reducer, 0, reducer->parts.count),
                                         proof_subject(proof, proof->opening.left)) != 0;
  }
  if (opening.has_pairs)
    SAY(self, "Equal parts pair off: answer a move in one with the matching move in its twin, which is "
              "always possible. ");
  if (proof_subject(proof, proof->opening.left).length == 0) {
    SAY(self, "Nothing %sis left, so the opponent is the first to have no move.\n",
        opening.has_pairs ? "else " : "");
    return;
  }
  SAY(self, "%s ", opening.has_pairs ? "Apart from those, the opponent faces" : "The opponent faces");
  tell_subject(self, proof->opening.left);
  SAY(self, self->uses_values ? ", of value 0.\n" : ", which is on the list below.\n");
}

/* Of a position with no move. Every such one in a strategy is a win for its player. */
static void tell_end(const Explanation *self, size_t subject, const char *without_a_goal) {
  Proof *proof = self->proof;
  Sum *sum = &proof->reducer.sum;
  Text why = {0};
  if (sum_traits(proof->reducer.root)->has_misere ||
      !reducer_load(&proof->reducer, proof_subject(proof, subject))) {
    SAY(self, "%s", without_a_goal);
    return;
  }
  sum->room.sink.says = &why;
  sum_each_move(sum, NULL, NULL);
  sum->room.sink.says = NULL;
  SAY(self, "the %s player has won, as %s", winner_name(proof->claim.winner),
      why.count             ? why.items
      : proof->query.misere ? "that player has no move"
                            : "the other has no move");
  VECTOR_FREE(self->context, &why);
}

static void tell_reply(const Explanation *self, size_t subject, const Goal *reply) {
  if (!reply || !reply->move) {
    SAY(self, ", where ");
    tell_end(self, subject, "the game is over");
    return;
  }
  SAY(self, self->is_by_position ? ", answer " : "; answer %s, leaving ", reply->move);
  if (self->is_by_position) tell_move(self, reply->move, reply->says, reply->left);
  if (!self->is_by_position) tell_left(self, reply->left, reply->pairs);
}

/* Why what a move leaves lacks the value of the position. */
static void tell_option(const Explanation *self, size_t left, int64_t value) {
  Words parts = {0};
  size_t open = SIZE_MAX;
  int64_t total = 0;
  proof_parts(self->proof, left, &parts);
  for (size_t i = 0; i < parts.count; i++) {
    const Goal *goal = proof_goal(self->proof, (size_t)parts.items[i], HAS_VALUE, 0);
    total ^= goal ? goal->number : 0;
    open = goal ? open : (size_t)parts.items[i];
  }
  if (open == SIZE_MAX) SAY(self, ", of value %" PRId64, total);
  if (open != SIZE_MAX && parts.count > 1) {
    SAY(self, "; in ");
    tell_subject(self, open);
  }
  if (open != SIZE_MAX) tell_reply(self, open, proof_goal(self->proof, open, IS_NOT, value ^ total));
  if (open != SIZE_MAX && self->uses_values) SAY(self, ", to make the value %" PRId64, value);
  VECTOR_FREE(self->context, &parts);
}

static void tell_pairing(const Explanation *self, const char *isometry) {
  const bool is_turn = !strcmp(isometry, "half-turn");
  const char *axis = !strcmp(isometry, "left-right") ? "vertical middle line"
                     : !strcmp(isometry, "up-down")  ? "horizontal middle line"
                     : isometry[0] == 'r'            ? "rising diagonal"
                                                     : "falling diagonal";
  SAY(self,
      ":\n      %s%s carries it onto itself.\n      No cell is its own image, or in reach of it. So answer "
      "each move with its image.\n",
      is_turn ? "A half-turn about its centre" : "A reflection in its ", is_turn ? "" : axis);
}

static bool is_told(const Goal *goal) { return goal->kind == HAS_VALUE || goal->kind == GETS_AT_MOST; }

static bool load_choices(Proof *proof, const Goal *goal) {
  proof->choices.count = 0;
  if (!goal->move && reducer_load(&proof->reducer, proof_subject(proof, goal->subject)))
    proof_list_choices(proof, &proof->reducer.sum);
  return context_ok(proof->context);
}

static void tell_goal(const Explanation *self, const Goal *goal) {
  Proof *proof = self->proof;
  SAY(self, "  ");
  tell_subject(self, goal->subject);
  if (self->uses_values) SAY(self, " has the value %" PRId64, goal->number);
  if (goal->move) tell_pairing(self, goal->move);
  if (goal->move || !load_choices(proof, goal)) return;
  SAY(self, proof->choices.count ? ":" : ": ");
  if (proof->choices.count == 0) tell_end(self, goal->subject, "no move is left");
  SAY(self, "\n");
  for (size_t i = 0; i < proof->choices.count; i++) {
    const Choice choice = proof->choices.items[i];
    if (self->is_by_position)
      SAY(self, *choice.says ? "      if \"%s\"" : "      if %s", *choice.says ? choice.says : choice.name);
    else
      SAY(self, "      %s leaves ", choice.name);
    if (!self->is_by_position) tell_left(self, choice.left, choice.pairs);
    if (goal->kind == HAS_VALUE)
      tell_option(self, choice.left, goal->number);
    else if (!choice.again)
      tell_reply(self, choice.left, proof_goal(proof, choice.left, GETS_AT_LEAST, WIN));
    SAY(self, "\n");
  }
}

static void tell_legend(const Explanation *self) {
  const Sum *root = self->proof->reducer.root;
  bool has_cells = false;
  for (size_t i = 0; i < root->terms.count; i++)
    has_cells |= root->terms.items[i].instance->structure.cells.reach != NULL;
  if (self->uses_values)
    SAY(self, "\nA value is the least number that no move leaves. Values of parts add by xor, and the "
              "player to move loses exactly at 0 (Sprague and Grundy).");
  else
    SAY(self, "\nThe player to move loses in each of these positions, since every move has an answer that "
              "leaves only such positions, or ends the game.");
  SAY(self, " Of moves that leave the same, one is shown.");
  if (root->has_sides) SAY(self, " A position is written after the player to move, and +.");
  if (self->proof->reducer.pairs)
    SAY(self, " Twin parts are two equal games: a move in one is answered in the other.");
  if (self->proof->reducer.is_whole && root->parts.count > 1)
    SAY(self, " A move is written after the part that it is made in, and >.");
  if (has_cells)
    SAY(self, " A group is written row by row from the top, with # for a place that is there, . for none "
              "and / between rows. It may be turned or flipped, and a1 is then its bottom left.");
  SAY(self, "\n\n");
}

void tell_proof(Proof *proof, Text *text) {
  const Sum *root = proof->reducer.root;
  const Instance *instance = root->terms.items[0].instance;
  Explanation self = {proof, proof->context, text,
                      .is_by_position = root->parts.count == 1 && !root->has_sides &&
                                        instance->declared.count &&
                                        !((const Program *)instance->data)->split};
  for (size_t i = 0; i < proof->goals.count; i++)
    self.uses_values |= proof->goals.items[i].kind <= IS_NOT && proof->goals.items[i].number != 0;
  const Goal *first = proof_goal(proof, proof->opening.left, GETS_AT_LEAST, WIN);
  if (!proof->reducer.is_whole)
    tell_opening(&self);
  else {
    SAY(&self, "The %s player wins from ", first ? "first" : "second");
    tell_subject(&self, proof->opening.left);
    if (first && first->move) SAY(&self, self.is_by_position ? " by " : " by %s, which leaves ", first->move);
    if (first && first->move && self.is_by_position) tell_move(&self, first->move, first->says, first->left);
    if (first && first->move && !self.is_by_position) tell_subject(&self, first->left);
    if (first && !first->move) tell_reply(&self, proof->opening.left, first);
    SAY(&self, ".\n");
  }
  for (size_t i = proof->order.count, told = 0; i-- > 0 && context_ok(proof->context);) {
    const Goal *goal = &proof->goals.items[proof->order.items[i]];
    if (!is_told(goal) ||
        (self.is_by_position && goal->subject != proof->opening.left && has_no_move(&self, goal->subject)))
      continue;
    if (told++ == 0) tell_legend(&self);
    tell_goal(&self, goal);
  }
}

size_t proof_length(Proof *proof, size_t most) {
  size_t lines = 0;
  for (size_t i = 0; i < proof->order.count && lines <= most; i++) {
    const Goal *goal = &proof->goals.items[proof->order.items[i]];
    if (is_told(goal) && load_choices(proof, goal)) lines += 1 + proof->choices.count;
    /* These are strategies of another kind, which the table has no words for. */
    for (size_t j = 0; j < proof->choices.count; j++) lines += proof->choices.items[j].again ? most : 0;
  }
  return proof->claim.winner == SOLVE_DRAW || proof->claim.kind == CLAIMS_SCORE ? most + 1 : lines;
}
