/* Who wins one Domineering board. The bounds of strips.h end most lines of play early, and put the moves in
 * order. */
#include "base/sort.h"
#include "shapes/planes.h"
#include "solvers/dominoes/strips.h"
#include "solvers/solver.h"

/* The board as the player to move sees it, and as the other does. Each is the transpose of the other. */
typedef struct {
  Lines own, other;
} Board;

typedef struct {
  uint8_t line, place;
  int score;
} Domino;

typedef struct {
  Strips strips;
  Table winners;
  VECTOR(Domino) moves; /* Of all the positions in the line of play. */
} State;

enum { KEY_WORDS = 1 + LONGEST_SIDE * LONGEST_SIDE / 64, WORK_OF_A_MOVE = 8 };

/* The least of the board's four flips, without the cells that have no free neighbour. */
static Position key_of(const Board *board, int64_t key[KEY_WORDS]) {
  const unsigned count = board->own.count, length = board->other.count, in_a_word = 64 / length;
  const size_t words = 1 + (count + in_a_word - 1) / in_a_word;
  uint64_t flips[4][KEY_WORDS] = {{0}};
  for (unsigned i = 0; i < count; i++) {
    const uint16_t *line = board->own.lines + i;
    const unsigned live =
        *line & (unsigned)(*line << 1 | *line >> 1 | (i ? line[-1] : 0) | (i + 1 < count ? line[1] : 0));
    const uint64_t ways[] = {live, reverse_bits(live) >> (64 - length)};
    for (unsigned flip = 0; flip < 4; flip++) {
      const unsigned at = flip / 2 ? count - 1 - i : i;
      flips[flip][1 + at / in_a_word] |= ways[flip % 2] << at % in_a_word * length;
    }
  }
  const uint64_t *least = flips[0];
  for (size_t flip = 1; flip < 4; flip++)
    if (position_compare((Position){(const int64_t *)flips[flip], words},
                         (Position){(const int64_t *)least, words}) < 0)
      least = flips[flip];
  for (size_t i = 1; i < words; i++) key[i] = (int64_t)least[i];
  key[0] = planes_header(count, length);
  return (Position){key, words};
}

static Board after(const Board *board, Domino domino) {
  Board next = {board->other, board->own};
  for (unsigned i = 0; i < 2; i++) next.other.lines[domino.line + i] ^= (uint16_t)(1U << domino.place);
  next.own.lines[domino.place] ^= (uint16_t)(3U << domino.line);
  return next;
}

static bool is_better(const Domino *a, const Domino *b, const void *unused) {
  (void)unused;
  return a->score > b->score;
}

DEFINE_SORT(sort_dominoes, Domino, is_better)

static bool wins_by_strips(State *state, const Lines *board, bool moves_first) {
  return strips_win(&state->strips, board, strips_cut(&state->strips, board), moves_first);
}

static int count_moves(const Lines *board) {
  unsigned count = 0;
  for (unsigned i = 1; i < board->count; i++) count += count_bits(board->lines[i - 1] & board->lines[i]);
  return (int)count;
}

/* Adds the moves that the bounds leave open. True where they show that one wins. It is the mover's own bound
 * that will end the search, so that counts most in the score. */
static bool list_moves(const Solving *self, const Board *board) {
  State *state = self->state;
  for (uint8_t line = 0; line + 1U < board->own.count; line++)
    for (unsigned rest = board->own.lines[line] & board->own.lines[line + 1]; rest; rest &= rest - 1) {
      Domino domino = {line, (uint8_t)lowest_bit(rest), 0};
      const Board next = after(board, domino);
      const Cutting own = strips_cut(&state->strips, &next.other);
      if (strips_win(&state->strips, &next.other, own, false)) return true;
      const Cutting other = strips_cut(&state->strips, &next.own);
      domino.score = 4 * own.worth.mean - other.worth.mean +
                     ONE_MOVE / 5 * (count_moves(&next.other) - count_moves(&next.own));
      if (!context_work(self->context, WORK_OF_A_MOVE)) return false;
      if (!surely_wins(other.worth, true)) (void)VECTOR_PUSH(self->context, &state->moves, domino);
    }
  return false;
}

/* It means nothing after a fault. Play lasts at most 128 moves, so the recursion is shallow. */
static bool mover_wins(const Solving *self, const Board *board) {
  State *state = self->state;
  int64_t words[KEY_WORDS];
  const Position key = key_of(board, words);
  const Facts known = table_get(&state->winners, key);
  if (known) return known == exactly(from_payoff(WIN));
  if (wins_by_strips(state, &board->own, true)) return true;
  const size_t first = state->moves.count;
  self->context->positions++;
  bool wins = list_moves(self, board);
  const size_t end = state->moves.count;
  if (!wins && end > first) sort_dominoes(self->context, state->moves.items + first, end - first, NULL);
  for (size_t i = first; i < end && !wins && context_ok(self->context); i++) {
    const Board next = after(board, state->moves.items[i]);
    wins = !mover_wins(self, &next);
  }
  state->moves.count = first;
  if (context_ok(self->context))
    table_put(self->context, &state->winners, key, exactly(from_payoff(wins ? WIN : LOSS)));
  return wins;
}

static Facts play_first(const Solving *self, Position position, Player mover, bool may_search) {
  State *state = self->state;
  const Planes planes = planes_view(position);
  Lines rows = {.count = (unsigned)planes.rows}, columns = {.count = (unsigned)planes.cols};
  for (int64_t cell = -1; plane_next(planes, 0, &cell);) {
    const Square at = square_at(planes, cell);
    rows.lines[at.row] |= (uint16_t)(1U << at.column);
    columns.lines[at.column] |= (uint16_t)(1U << at.row);
  }
  const Board board = mover == SOLVE_LEFT ? (Board){rows, columns} : (Board){columns, rows};
  state->strips.forms.context = self->context;
  if (!strips_open(&state->strips)) return NO_FACTS;
  if (wins_by_strips(state, &board.own, true)) return exactly(from_payoff(WIN));
  if (wins_by_strips(state, &board.other, false)) return exactly(from_payoff(LOSS));
  return may_search ? exactly(from_payoff(mover_wins(self, &board) ? WIN : LOSS))
                    : table_get(&state->winners, key_of(&board, (int64_t[KEY_WORDS]){0}));
}

static bool applies(const Structure *structure) { return structure->has_dominoes; }

static bool accepts(const Solving *self, Position position, uint64_t target) {
  const State *state = self->state;
  (void)target;
  return (state->strips.recent || memory_left(self->context) / 4 > sizeof(RecentStrip) << RECENT_BITS) &&
         maximum(planes_view(position).rows, planes_view(position).cols) <= LONGEST_SIDE;
}

static void close_state(const Solving *self) {
  State *state = self->state;
  strips_free(&state->strips);
  table_free(self->context, &state->winners);
  VECTOR_FREE(self->context, &state->moves);
}

const Solver DOMINO_SOLVER = {applies, sizeof(State), .accepts = accepts, .play_first = play_first,
                              .close = close_state};
