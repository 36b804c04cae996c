/* The inside of the sink: what a built-in game writes to, and how its moves reach whoever asked for them. */
#ifndef SINK_H
#define SINK_H

#include "games/game.h"

typedef struct Move {
  Instance *owner;
  const Parts *parts; /* What it leaves of the part that it is made in. */
  int64_t gain;       /* What it adds to the mover's score. */
  bool again;         /* The same player moves next. */
} Move;

/* Says whether to go on. With none, the first move stops them. */
typedef bool MoveTaker(const Move *move, void *user);

/* Named counts that every answer about a position gives, so that a user can see that it is the one meant. */
typedef struct {
  size_t count;
  const char *names[2];
  int64_t numbers[2];
  const char *doubt; /* What else the position may have meant, or NULL. */
  bool is_turned;    /* Player 2 is to move. */
} Sizes;

/* All zeros is room for one. */
struct solve_sink {
  Context *context;
  Instance *instance;
  const Argument *arguments;
  Parts *parts; /* Where parts are written. Those of the current move lie above `mark`. */
  Mark mark;
  Words scratch; /* The game's, for the length of one callback. */
  Workspace workspace;

  Sizes *sizes; /* While a position is started. */

  /* While moves are written. */
  Player mover; /* Whoever asks for the moves of a partisan game sets it first. */
  MoveTaker *take;
  void *user;
  const int64_t *detail;
  int64_t gain;
  bool again, is_stopped, has_payoff;
  int64_t payoff;

  Text *name, *says; /* While something is named. Either may be NULL. */
};

void sink_free(Context *context, Sink *sink);

/* Points the sink at an instance and at the top of `parts`, which may be NULL where none is written. */
static inline Sink *sink_point(Sink *sink, Context *context, Instance *instance, Parts *parts) {
  sink->context = context;
  sink->instance = instance;
  sink->arguments = instance->arguments;
  sink->parts = parts;
  sink->take = NULL;
  if (parts) sink->mark = parts_mark(parts);
  return sink;
}

/* Room in which to write moves. All zeros is an empty one. */
typedef struct {
  Sink sink;
  Parts option;
} MoveRoom;

void move_room_free(Context *context, MoveRoom *room);

/* Gives the sink for a callback that writes moves. Each goes to `take`. */
static inline Sink *sink_for_moves(MoveRoom *room, Context *context, Instance *instance, MoveTaker *take,
                                   void *user) {
  parts_clear(&room->option);
  Sink *sink = sink_point(&room->sink, context, instance, &room->option);
  sink->take = take;
  sink->user = user;
  sink->is_stopped = sink->has_payoff = false;
  return sink;
}

/* For `moves` in a game with no nim value: it is over, and pays this to the player who would move next.
 * Where the sink has `says`, the game adds why, to follow "as". */
static inline void sink_end(Sink *sink, int64_t payoff) {
  sink->has_payoff = true;
  sink->payoff = payoff;
}

/* What a position pays the mover, once it has written no move. */
static inline int64_t sink_payoff(const Sink *sink, bool misere) {
  return sink->has_payoff ? sink->payoff : misere ? WIN : LOSS;
}

/* A payoff must fit where a value would. */
static inline bool add_gain(Context *context, int64_t payoff, int64_t gain, int64_t *sum) {
  return (checked_add(payoff, gain, sum) && magnitude(*sum) < EVEN_PAYOFF) ||
         context_fail(context, FAULT_LIMIT, "a score is past the limit of 2^62; use smaller numbers");
}

/* For `start`. In a sum, sizes of one name add up. */
void sink_size(Sink *sink, const char *name, int64_t number);

/* Writes the sink's scratch as a part. */
static inline bool sink_scratch_part(Sink *sink) {
  return solve_part(sink, sink->scratch.items, sink->scratch.count);
}

/* Names some numbers, with commas between, or `none` where there are none. */
void name_numbers(Sink *sink, Position numbers, const char *none);

/* Names a move by the parts that it leaves. */
void write_parts(const Parts *left, Sink *sink);

/* Appends one part, as a move that left only that would be written without `name_move`. */
void write_position(Context *context, Instance *instance, Position position, Text *text);

/* Appends one part as one word, which tells it from every other. */
void describe_part(Context *context, Instance *instance, Position position, Text *text);

/* For `derive`: the format for each of the letters that name the piles, joined. NULL for too many piles. */
const char *for_each_pile(Sink *sink, size_t piles, const char *before, const char *after, const char *joint);

#endif
