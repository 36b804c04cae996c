/* What every computation runs within: a memory budget, a deadline, a budget of work, and the first fault.
 *
 * A fault is sticky. Once one is recorded context_work says stop, so a callee without a result of its own
 * needs no error path: its caller looks at the context. */
#ifndef CONTEXT_H
#define CONTEXT_H

#include <solve/game.h>
#include <stdarg.h>
#include <stdatomic.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef enum {
  FAULT_NONE,
  FAULT_INPUT,
  FAULT_NO_POSITION, /* Bad input on its own, but a range passes over it. */
  FAULT_LIMIT,       /* Bad input on its own, but an open range ends there. */
  FAULT_TIME,
  FAULT_MEMORY,
  FAULT_PROOF, /* The answer is known, but no certificate can hold its argument. */
  FAULT_WORK   /* A budget is spent. Never reaches the user. */
} Fault;

enum { MESSAGE_SIZE = 2048, EXCERPT_SIZE = 200 };

typedef struct Context {
  Fault fault;
  size_t memory_used, memory_peak, memory_limit;
  double deadline; /* By platform_seconds; 0 for none. */
  uint64_t work;   /* One for each move generated, and one for each word that it leaves. */
  uint64_t work_limit, next_check;
  size_t threads;              /* How many a computation may use. Only the first may touch the context. */
  bool is_wide;                /* Whether WIDE functions may be called. */
  const atomic_int *interrupt; /* Or NULL. Where it is not 0, time has run out. */
  void (*watch)(const struct Context *context,
                void *watcher); /* Or NULL. Is called often during long work. */
  void *watcher;
  void (*keep)(void *keeper); /* Or NULL. Is called as often, and all that is memoized is then true. */
  void *keeper;
  double share_done;  /* Of the whole question, from 0 to 1; 0 where that is not known. */
  uint64_t positions; /* How many were expanded. */
  char message[MESSAGE_SIZE];
  char excerpt[EXCERPT_SIZE]; /* The line of a file that is at fault, or nothing. */
  size_t excerpt_line;        /* Its number. */
  int caret;                  /* How many of its characters come before the fault. */
} Context;

void context_init(Context *context);

/* Records the fault unless there is one already. Always false, for `return context_fail(...)`. */
bool context_fail(Context *context, Fault fault, const char *format, ...) SOLVE_PRINTF(3, 4);
bool context_vfail(Context *context, Fault fault, const char *format, va_list arguments) SOLVE_PRINTF(3, 0);

/* Puts words before a message about bad input, to say where it was met. Always false. */
bool context_locate(Context *context, const char *format, ...) SOLVE_PRINTF(2, 3);

/* Puts words before any message. */
void context_explain(Context *context, const char *words);

void context_recover(Context *context);

/* Clears the fault if it is of this kind, and says whether it was. */
static inline bool context_forgive(Context *context, Fault fault) {
  if (context->fault != fault) return false;
  context_recover(context);
  return true;
}

/* For an argument that was only tried: clears any fault but for time, memory or work, and says whether it
 * did.
 */
static inline bool context_forgive_reach(Context *context) {
  return context_forgive(context, FAULT_PROOF) || context_forgive(context, FAULT_INPUT) ||
         context_forgive(context, FAULT_LIMIT) || context_forgive(context, FAULT_NO_POSITION);
}

static inline bool context_is_cancelled(const Context *context) {
  return context->interrupt && atomic_load(context->interrupt);
}

bool context_check(Context *context);

static inline bool context_ok(const Context *context) { return context->fault == FAULT_NONE; }

/* Whether the fault means "unknown", as opposed to bad input. */
static inline bool context_ran_out(const Context *context) {
  const Fault fault = context->fault;
  return fault == FAULT_TIME || fault == FAULT_MEMORY || fault == FAULT_PROOF || fault == FAULT_WORK;
}

/* Counts work, and says whether to go on. */
static inline bool context_work(Context *context, uint64_t amount) {
  context->work += amount;
  return context->work < context->next_check || context_check(context);
}

#endif
